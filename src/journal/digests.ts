import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { digest, type SessionDigest } from "../learning/model/digest";
import { fileProblem } from "../system/fileProblem";
import { decodeText, formatSize } from "../system/textFile";
import { parseJournal } from "./format";
import { largestJournal, type JournalStore } from "./journalStore";
import { linesToDigest } from "./linesToDigest";
import { outlineOf, type SessionOutline } from "./outline";

export interface UnreadableJournal {
  name: string;
  why: string;
}

interface Reading {
  digest?: SessionDigest;
  outline?: SessionOutline;
  why?: string;
}

/** Reading is synchronous, which is far quicker for many small files, so it stops for breath. */
const journalsPerTurn = 25;

/** The digests of a folder. They are kept in memory alone, each until its journal changes. */
export class Digests {
  private kept = new Map<string, Reading & { stamp: string }>();

  private readonly journalIds = new Map<string, string>();

  constructor(private readonly store: JournalStore) {}

  /** The name of a session's journal, which differs from its id once the file is renamed. */
  journalOf(session: string): string {
    return this.journalIds.get(session) ?? session;
  }

  /** Oldest first. A journal with damaged lines is named, and the rest of it is used. */
  async read(): Promise<{ digests: SessionDigest[]; unreadable: UnreadableJournal[] }> {
    const fresh: typeof this.kept = new Map();
    const digests = new Map<string, SessionDigest>();
    const unreadable: UnreadableJournal[] = [];
    for (const [index, id] of (await this.store.idsOnDisk()).entries()) {
      if (index % journalsPerTurn === 0) await yieldToOthers();
      const path = this.store.pathOf(id);
      const name = basename(path);
      try {
        const reading = this.readOne(id, path);
        fresh.set(path, reading);
        if (reading.why) unreadable.push({ name, why: reading.why });
        // By the session's own id, so that a copied journal counts once.
        const session = reading.digest?.id || id;
        this.journalIds.set(session, id);
        if (reading.digest) digests.set(session, { ...reading.digest, id: session });
      } catch (error) {
        unreadable.push({ name, why: fileProblem("read it", error) });
      }
    }
    this.kept = fresh;
    return { digests: [...digests.values()], unreadable };
  }

  /** Oldest first, with the sessions that are wholly or partly in memory. */
  async outlines(): Promise<SessionOutline[]> {
    await this.read();
    const outlines = new Map<string, SessionOutline>();
    const inMemory = [...(await this.store.inMemory())].map(([id, it]) => outlineOf(id, it.events));
    for (const outline of [...[...this.kept.values()].map((it) => it.outline), ...inMemory])
      if (outline) outlines.set(outline.id, outline);
    return [...outlines.values()].toSorted((one, other) => (one.id < other.id ? -1 : 1));
  }

  private readOne(id: string, path: string): Reading & { stamp: string } {
    const info = statSync(path);
    const stamp = `${info.ino} ${info.size} ${info.mtimeMs} ${info.ctimeMs}`;
    const known = this.kept.get(path);
    if (known?.stamp === stamp) return known;
    if (!info.isFile()) return { stamp, why: "It is not a file." };
    if (info.size > largestJournal) {
      return { stamp, why: `It is larger than ${formatSize(largestJournal)}.` };
    }
    return { stamp, ...digestOf(id, decodeText(linesToDigest(readFileSync(path)))) };
  }
}

function digestOf(id: string, text: string): Reading {
  const { events, unreadable } = parseJournal(text);
  const count = unreadable.length;
  if (events.length === 0) return count > 0 ? { why: "No line of it could be read." } : {};
  const lost = count === 1 ? "One line was" : `${count} lines were`;
  return {
    digest: digest(events),
    outline: outlineOf(id, events),
    why: count > 0 ? `${lost} left out.` : undefined,
  };
}
