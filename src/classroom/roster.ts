import { addTo, namesFromHandIns, namesFromPaths, tidyName } from "./learnerNames";
import { uploadsOf } from "./uploads";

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

  /** A folder that shares an uploader or sessions with one learner's hand-ins, and nobody else's, is theirs. */
  private namer(rootFolder: string): (copy: Copy) => string {
    const sessions = [...this.entries.values()].map(({ copies }) => copies);
    const all = sessions.flat();
    const uploads = uploadsOf(all.map(({ path }) => path));
    const found = all.map((copy, index) => ({ copy, upload: uploads[index] }));
    const bare = found.filter(({ copy }) => copy.learner === undefined);
    const signed = found.filter(({ copy }) => copy.learner !== undefined);
    const byCopy = (group: typeof found, names: string[]): Map<Copy, string> =>
      new Map(group.map(({ copy }, index) => [copy, names[index] ?? ""]));
    const folders = byCopy(
      bare,
      namesFromPaths(
        bare.map(({ copy }) => copy.path),
        rootFolder,
        bare.map(({ upload }) => upload),
      ),
    );
    const signatures = byCopy(
      signed,
      namesFromHandIns(signed.map(({ copy, upload }) => ({ typed: copy.learner ?? "", upload }))),
    );

    const owners = new Map<string, Set<string>>();
    for (const { copy, upload } of signed)
      if (upload) addTo(owners, tidyName(upload.student), signatures.get(copy) ?? "");
    for (const copies of sessions) {
      const [owner] = copies.flatMap((copy) => signatures.get(copy) ?? []);
      if (owner === undefined) continue;
      for (const folder of copies.flatMap((copy) => folders.get(copy) ?? []))
        addTo(owners, folder, owner);
    }
    return (copy) => {
      const folder = folders.get(copy);
      if (folder === undefined) return signatures.get(copy) ?? "";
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
