import { limits } from "../tutor/limits";
import { clip } from "../tutor/text/clip";

const genericFolder =
  /^(?:\..*|(?:socratic[-_ ]?)?(?:journals?|tutor|hand[-_ ]?ins?)|socratic|share|appdata|local|library|application support|downloads?|files?|uploads?|work|(?:file )?submissions?|submission attachment\(s\)|(?:week|lab|hw|homework|assignment|exercise|lesson|unit|attempt|version|submission)[-_ ]?\d+)(?: ?\(\d+\))?$/i;

/** How Moodle, Blackboard and Canvas put a student's name on what they unpack. */
const platformNames = [
  /^(.+?)_\d+_assignsubmission_/,
  /_([^_]+)_attempt_\d{4}-/,
  /^([a-z][\w-]*?)_(?:LATE_)?\d{3,}_\d{3,}_/,
];

/**
 * Names the learner of each journal by its path, given as a list of parts. Folders that cannot be
 * told from a name are all kept, since splitting one learner is safer than merging two.
 */
export function namesFromPaths(paths: readonly string[][], rootFolder: string): string[] {
  const candidates = paths.map((parts) => {
    const named = parts.flatMap((part) => platformNames.flatMap((it) => it.exec(part)?.[1] ?? []));
    return named.length > 0 ? named.slice(0, 1) : parts.slice(0, -1).filter(isTelling);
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

function isTelling(folder: string): boolean {
  return !genericFolder.test(folder);
}

export function tidyName(name: string): string {
  const visible = name.normalize("NFC").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ");
  return clip(visible.trim(), limits.name) || "Unnamed learner";
}
