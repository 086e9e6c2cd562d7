import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { decodeText } from "../system/textFile";
import { normaliseText } from "../tutor/text/clip";
import { baseFolder } from "./projectFiles";
import type { CheckSubject } from "./subject";

/** Python looks for this comment in a file's first two lines. */
const declaration = /^((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)([-\w.]+)/;

/** The copy is written as UTF-8, so a Python file that declares another encoding is converted. */
export async function inUtf8(subject: CheckSubject): Promise<CheckSubject> {
  if (subject.language !== "python" || subject.notebook) return subject;
  const buffers = { ...subject.buffers };
  for (const [path, given] of Object.entries(buffers)) {
    const text = normaliseText(given);
    const declared = declaration.exec(text)?.[2];
    if (declared === undefined || /^utf-?8$/i.test(declared)) continue;
    const restored = await withLostLetters(subject, path, text, declared).catch(() => text);
    buffers[path] = restored.replace(declaration, "$1utf-8");
  }
  return { ...subject, buffers };
}

/** An editor that took the file for UTF-8 has lost its accents, which the saved lines still have. */
async function withLostLetters(
  subject: CheckSubject,
  path: string,
  text: string,
  declared: string,
): Promise<string> {
  const base = baseFolder(subject);
  if (base === undefined || !text.includes("\uFFFD")) return text;
  const bytes = await readFile(join(base, path));
  const label = normalizeEncoding(declared.replaceAll("_", "-")) ?? declared.replace(/[-_]/g, "");
  const saved = normaliseText(new TextDecoder(label).decode(bytes)).split("\n");
  const damaged = decodeText(bytes).split("\n");
  // Two lines may differ in their accents alone, so a line's own place is tried first.
  const restore = (line: string, index: number): string =>
    saved[damaged[index] === line ? index : damaged.indexOf(line)] ?? line;
  return text.split("\n").map(restore).join("\n");
}
