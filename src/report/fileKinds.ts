import { closeSync, openSync, readSync, statSync } from "node:fs";
import { handInFormat } from "../classroom/handIn";
import { previewHeading } from "../classroom/sharing/preview";
import { decodeText } from "../system/textFile";

export type FileKind = "journal" | "hand-in" | "preview";

/** A file on disk or in a zip. */
export interface Entry {
  /** As a list of parts. A zip stands in it as a folder, without its ending. */
  path: string[];
  size(): number;
  /** Whether it begins as a hand-in, its preview or a journal does. */
  isRecognised(): boolean | Promise<boolean>;
  read(): Buffer | Promise<Buffer>;
  /** Lets a zip be opened without reading all of it. */
  onDisk?: string;
}

/** With what a browser or a mail program may add. */
export const jsonName = /\.json(l?)(?: ?\(\d+\))?(?:\.txt)?$/i;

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
  return kindOfOpening(bytes);
}

export function kindOfOpening(bytes: Buffer): FileKind | undefined {
  return kindOfText(decodeText(bytes.subarray(0, openingBytes)));
}

export function mayBeLearnersFile(path: string): boolean {
  return /\.(?:jsonl?|zip)$/i.test(path) || kindOfFile(path) !== undefined;
}
