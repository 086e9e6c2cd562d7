import { appendFileSync, mkdirSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import type { JournalEvent } from "../learning/events";
import { fileCause } from "../system/fileProblem";
import { formatLine } from "./format";
import { claim } from "./lock";

const mostUnwritten = 16_000_000;
/** Past that size these are given up, so that the conversation still has room. */
const bulky: ReadonlySet<JournalEvent["type"]> = new Set(["call", "revision", "run", "checked"]);
const retryMs = 2_000;

/** Appends one session's events. Writes are synchronous, so an event that was shown is on file. */
export class JournalWriter {
  /** Why the journal is behind. Events wait in memory, and go out as soon as they can. */
  problem: string | undefined;
  /** Too much had to wait, and some code and results were not kept. */
  hasOverflowed = false;
  isClosed = false;
  private unwritten: string[] = [];
  private unwrittenSize = 0;
  private release: (() => void) | undefined;
  private held = false;
  private stopped = false;
  private retry: NodeJS.Timeout | undefined;
  private mayBeTorn: boolean;
  /** The file's size as this writer left it. */
  private size: number | undefined;

  /** `found` is the journal as it was read, when there is one already. */
  constructor(
    readonly path: string,
    private readonly onCaughtUp: () => void,
    found?: { endsInMidLine: boolean },
  ) {
    this.mayBeTorn = found?.endsInMidLine ?? false;
    this.size = found && this.sizeOnDisk();
  }

  /** The lines that are in memory alone. */
  get waiting(): string {
    return this.unwritten.join("");
  }

  get isBehind(): boolean {
    return this.unwritten.length > 0;
  }

  /** False once it has been stopped. */
  get isOn(): boolean {
    return !this.stopped;
  }

  /** Whether what waits is meant for the disk, and so may be handed in. */
  get mayWrite(): boolean {
    return !this.stopped && !this.held;
  }

  /** False while another window writes this journal. Throws when the folder cannot be written. */
  claim(): boolean {
    if (this.release) return true;
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    this.release = claim(this.path, () => (this.release = undefined));
    if (this.release) this.size ??= this.sizeOnDisk();
    return this.release !== undefined;
  }

  append(event: JournalEvent): void {
    if (this.unwrittenSize < mostUnwritten || !bulky.has(event.type)) {
      const line = formatLine(event);
      this.unwritten.push(line);
      this.unwrittenSize += line.length;
    } else {
      this.hasOverflowed ||= this.mayWrite;
    }
    this.flush();
  }

  /** While it is held, events wait in memory. */
  hold(held: boolean): void {
    this.held = held;
    this.flush();
  }

  /** From here on events stay in memory, where they still let the learner come back to the task. */
  stop(): void {
    this.stopped = true;
    this.problem = undefined;
    this.unlock();
  }

  /** Lets other windows in. What still waits is written once it can be. */
  close(): void {
    this.isClosed = true;
    this.flush();
    this.unlock();
  }

  /** Forgets what waits, and writes nothing ever again. */
  discard(): void {
    this.stop();
    this.unwritten = [];
  }

  flush(): void {
    clearTimeout(this.retry);
    if (!this.mayWrite || !this.isBehind) return;
    try {
      // Another may have taken over while this machine slept. Two histories must never mix.
      if (this.sizeOnDisk() > (this.size ?? Infinity) || !this.claim())
        throw new Error("another window is writing it");
      for (let line = this.unwritten[0]; line !== undefined; line = this.unwritten[0]) {
        this.write(this.mayBeTorn ? `\n${line}` : line);
        this.unwritten.shift();
        this.unwrittenSize -= line.length;
      }
      if (this.problem) this.onCaughtUp();
      this.problem = undefined;
    } catch (error) {
      this.problem = fileCause(error);
      this.retry = setTimeout(() => this.flush(), retryMs).unref();
    }
    if (this.isClosed) this.unlock();
  }

  private write(text: string): void {
    const before = this.sizeOnDisk();
    try {
      appendFileSync(this.path, text, { mode: 0o600 });
      this.mayBeTorn = false;
    } catch (error) {
      // Half a line would later pass for damage.
      if (this.sizeOnDisk() > before) this.cutBackTo(before);
      throw error;
    } finally {
      this.size = this.sizeOnDisk();
    }
  }

  private cutBackTo(size: number): void {
    try {
      truncateSync(this.path, size);
    } catch {
      this.mayBeTorn = true;
    }
  }

  private unlock(): void {
    this.release?.();
    this.release = undefined;
  }

  private sizeOnDisk(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }
}
