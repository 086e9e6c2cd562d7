import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileProblem } from "../system/fileProblem";
import { readDamagedText } from "../system/textFile";
import { parseJournal, type ParsedJournal } from "./format";
import { JournalWriter } from "./journalWriter";
import { claim, comesFree } from "./lock";

const force = { force: true };
const extension = ".jsonl";
export const largestJournal = 256_000_000;
/** Of the sessions that are never to be written, as when the journal is off. */
const mostInMemory = 10;

/** Sorts by time, and after the id `latest` even if the clock has been set back. Safe as a file name. */
export function newSessionId(now: number, latest = ""): string {
  const iso = latest.replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ).*/, "$1-$2-$3:$4:$5");
  const time = Math.max(now, iso === latest ? 0 : Date.parse(iso) + 1000 || 0);
  const stamp = new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");
  return `${stamp}-${randomBytes(4).toString("hex")}`;
}

export type ReopenedJournal = ParsedJournal & { writer: JournalWriter };

/** A folder of journals, one for each tutoring session, and the events that have not reached it. */
export class JournalStore {
  private readonly writers = new Map<string, JournalWriter>();

  constructor(
    readonly folder: string,
    private readonly onCaughtUp: () => void = () => undefined,
  ) {}

  /** Why a journal is behind, also one whose session is over. */
  get problem(): string | undefined {
    return [...this.writers.values()].find(({ problem }) => problem)?.problem;
  }

  create(id: string): JournalWriter {
    return this.keep(id, new JournalWriter(this.pathOf(id), this.onCaughtUp));
  }

  has(id: string): boolean {
    return this.writers.get(id)?.isBehind === true || existsSync(this.pathOf(id));
  }

  /**
   * Undefined while another window writes it. Throws when it cannot be read.
   * `mayBeLeaving`: that window may be closing, as in a reload, and is worth waiting for.
   */
  async reopen(id: string, mayBeLeaving = true): Promise<ReopenedJournal | undefined> {
    const own = this.writers.get(id);
    if (own?.isBehind) {
      own.isClosed = false;
      return { ...(await this.readWith(id, own)), writer: this.keep(id, own) };
    }
    const path = this.pathOf(id);
    if (!(await comesFree(path, mayBeLeaving))) return undefined;
    const text = await readDamagedText(path, largestJournal);
    const endsInMidLine = !text.endsWith("\n");
    const writer = new JournalWriter(path, this.onCaughtUp, { endsInMidLine });
    try {
      if (!writer.claim()) return undefined;
    } catch {
      // On a full or read-only disk the session still comes back, and its writer says what is wrong.
    }
    return { ...parseJournal(text), writer: this.keep(id, writer) };
  }

  /** With the events that a full disk has kept waiting. */
  read(id: string): Promise<ParsedJournal> {
    const writer = this.writers.get(id);
    return this.readWith(id, writer?.mayWrite ? writer : undefined);
  }

  /** The sessions that the folder alone does not tell in full, those with the journal off included. */
  async inMemory(): Promise<Map<string, ParsedJournal>> {
    const journals = new Map<string, ParsedJournal>();
    for (const [id, writer] of this.writers) {
      const journal = writer.isBehind && (await this.readWith(id, writer).catch(() => undefined));
      if (journal) journals.set(id, journal);
    }
    return journals;
  }

  /** Oldest first. All that `read` can give. */
  async ids(): Promise<string[]> {
    const waiting = [...this.writers].flatMap(([id, it]) => (it.mayWrite && it.isBehind ? id : []));
    return [...new Set([...(await this.idsOnDisk()), ...waiting])].toSorted();
  }

  /** Oldest first. */
  async idsOnDisk(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names
      .filter((name) => name.endsWith(extension))
      .map((name) => name.slice(0, -extension.length))
      .toSorted();
  }

  /** One more try at what waits, for when the engine is about to stop. */
  flush(): void {
    for (const writer of this.writers.values()) writer.flush();
  }

  /** Returns how many were kept because a window is still writing them. */
  async deleteAll(): Promise<number> {
    for (const [id, writer] of this.writers) {
      if (!writer.isClosed) continue;
      writer.discard();
      this.writers.delete(id);
    }
    const deletions = (await this.idsOnDisk()).map(async (id) => {
      const path = this.pathOf(id);
      try {
        const release = (await comesFree(path, false)) && claim(path, () => undefined);
        // Version 0.1.0 left a lock file with the machine's name in it.
        if (release)
          await Promise.all([rm(path, force), rm(`${path}.lock`, force)]).finally(release);
        return Boolean(release);
      } catch (error) {
        return new Error(fileProblem(`delete ${path}`, error), { cause: error });
      }
    });
    const outcomes = await Promise.all(deletions);
    const failure = outcomes.find((outcome) => outcome instanceof Error);
    if (failure) throw failure;
    return outcomes.filter((isDeleted) => !isDeleted).length;
  }

  pathOf(id: string): string {
    return join(this.folder, `${id.replace(/[\\/:]/g, "_")}${extension}`);
  }

  private async readWith(id: string, writer: JournalWriter | undefined): Promise<ParsedJournal> {
    const path = this.pathOf(id);
    if (!writer?.isBehind) return parseJournal(await readDamagedText(path, largestJournal));
    const { waiting } = writer;
    const onDisk = existsSync(path) ? await readDamagedText(path, largestJournal) : "";
    // Lines that were written during the reading would otherwise be there twice.
    if (!writer.waiting.startsWith(waiting)) return this.readWith(id, writer);
    return parseJournal(`${onDisk}\n${writer.waiting}`);
  }

  private keep(id: string, writer: JournalWriter): JournalWriter {
    this.writers.delete(id);
    const closed = [...this.writers].filter(([, it]) => it.isClosed);
    const written = closed.filter(([, it]) => !it.isBehind);
    const oldest = closed.filter(([, it]) => it.isBehind && !it.mayWrite).slice(0, -mostInMemory);
    for (const [other] of [...written, ...oldest]) this.writers.delete(other);
    this.writers.set(id, writer);
    return writer;
  }
}
