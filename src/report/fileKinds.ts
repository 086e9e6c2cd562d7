import { closeSync, openSync, readSync, statSync } from "node:fs";
import { handInFormat } from "../classroom/handIn";
import { previewHeading } from "../classroom/sharing/preview";

export type FileKind = "journal" | "hand-in" | "preview";

const openingBytes = 200;
const handInOpening = new RegExp(`^\\{\\s*"format":\\s*"${handInFormat}"`);

/** What a file is by its opening, since browsers, mail programs and people rename files. */
export function kindOfText(opening: string): FileKind | undefined {
  if (/^\{"v":\d+,"time":/.test(opening)) return "journal";
  if (handInOpening.test(opening)) return "hand-in";
  return opening.startsWith(previewHeading) ? "preview" : undefined;
}

/** Undefined too for a file that is missing or cannot be read. */
export function kindOfFile(path: string): FileKind | undefined {
  const bytes = Buffer.alloc(openingBytes);
  try {
    // Opening a pipe would wait for ever.
    if (!statSync(path).isFile()) return undefined;
    const file = openSync(path, "r");
    try {
      readSync(file, bytes);
    } finally {
      closeSync(file);
    }
  } catch {
    return undefined;
  }
  // Each opening is ASCII, so this reads past a byte order mark and UTF-16.
  return kindOfText(bytes.toString("latin1").replace(/[^ -~]/g, ""));
}

export function mayBeLearnersFile(path: string): boolean {
  return /\.jsonl?$/i.test(path) || kindOfFile(path) !== undefined;
}
