import { wordsOfName } from "./folderNames";
import { addTo, type Sender } from "./learnerNames";
import { groupsOf } from "./statistics/tally";
import { scopeOf } from "./uploads";

/** One line of the teacher's list of students. */
export interface Enrolled {
  /** As the roster writes it. */
  name: string;
  /** The same, with something added if another student has that name. */
  label: string;
  /** Canvas's number for them. */
  id?: string;
  /** Logins, addresses and other names that they go by. */
  aliases: string[];
  /** Their whole line, by column. */
  cells: string[];
}

export interface Roster {
  students: Enrolled[];
  /** Empty for a plain list of names. */
  columns: string[];
  /** In Canvas's export, the line "Points Possible". */
  pointsPossible?: string[];
}

/** Finds senders on a roster. Where two students would fit, it chooses neither. */
export class RosterIndex {
  private readonly students = new Map<string, Set<Enrolled>>();

  constructor({ students }: Roster) {
    for (const student of students) {
      const { name, id, aliases } = student;
      const add = (key: string): void => addTo(this.students, key, student);
      if (id) add(`id ${id}`);
      add(`exact ${inSpokenOrder(name)}`);
      for (const alias of aliases.flatMap((it) => [it, it.replace(/@.*/, "")]))
        add(`alias ${alias.toLowerCase()}`);
      for (const spelling of spellingsOf(name)) add(`loose ${spelling}`);
    }
  }

  /** The student that each sender is. Two students of one platform are never taken for one. */
  match(senders: readonly Sender[]): (Enrolled | undefined)[] {
    const fits = senders.map((sender) => ({ ...this.find(sender), upload: sender.upload }));
    const claims = new Map(groupsOf(fits, ({ student }) => student));
    return fits.map(({ student, rank = 0, upload }) => {
      if (!student || !upload || rank === 0) return student;
      const isOutdone = claims
        .get(student)
        ?.some(
          (other) =>
            other.upload &&
            scopeOf(other.upload) === scopeOf(upload) &&
            other.upload.student !== upload.student &&
            (other.rank ?? 0) <= rank,
        );
      return isOutdone ? undefined : student;
    });
  }

  /** What a platform says outranks what a learner typed. */
  private find({ name, upload }: Sender): { student: Enrolled; rank: number } | undefined {
    const hasTitle = upload?.platform === "classroom" || upload?.platform === "blackboard";
    const tiers = [
      upload?.platform === "canvas" ? [`id ${upload.number}`] : [],
      upload ? keysOf(upload.name) : [],
      hasTitle ? endingsOf(upload.name).map((ending) => `alias ${ending}`) : [],
      keysOf(name),
      keysOf(name.split(" / ").at(-1) ?? ""),
    ];
    for (const [rank, keys] of tiers.entries()) {
      const [student, another] = keys.map((key) => this.students.get(key)).find(Boolean) ?? [];
      if (student && !another) return { student, rank };
    }
    return undefined;
  }
}

function keysOf(name: string): string[] {
  const loose = `loose ${wordsOfName(name).join("")}`;
  return [`exact ${inSpokenOrder(name)}`, `alias ${name.toLowerCase()}`, loose];
}

/** "Li, Ana" becomes "ana li". */
function inSpokenOrder(name: string): string {
  const parts = name
    .normalize("NFC")
    .toLowerCase()
    .split(/\s*,\s*/);
  return parts.toReversed().join(" ");
}

/** Run together as Canvas writes them, with the family name first or last. */
function spellingsOf(name: string): string[] {
  const words = wordsOfName(inSpokenOrder(name));
  return words.map((_, index) => [...words.slice(index), ...words.slice(0, index)].join(""));
}

/** A part of the assignment's title may still stand before the account's name. */
function endingsOf(name: string): string[] {
  return [...name.matchAll(/[-_]/g)].map(({ index }) => name.slice(index + 1).toLowerCase());
}
