import { namesFromPaths, tidyName } from "./learnerNames";

/** One tutoring session, as one file holds it. */
export interface Copy {
  id: string;
  /** The file's path inside the class's folder, as a list of parts. */
  path: string[];
  /** Absent for a journal that names nobody. */
  learner?: string;
  withCode: boolean;
  startedAt: number;
  lastAt: number;
  events: number;
}

export interface Learner<Session> {
  name: string;
  /** Oldest first. */
  sessions: Session[];
}

export interface FileNote {
  file: string;
  note: string;
}

interface Entry<Session> {
  fullest: Copy;
  session: Session;
  copies: Copy[];
}

/** Sorts tutoring sessions by learner, and counts each once. */
export class Roster<Session> {
  duplicates = 0;
  private readonly entries = new Map<string, Entry<Session>>();

  /** `read` is called only for a copy that is the fullest so far. */
  add(copy: Copy, read: () => Session): void {
    const known = this.entries.get(copy.id);
    if (!known) {
      this.entries.set(copy.id, { fullest: copy, session: read(), copies: [copy] });
      return;
    }
    if (isFuller(copy, known.fullest)) Object.assign(known, { session: read(), fullest: copy });
    known.copies.push(copy);
    this.duplicates++;
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  learners(rootFolder: string): { learners: Learner<Session>[]; notes: FileNote[] } {
    const entries = [...this.entries.values()].toSorted(
      (a, b) => a.fullest.startedAt - b.fullest.startedAt,
    );
    const nameOf = this.namer(rootFolder);
    const learners = new Map<string, Learner<Session>>();
    const notes: FileNote[] = [];
    for (const { copies, fullest, session } of entries) {
      const name = nameOf(copies.find(({ learner }) => learner !== undefined) ?? fullest);
      const learner = learners.get(name.toLowerCase()) ?? { name, sessions: [] };
      learners.set(name.toLowerCase(), learner);
      learner.sessions.push(session);
      for (const copy of copies) {
        if (nameOf(copy).toLowerCase() === name.toLowerCase()) continue;
        const note = `It holds a session that also came in from ${name}, and is counted for them alone.`;
        notes.push({ file: copy.path.join("/"), note });
      }
    }
    const { compare } = new Intl.Collator("en", { numeric: true });
    return { learners: [...learners.values()].toSorted((a, b) => compare(a.name, b.name)), notes };
  }

  /** A folder that shares sessions with one learner's hand-ins, and nobody else's, is theirs. */
  private namer(rootFolder: string): (copy: Copy) => string {
    const all = [...this.entries.values()].map(({ copies }) => copies);
    const bare = all.flat().filter(({ learner }) => learner === undefined);
    const names = namesFromPaths(
      bare.map(({ path }) => path),
      rootFolder,
    );
    const folders = new Map(bare.map((copy, index) => [copy, names[index] ?? ""]));
    const owners = new Map<string, Set<string>>();
    for (const copies of all) {
      const owner = copies.find(({ learner }) => learner !== undefined)?.learner;
      if (owner === undefined) continue;
      for (const folder of copies.flatMap((copy) => folders.get(copy) ?? [])) {
        owners.set(folder, (owners.get(folder) ?? new Set<string>()).add(tidyName(owner)));
      }
    }
    return (copy) => {
      const folder = folders.get(copy);
      if (folder === undefined) return tidyName(copy.learner ?? "");
      const [owner, another] = owners.get(folder) ?? [];
      return owner !== undefined && another === undefined ? owner : folder;
    };
  }
}

function isFuller(copy: Copy, other: Copy): boolean {
  const lead =
    copy.lastAt - other.lastAt ||
    Number(copy.withCode) - Number(other.withCode) ||
    copy.events - other.events;
  return lead > 0;
}
