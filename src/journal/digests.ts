import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { basename } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { digest, type SessionDigest } from "../learning/model/digest";
import { decodeText, formatSize } from "../system/textFile";
import { parseJournal } from "./format";
import { largestJournal, type JournalStore } from "./journalStore";
import { skim } from "./skim";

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
const scratchSize = 2 ** 21;

/** The digests of a folder. They are kept in memory alone, each until its journal changes. */
export class Digests {
  private kept = new Map<string, Reading & { stamp: string }>();

  constructor(private readonly store: JournalStore) {}

  /** Oldest first. A journal with damaged lines is named, and the rest of it is used. */
  async read(): Promise<{ digests: SessionDigest[]; unreadable: UnreadableJournal[] }> {
    const fresh: typeof this.kept = new Map();
    const digests = new Map<string, SessionDigest>();
    const unreadable: UnreadableJournal[] = [];
    const scratch = Buffer.allocUnsafe(scratchSize);
    for (const [index, id] of (await this.store.ids()).entries()) {
      if (index % journalsPerTurn === 0) await yieldToOthers();
      const path = this.store.pathOf(id);
      const name = basename(path);
      try {
        const reading = this.readOne(path, scratch);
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

  private readOne(path: string, scratch: Buffer): Reading & { stamp: string } {
    const info = statSync(path);
    const stamp = `${info.ino} ${info.size} ${info.mtimeMs} ${info.ctimeMs}`;
    const known = this.kept.get(path);
    if (known?.stamp === stamp) return known;
    if (!info.isFile()) return { stamp, why: "It is not a file." };
    if (info.size > largestJournal) {
      return { stamp, why: `It is larger than ${formatSize(largestJournal)}.` };
    }
    return { stamp, ...digestOf(readInto(scratch, path, info.size)) };
  }
}

/** A new buffer for each journal costs more in garbage collection than the reading does. */
function readInto(scratch: Buffer, path: string, size: number): Buffer {
  if (size > scratch.length) return readFileSync(path);
  const file = openSync(path, "r");
  try {
    const length = readSync(file, scratch);
    return length < size ? readFileSync(path) : scratch.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function describe({ code, message }: NodeJS.ErrnoException): string {
  return code === "EACCES" || code === "EPERM" ? "Permission to read it was denied." : message;
}

function digestOf(bytes: Buffer): Reading {
  const lines = skim(bytes);
  const quick = lines.includes("\uFFFD") ? undefined : parseJournal(lines);
  // A journal that is damaged, or that an editor saved in another encoding, is read in full.
  const { events, unreadable } =
    quick?.unreadable.length === 0 ? quick : parseJournal(decodeText(bytes));
  const count = unreadable.length;
  if (events.length === 0) return count > 0 ? { why: "No line of it could be read." } : {};
  const lost = count === 1 ? "One line was" : `${count} lines were`;
  return { digest: digest(events), why: count > 0 ? `${lost} left out.` : undefined };
}
