import { limits } from "../tutor/limits";
import { clip } from "../tutor/text/clip";
import { uploadsOf, type Upload } from "./uploads";

const genericFolder =
  /^(?:\..*|(?:socratic[-_ ]?)?(?:journals?|tutor|hand[-_ ]?ins?)|socratic|share|appdata|local|library|application support|downloads?|files?|uploads?|work|(?:file )?submissions?|submission attachment\(s\)|(?:week|lab|hw|homework|assignment|exercise|lesson|unit|attempt|version|submission)[-_ ]?\d+)(?: ?\(\d+\))?$/i;

/**
 * Names the learner of each journal by its path, given as a list of parts. Folders that cannot be
 * told from a name are all kept, since splitting one learner is safer than merging two.
 */
export function namesFromPaths(
  paths: readonly string[][],
  rootFolder: string,
  uploads = uploadsOf(paths),
): string[] {
  const candidates = paths.map((parts, index) => {
    const upload = uploads[index];
    return upload ? [upload.student] : parts.slice(0, -1).filter(isTelling);
  });
  const nested = candidates.filter((folders) => folders.length > 0);
  let shared = 0;
  while (nested.length > 0 && nested.every((folders) => wraps(folders, shared))) shared++;
  function wraps(folders: string[], depth: number): boolean {
    return folders.length > depth + 1 && folders[depth] === nested[0]?.[depth];
  }
  const unnamed = isTelling(rootFolder) ? rootFolder : "";
  return candidates.map((folders) => tidyName(folders.slice(shared).join(" / ") || unnamed));
}

/**
 * Names the learner of each hand-in. The name that they typed stands, unless the learning platform
 * shows that two students typed it, or that one student typed two.
 */
export function namesFromHandIns(handIns: readonly { typed: string; upload?: Upload }[]): string[] {
  const namesInUpload = new Map<string, Set<string>>();
  const namesOfStudent = new Map<string, Set<string>>();
  const studentsOfName = new Map<string, Set<string>>();
  const tidied = handIns.map(({ typed, upload }) => {
    const name = tidyName(typed);
    return { name, key: name.toLowerCase(), upload };
  });
  for (const { key, upload } of tidied) if (upload) addTo(namesInUpload, upload.path, key);
  // An upload with several names in it is a group's, or a folder that only looks like an upload.
  const students = tidied.map(({ key, upload }) => {
    if (!upload || namesInUpload.get(upload.path)?.size !== 1) return undefined;
    addTo(namesOfStudent, upload.student, key);
    addTo(studentsOfName, key, upload.student);
    return upload.student;
  });
  return tidied.map(({ name, key }, index) => {
    const student = students[index];
    if (student === undefined) return name;
    const isClear = namesOfStudent.get(student)?.size === 1 && studentsOfName.get(key)?.size === 1;
    return isClear ? name : tidyName(student);
  });
}

export function addTo(sets: Map<string, Set<string>>, key: string, value: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(value));
}

function isTelling(folder: string): boolean {
  return !genericFolder.test(folder);
}

export function tidyName(name: string): string {
  const visible = name.normalize("NFC").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ");
  return clip(visible.trim(), limits.name) || "Unnamed learner";
}
