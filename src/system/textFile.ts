import { isUtf8 } from "node:buffer";
import { open, stat } from "node:fs/promises";

const SAMPLE_BYTES = 4096;

/** Text as editors save it: UTF-8, UTF-16 with or without a BOM, else Latin-1. Newlines become LF. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, "\n");
}

/** Throws an error that names the path, the cause and the next step. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const text = await readDamagedText(path, maxBytes);
  if (text.includes("\0")) throw new Error(`${path} is a binary file. Choose a text file.`);
  return text;
}

/** For a log that a power cut may have left with zero bytes in it. */
export async function readDamagedText(path: string, maxBytes: number): Promise<string> {
  const explain = (error: unknown): never => {
    throw new Error(`Cannot read ${path}: ${describeFailure(error)}`, { cause: error });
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

function describeFailure(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return "there is no such file. Check the path.";
  if (code === "EACCES" || code === "EPERM") return "permission denied. Check who may read it.";
  return `${message}. Check the file and try again.`;
}

function decode(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const order = utf16Order(buffer);
  if (order) {
    const units = Buffer.from(buffer.subarray(0, buffer.length - (buffer.length % 2)));
    return (order === "big" ? units.swap16() : units).toString("utf16le").replace(/^\uFEFF/, "");
  }
  if (isUtf8(buffer)) return buffer.toString().replace(/^\uFEFF/, "");
  // Line by line, so that one torn or foreign line does not garble the rest.
  const latin1 = buffer.toString("latin1").replace(/^\xEF\xBB\xBF/, "");
  return latin1.replace(/[^\n]+/g, (line) => {
    const raw = Buffer.from(line, "latin1");
    return isUtf8(raw) ? raw.toString() : fromWindows1252(line);
  });
}

/** Windows puts quotes, dashes and the euro sign where Latin-1 has control codes. */
function fromWindows1252(latin1: string): string {
  const extras = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  return latin1.replace(/[\x80-\x9F]/g, (code) => extras.charAt(code.charCodeAt(0) - 0x80));
}

/** Without a BOM, UTF-16 shows as zero bytes on one side of many pairs and hardly on the other. */
function utf16Order(buffer: Buffer): "little" | "big" | undefined {
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return "little";
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return "big";
  if (buffer.length % 2 === 1) return undefined;
  const pairs = Math.min(buffer.length, SAMPLE_BYTES) / 2;
  let first = 0;
  let second = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (buffer[pair * 2] === 0) first++;
    if (buffer[pair * 2 + 1] === 0) second++;
  }
  if (second > pairs / 4 && first < second / 10) return "little";
  return first > pairs / 4 && second < first / 10 ? "big" : undefined;
}
