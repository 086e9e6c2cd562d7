import { randomBytes } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readDamagedText } from "../system/textFile";
import type { JournalEvent } from "../learning/events";
import { parseJournal, type ParsedJournal } from "./format";
import { JournalWriter } from "./journalWriter";
import { isClaimed, release } from "./lock";

const extension = ".jsonl";
export const largestJournal = 256_000_000;
/** After a reload, the window's last engine may take a moment to exit. */
const claimAttempts = 25;
const claimIntervalMs = 200;

/** Sorts by time, and is safe as a file name everywhere. */
export function newSessionId(now: number): string {
  const stamp = new Date(now).toISOString().replace(/[-:]|\.\d+/g, "");
  return `${stamp}-${randomBytes(4).toString("hex")}`;
}

/** A folder of journals, one for each tutoring session. */
export class JournalStore {
  constructor(readonly folder: string) {}

  create(id: string): JournalWriter {
    return new JournalWriter(this.pathOf(id));
  }

  /** Undefined while another window writes it. Throws when it cannot be read. */
  async reopen(id: string): Promise<{ events: JournalEvent[]; writer: JournalWriter } | undefined> {
    const path = this.pathOf(id);
    for (let attempt = 0; attempt < claimAttempts && isClaimed(path); attempt++) {
      await sleep(claimIntervalMs);
    }
    const text = await readDamagedText(path, largestJournal);
    const writer = new JournalWriter(path, !text.endsWith("\n"));
    return writer.claim() ? { events: parseJournal(text).events, writer } : undefined;
  }

  async read(id: string): Promise<ParsedJournal> {
    return parseJournal(await readDamagedText(this.pathOf(id), largestJournal));
  }

  /** Oldest first. */
  async ids(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names
      .filter((name) => name.endsWith(extension))
      .map((name) => name.slice(0, -extension.length))
      .toSorted();
  }

  /** Returns how many were kept because a window is still writing them. */
  async deleteAll(): Promise<number> {
    const paths = (await this.ids()).map((id) => this.pathOf(id));
    const idle = paths.filter((path) => !isClaimed(path));
    for (const path of idle) {
      await rm(path, { force: true });
      release(path);
    }
    return paths.length - idle.length;
  }

  pathOf(id: string): string {
    return join(this.folder, `${id.replace(/[\\/:]/g, "_")}${extension}`);
  }
}
