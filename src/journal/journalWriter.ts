import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { JournalEvent } from "../learning/events";
import { formatLine } from "./format";
import { claim, release } from "./lock";

const mostUnwritten = 16_000_000;

/** Appends one session's events. Writes are synchronous, so an event that was shown is on file. */
export class JournalWriter {
  /** Why the journal is behind. Events wait in memory, and go out with the next that succeeds. */
  problem: string | undefined;
  private unwritten: string[] = [];
  private unwrittenSize = 0;
  private claimed = false;
  private held = false;

  /** `mayBeTorn` starts on a fresh line, in case an earlier write was cut short. */
  constructor(
    readonly path: string,
    private mayBeTorn = false,
  ) {}

  /** False while another window writes this journal. Throws when the folder cannot be written. */
  claim(): boolean {
    if (this.claimed) return true;
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    return (this.claimed = claim(this.path));
  }

  append(event: JournalEvent): void {
    const line = formatLine(event);
    if (this.unwrittenSize < mostUnwritten) {
      this.unwritten.push(line);
      this.unwrittenSize += line.length;
    }
    this.flush();
  }

  /** While it is held, events wait in memory, and closing it drops them. */
  hold(held: boolean): void {
    this.held = held;
    this.flush();
  }

  close(): void {
    this.flush();
    if (this.claimed) release(this.path);
    this.claimed = false;
  }

  private flush(): void {
    if (this.held || this.unwritten.length === 0) return;
    try {
      if (!this.claim()) throw new Error("another window is writing it");
      for (let line = this.unwritten[0]; line !== undefined; line = this.unwritten[0]) {
        appendFileSync(this.path, this.mayBeTorn ? `\n${line}` : line, { mode: 0o600 });
        this.mayBeTorn = false;
        this.unwritten.shift();
        this.unwrittenSize -= line.length;
      }
      this.problem = undefined;
    } catch (error) {
      this.mayBeTorn = true;
      const { code, message } = error as NodeJS.ErrnoException;
      this.problem = code === "ENOSPC" ? "the disk is full" : message;
    }
  }
}
