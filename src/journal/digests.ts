import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { digest, digestedTypes, type SessionDigest } from "../learning/model/digest";
import { decodeText, formatSize } from "../system/textFile";
import { journalVersion, parseJournal } from "./format";
import { largestJournal, type JournalStore } from "./journalStore";

export interface UnreadableJournal {
  name: string;
  why: string;
}

interface Reading {
  digest?: SessionDigest;
  why?: string;
}

/** Reading is synchronous, which is far quicker for many small files, so it stops for breath. */
const journalsPerTurn = 25;

/** The digests of a folder. They are kept in memory alone, each until its journal changes. */
export class Digests {
  private kept = new Map<string, Reading & { stamp: string }>();

  constructor(private readonly store: JournalStore) {}

  /** Oldest first. A journal with damaged lines is named, and the rest of it is used. */
  async read(): Promise<{ digests: SessionDigest[]; unreadable: UnreadableJournal[] }> {
    const fresh: typeof this.kept = new Map();
    const digests = new Map<string, SessionDigest>();
    const unreadable: UnreadableJournal[] = [];
    for (const [index, id] of (await this.store.ids()).entries()) {
      if (index % journalsPerTurn === 0) await yieldToOthers();
      const path = this.store.pathOf(id);
      const name = basename(path);
      try {
        const reading = this.readOne(path);
        fresh.set(path, reading);
        if (reading.why) unreadable.push({ name, why: reading.why });
        // By the session's own id, so that a copied journal counts once.
        const session = reading.digest?.id || id;
        if (reading.digest) digests.set(session, { ...reading.digest, id: session });
      } catch (error) {
        unreadable.push({ name, why: describe(error as NodeJS.ErrnoException) });
      }
    }
    this.kept = fresh;
    return { digests: [...digests.values()], unreadable };
  }

  private readOne(path: string): Reading & { stamp: string } {
    const info = statSync(path);
    const stamp = `${info.ino} ${info.size} ${info.mtimeMs} ${info.ctimeMs}`;
    const known = this.kept.get(path);
    if (known?.stamp === stamp) return known;
    if (!info.isFile()) return { stamp, why: "It is not a file." };
    if (info.size > largestJournal) {
      return { stamp, why: `It is larger than ${formatSize(largestJournal)}.` };
    }
    return { stamp, ...digestOf(readFileSync(path)) };
  }
}

function describe({ code, message }: NodeJS.ErrnoException): string {
  return code === "EACCES" || code === "EPERM" ? "Permission to read it was denied." : message;
}

function digestOf(bytes: Buffer): Reading {
  const lines = neededLines(bytes);
  const quick = lines.includes("\uFFFD") ? undefined : parseJournal(lines);
  // A journal that is damaged, or that an editor saved in another encoding, is read in full.
  const { events, unreadable } =
    quick?.unreadable.length === 0 ? quick : parseJournal(decodeText(bytes));
  const count = unreadable.length;
  if (events.length === 0) return count > 0 ? { why: "No line of it could be read." } : {};
  const lost = count === 1 ? "One line was" : `${count} lines were`;
  return { digest: digest(events), why: count > 0 ? `${lost} left out.` : undefined };
}

const newline = 0x0a;
const closingBrace = 0x7d;
const needed: ReadonlySet<string> = new Set(digestedTypes);
const lineStart = new RegExp(
  `^\\{"v":${journalVersion},"time":[\\d.]+,"type":"([a-z-]+)"(?:,"path":"([^"\\\\]*)",)?`,
);
const startLength = 200;

/**
 * Packets and superseded revisions are nearly all of a journal, and no digest needs them. They are
 * told by how their lines start. A line of any other shape goes to the full parser.
 */
function neededLines(bytes: Buffer): string {
  const lines: ([start: number, end: number] | undefined)[] = [];
  const supersedable = new Map<string, number>();
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(newline, start);
    if (end < 0) end = bytes.length;
    const whole = end < bytes.length && bytes[end - 1] === closingBrace;
    const head = whole ? bytes.toString("latin1", start, Math.min(end, start + startLength)) : "";
    const [, type, path] = lineStart.exec(head) ?? [];
    if (type !== undefined && !needed.has(type) && start > 0) continue;
    if (type === "revision" && path !== undefined && start > 0) {
      const earlier = supersedable.get(path);
      if (earlier !== undefined) lines[earlier] = undefined;
      supersedable.set(path, lines.length);
    } else {
      supersedable.clear();
    }
    lines.push([start, end]);
  }
  return lines.map((range) => (range ? bytes.toString("utf8", ...range) : "")).join("\n");
}
