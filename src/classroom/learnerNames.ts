import { limits } from "../tutor/limits";
import { clip } from "../tutor/text/clip";
import { isTelling, resembles } from "./folderNames";
import { scopeOf, uploadsOf, type Upload } from "./uploads";

/**
 * Names the learner of each journal by its path, given as a list of parts. Folders that cannot be
 * told from a name are all kept, since splitting one learner is safer than merging two.
 */
export function namesFromPaths(
  paths: readonly string[][],
  rootFolder: string,
  uploads = uploadsOf(paths.map((path) => ({ path, holdsWork: true }))),
): string[] {
  const candidates = paths.map((parts, index) => {
    const upload = uploads[index];
    const isPlatforms = upload && upload.platform !== "folder";
    return isPlatforms ? [upload.student] : parts.slice(0, -1).filter(isTelling);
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

/** Whose a file is, as far as it shows. */
export interface Sender {
  name: string;
  upload?: Upload;
}

/**
 * Names the learner of each hand-in. The name that they typed stands, unless its upload shows that
 * two students typed it, or that one student typed two.
 */
export function sendersOfHandIns(handIns: readonly { typed: string; upload?: Upload }[]): Sender[] {
  const namesInUpload = new Map<string, Set<string>>();
  const namesOfStudent = new Map<string, Set<string>>();
  const studentsOfName = new Map<string, Set<string>>();
  const tidied = handIns.map(({ typed, upload }) => {
    const name = tidyName(typed);
    return { name, key: name.toLowerCase(), upload };
  });
  for (const { key, upload } of tidied) if (upload) addTo(namesInUpload, upload.path, key);
  // An upload with several names in it is a group's, or a folder that only looks like an upload.
  const senders = tidied.map(({ name, key, upload }) => {
    if (!upload || namesInUpload.get(upload.path)?.size !== 1) return { name, key };
    addTo(namesOfStudent, `${scopeOf(upload)}\n${upload.student}`, key);
    addTo(studentsOfName, `${scopeOf(upload)}\n${key}`, upload.student);
    return { name, key, upload };
  });
  return senders.map(({ name, key, upload }) => {
    if (!upload) return { name };
    const { student } = upload;
    const rivals = [...(studentsOfName.get(`${scopeOf(upload)}\n${key}`) ?? [])].filter(
      (other) => other !== student,
    );
    const isTheirs =
      rivals.length === 0 ||
      (resembles(student, name) && !rivals.some((other) => resembles(other, name)));
    const isClear = isTheirs && namesOfStudent.get(`${scopeOf(upload)}\n${student}`)?.size === 1;
    return { name: isClear ? name : tidyName(student), upload };
  });
}

export function addTo<Value>(sets: Map<string, Set<Value>>, key: string, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

export function tidyName(name: string): string {
  const visible = name.normalize("NFC").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ");
  return clip(visible.trim(), limits.name) || "Unnamed learner";
}
