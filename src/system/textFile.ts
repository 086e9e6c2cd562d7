import { open, stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fileProblem } from "./fileProblem";

/** UTF-8, or what a byte order mark names. Other bytes become U+FFFD, and newlines become LF. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/\r\n?/g, "\n");
}

/** Throws an error that names the path, the cause and the next step. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const text = await readDamagedText(path, maxBytes);
  if (text.includes("\0"))
    throw new Error(`${path} is a binary file. Choose a text file, saved as UTF-8.`);
  return text;
}

/** For a log that a power cut may have left with zero bytes in it. */
export async function readDamagedText(path: string, maxBytes: number): Promise<string> {
  const explain = (error: unknown): never => {
    throw new Error(fileProblem(`read ${path}`, error), { cause: error });
  };
  const info = await stat(path).catch(explain);
  if (info.isDirectory()) throw new Error(`${path} is a folder. Name a file inside it.`);
  const bytes = info.size > maxBytes ? undefined : await readUpTo(path, maxBytes).catch(explain);
  if (!bytes) {
    throw new Error(
      `${path} is too large: the limit is ${formatSize(maxBytes)}. Use a smaller file.`,
    );
  }
  return decodeText(bytes);
}

export function formatSize(bytes: number): string {
  if (bytes >= 1e6) return `${Math.round(bytes / 1e6)} MB`;
  return bytes >= 1e3 ? `${Math.round(bytes / 1e3)} kB` : `${bytes} bytes`;
}

/** Counts as it reads, because a pipe or a growing file does not tell its size. */
async function readUpTo(path: string, maxBytes: number): Promise<Buffer | undefined> {
  const file = await open(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.createReadStream() as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
