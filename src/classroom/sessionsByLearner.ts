import { addTo, namesFromPaths, sendersOfHandIns, tidyName, type Sender } from "./learnerNames";
import type { Enrolled, RosterIndex } from "./roster";
import type { Upload } from "./uploads";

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
  /** Their line of the roster, if there is one and they are on it. */
  enrolled?: Enrolled;
  /** The other learners from whom one of these sessions also came in. */
  sharedWith?: Map<Session, string[]>;
}

export interface FileNote {
  file: string;
  note: string;
}

export interface Naming {
  /** The name of the class's own folder. */
  rootFolder: string;
  uploadOf: (path: string[]) => Upload | undefined;
  roster?: RosterIndex;
}

type Owner = Pick<Learner<unknown>, "name" | "enrolled">;

/** Sorts tutoring sessions by learner, and counts each once for everyone who handed it in. */
export class SessionsByLearner<Session> {
  private readonly entries = new Map<string, { copy: Copy; session: Session }[]>();

  /** `read` is not called for a copy that is like an earlier one. */
  add(copy: Copy, read: () => Session): void {
    const known = this.entries.get(copy.id) ?? [];
    const session = known.find((it) => lead(it.copy, copy) === 0)?.session ?? read();
    this.entries.set(copy.id, [...known, { copy, session }]);
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  /** Whether these came in separate hand-ins, with only a typed name to say that one student sent them. */
  cameApart(ids: string[], { uploadOf }: Pick<Naming, "uploadOf">): boolean {
    const [first = [], ...others] = ids.map((id) =>
      (this.entries.get(id) ?? []).flatMap(({ copy: { learner, path } }) =>
        learner === undefined || uploadOf(path) ? [] : path.join("/"),
      ),
    );
    const isApart = (files: string[]): boolean => !files.some((file) => first.includes(file));
    return first.length > 0 && others.some((files) => files.length > 0 && isApart(files));
  }

  learners(naming: Naming): { learners: Learner<Session>[]; duplicates: number } {
    const entries = [...this.entries.values()].toSorted(
      (a, b) => (a[0]?.copy.startedAt ?? 0) - (b[0]?.copy.startedAt ?? 0),
    );
    const owners = ownersOf(
      entries.map((copies) => copies.map(({ copy }) => copy)),
      naming,
    );
    const learners = new Map<string, Learner<Session>>();
    let duplicates = 0;
    for (const copies of entries) {
      const fullest = new Map<Learner<Session>, Session>();
      for (const { copy, session } of copies.toSorted((a, b) => lead(a.copy, b.copy))) {
        const owner = owners.get(copy) ?? { name: "" };
        const key = `${owner.enrolled !== undefined} ${owner.name.toLowerCase()}`;
        const learner = learners.get(key) ?? { ...owner, sessions: [] };
        learners.set(key, learner);
        fullest.set(learner, session);
      }
      duplicates += copies.length - fullest.size;
      for (const [learner, session] of fullest) {
        learner.sessions.push(session);
        const others = [...fullest.keys()].flatMap((it) => (it === learner ? [] : it.name));
        if (others.length > 0) (learner.sharedWith ??= new Map()).set(session, others);
      }
    }
    const { compare } = new Intl.Collator("en", { numeric: true });
    const sorted = [...learners.values()].toSorted((a, b) => compare(a.name, b.name));
    return { learners: sorted, duplicates };
  }
}

/** Positive when the first copy is the fuller. */
function lead(copy: Copy, other: Copy): number {
  return (
    copy.lastAt - other.lastAt ||
    Number(copy.withCode) - Number(other.withCode) ||
    copy.events - other.events
  );
}

function ownersOf(sessions: Copy[][], naming: Naming): Map<Copy, Owner> {
  const senders = sendersOf(sessions, naming);
  const keyOf = ({ name, upload }: Sender): string => `${name}\n${upload?.path}`;
  const distinct = [...new Map([...senders.values()].map((it) => [keyOf(it), it])).values()];
  const matches = naming.roster?.match(distinct) ?? [];
  const enrolledAs = new Map(distinct.map((it, index) => [keyOf(it), matches[index]]));
  const underName = new Map<string, Set<Enrolled>>();
  for (const [index, { name }] of distinct.entries())
    if (matches[index]) addTo(underName, name.toLowerCase(), matches[index]);
  return new Map(
    [...senders].map(([copy, sender]) => {
      const [namesake, another] = underName.get(sender.name.toLowerCase()) ?? [];
      const enrolled = enrolledAs.get(keyOf(sender)) ?? (another ? undefined : namesake);
      return [copy, enrolled ? { name: enrolled.label, enrolled } : { name: sender.name }];
    }),
  );
}

/** A folder that shares an uploader or sessions with one learner's hand-ins, and nobody else's, is theirs. */
function sendersOf(sessions: Copy[][], { rootFolder, uploadOf }: Naming): Map<Copy, Sender> {
  const bare = sessions.flat().filter(({ learner }) => learner === undefined);
  const signed = sessions.flat().filter(({ learner }) => learner !== undefined);
  const paths = bare.map(({ path }) => path);
  const names = namesFromPaths(paths, rootFolder, paths.map(uploadOf));
  const folders = new Map(bare.map((copy, index) => [copy, names[index] ?? ""]));
  const signers = sendersOfHandIns(
    signed.map(({ learner = "", path }) => ({ typed: learner, upload: uploadOf(path) })),
  );
  const senders = new Map(signed.map((copy, index) => [copy, signers[index] ?? { name: "" }]));

  const owners = new Map<string, Set<string>>();
  for (const { name, upload } of signers) if (upload) addTo(owners, tidyName(upload.student), name);
  for (const copies of sessions) {
    const signer = copies.map((copy) => senders.get(copy)).find(Boolean);
    const places = copies.filter((copy) => folders.has(copy));
    for (const copy of places) {
      const folder = folders.get(copy) ?? "";
      const upload = uploadOf(copy.path);
      const isRival =
        upload?.platform !== "folder" &&
        upload?.platform === signer?.upload?.platform &&
        upload?.student !== signer?.upload?.student;
      // An archive may lie beside its own unpacked copy.
      const unpacked = places
        .map((other) => folders.get(other) ?? "")
        .find((other) => folder.endsWith(` / ${other}`));
      const owner = isRival ? undefined : (signer?.name ?? unpacked);
      if (owner !== undefined) addTo(owners, folder, owner);
    }
  }
  for (const [copy, folder] of folders) {
    const [owner = folder, another] = owners.get(folder) ?? [];
    senders.set(copy, { name: another ? folder : owner, upload: uploadOf(copy.path) });
  }
  return senders;
}
