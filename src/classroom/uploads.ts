import { classroomUsers } from "./classroomUsers";
import { isTelling, resembles } from "./folderNames";
import {
  placesOn,
  platformNames,
  titleLengths,
  type ClassFile,
  type Place,
  type Platform,
} from "./uploadNames";

/** A file or folder that bears a student's name. */
interface Label extends Place {
  platform: Platform;
  /** The platform's number for the student. Only Canvas keeps it between assignments. */
  number?: string;
}

export interface Upload extends Label {
  /** The name, with the number if another student has that name. */
  student: string;
}

/** The upload that each file came in. `repositories` are the folders that Git keeps. */
export function uploadsOf(
  files: readonly ClassFile[],
  repositories: ReadonlySet<string> = new Set(),
): (Upload | undefined)[] {
  const clones = classroomUsers(files, repositories);
  const named = files.map(({ path }) => firstLabel(path, (place) => labelAt(place, clones)));
  const shelves = foldersOfStudents(files.filter((_, index) => !named[index]));
  const labels = files.map(
    ({ path }, index) =>
      named[index] ??
      firstLabel(path.slice(0, -1), (place) =>
        shelves.has(place.parent) && isTelling(place.name)
          ? { ...place, platform: "folder" }
          : undefined,
      ),
  );
  const found = labels.filter((label) => label !== undefined);
  dropTitles(found.filter(({ platform }) => platform === "blackboard"));
  const shared = namesakesIn(found);
  return labels.map((label) => {
    if (!label) return undefined;
    const { name, number } = label;
    return { ...label, student: number && shared.has(name) ? `${name} (${number})` : name };
  });
}

function firstLabel(
  parts: readonly string[],
  read: (place: Place) => Label | undefined,
): Label | undefined {
  return placesOn(parts).map(read).find(Boolean);
}

function labelAt(place: Place, clones: Map<string, string>): Label | undefined {
  for (const [platform, pattern] of platformNames) {
    const [, name, number] = pattern.exec(place.name.normalize("NFC")) ?? [];
    if (name !== undefined) return { ...place, platform, name: name.replace("LATE_", ""), number };
  }
  const user = clones.get(place.path);
  // GitHub's "Download ZIP" adds the branch.
  const name = user?.replace(/-(?:main|master)$/, "");
  return name === undefined ? undefined : { ...place, platform: "classroom", name };
}

function dropTitles(labels: Label[]): void {
  for (const [label, { length }] of titleLengths(labels, "_"))
    label.name = label.name.split("_").slice(length).join("_");
}

/** The folders whose subfolders are students': one holds a journal, or a hand-in signed with its name. */
function foldersOfStudents(files: readonly ClassFile[]): Set<string> {
  return new Set(
    files.flatMap(({ path, holdsWork, learner }) => {
      if (!holdsWork) return [];
      const folders = placesOn(path.slice(0, -1)).filter(({ name }) => isTelling(name));
      const own = learner ? folders.find(({ name }) => resembles(name, learner)) : folders.at(-1);
      return own?.parent ?? [];
    }),
  );
}

/** Moodle's numbers change from one assignment to the next, so they tell people apart only within one. */
function namesakesIn(labels: Label[]): Set<string> {
  const folders = new Map<string | undefined, Map<string, Set<string | undefined>>>();
  for (const { platform, name, number, parent } of labels) {
    const scope = platform === "canvas" ? undefined : parent;
    const numbers = folders.get(scope) ?? new Map<string, Set<string | undefined>>();
    folders.set(scope, numbers.set(name, (numbers.get(name) ?? new Set()).add(number)));
  }
  return new Set(
    [...folders].flatMap(([scope, numbers]) => {
      const repeated = [...numbers].flatMap(([name, { size }]) => (size > 1 ? name : []));
      // Namesakes are rare. So many mean that several assignments were unpacked into one folder.
      const isMixed = scope !== undefined && repeated.length > Math.max(1, numbers.size / 4);
      return isMixed ? [] : repeated;
    }),
  );
}

/** Uploads that lie side by side under one name but two numbers, and were taken for one student's. */
export function joinedDespiteNumbers(uploads: readonly (Upload | undefined)[]): Upload[] {
  const first = new Map<string, Upload>();
  return uploads.flatMap((upload) => {
    if (upload?.number === undefined) return [];
    const key = `${upload.parent}\n${upload.student}`;
    if (!first.has(key)) first.set(key, upload);
    return first.get(key)?.number === upload.number ? [] : upload;
  });
}

/** Where two different students cannot be one person. Some names hold for one download alone. */
export function scopeOf({ platform, parent }: Upload): string {
  return platform === "anonymous" || platform === "folder" ? `${platform} ${parent}` : platform;
}
