/** `anonymous` is Canvas under anonymous grading. `folder` is one that a teacher named by hand. */
export type Platform = "moodle" | "blackboard" | "canvas" | "anonymous" | "classroom" | "folder";

export interface ClassFile {
  /** Inside the class's folder, as a list of parts. */
  path: string[];
  holdsWork?: boolean;
  /** The name that a hand-in is signed with. */
  learner?: string;
}

/** Blackboard's `name` still begins with the assignment's title. */
export const platformNames: [Platform, RegExp][] = [
  ["moodle", /^(.+?)_(\d+)_assignsubmission_/],
  ["blackboard", /^(.+?_.+?)_attempt_\d{4}-/],
  ["anonymous", /^(?:LATE_)?(anon_(?:LATE_)?[A-Za-z\d]+)_\d+_/],
  ["canvas", /^(\p{L}[\p{L}\p{M}\p{N}_'.-]*?)_(?:LATE_)?(\d{3,})_\d{3,}_/u],
];

/** A file or folder, with the path of the folder that it lies in. */
export interface Place {
  name: string;
  parent: string;
  path: string;
}

export function placesOn(parts: readonly string[]): Place[] {
  return parts.map((name, index) => ({
    name,
    parent: parts.slice(0, index).join("/"),
    path: parts.slice(0, index + 1).join("/"),
  }));
}

/** How many leading words are the assignment's: the first, numbers after it, and what neighbours share. */
export function titleLengths<Named extends Place>(
  places: readonly Named[],
  separator: string,
): Map<Named, { length: number; isShared: boolean }> {
  const groups = new Map<string, { head: number; members: Named[] }>();
  for (const place of places) {
    const words = place.name.split(separator);
    let head = 1;
    while (head < words.length - 1 && /^\d+$/.test(words[head] ?? "")) head++;
    const key = JSON.stringify([place.parent, words.slice(0, head)]);
    const group = groups.get(key) ?? { head, members: [] };
    groups.set(key, group);
    group.members.push(place);
  }
  return new Map(
    [...groups.values()].flatMap(({ head, members }) => {
      const names = [...new Set(members.map(({ name }) => name))].map((it) => it.split(separator));
      const isShared = names.length > 1;
      // One letter is more likely an initial that two students share.
      const isTitle = (index: number): boolean =>
        !/^\p{L}$/u.test(names[0]?.[index] ?? "") &&
        names.every((words) => index < words.length - 1 && words[index] === names[0]?.[index]);
      let length = head;
      if (isShared) while (isTitle(length)) length++;
      return members.map((member) => [member, { length, isShared }] as const);
    }),
  );
}
