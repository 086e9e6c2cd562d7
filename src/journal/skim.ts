import { journalVersion } from "./format";

const newline = 0x0a;
const quotationMark = 0x22;
const comma = 0x2c;
const closingBrace = 0x7d;

const lineStart = Buffer.from(`{"v":${journalVersion},"time":`);
const typeOf = (type: string): Buffer => Buffer.from(`,"type":"${type}",`);
const bulky = ["call", "decided", "guarded", "run", "checked"].map(typeOf);
const revision = Buffer.concat([typeOf("revision"), Buffer.from('"path":"')]);

/**
 * A journal without its packets, its runs and the revisions that nothing was said about. They are
 * nearly all of it, and are told by their first bytes, undecoded. A line of another shape is kept.
 */
export function skim(bytes: Buffer): string {
  const kept: { start: number; end: number; path?: string }[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(newline, start);
    if (end < 0) end = bytes.length;
    const whole = end < bytes.length && bytes[end - 1] === closingBrace;
    if (!whole || start === 0 || !holds(bytes, start, lineStart)) {
      kept.push({ start, end });
      continue;
    }
    const type = find(bytes, comma, start + lineStart.length, end);
    if (bulky.some((name) => holds(bytes, type, name))) continue;
    const from = type + revision.length;
    const path = holds(bytes, type, revision)
      ? bytes.toString("latin1", from, find(bytes, quotationMark, from, end))
      : undefined;
    if (path !== undefined && kept.at(-1)?.path === path) kept.pop();
    kept.push({ start, end, path });
  }
  return kept.map(({ start, end }) => bytes.toString("utf8", start, end)).join("\n");
}

// Plain loops: over so few bytes, a call into Buffer's own methods costs more than the work.

function holds(bytes: Buffer, at: number, wanted: Buffer): boolean {
  for (let index = 0; index < wanted.length; index++) {
    if (bytes[at + index] !== wanted[index]) return false;
  }
  return true;
}

function find(bytes: Buffer, byte: number, from: number, end: number): number {
  let at = from;
  while (at < end && bytes[at] !== byte) at++;
  return at;
}
