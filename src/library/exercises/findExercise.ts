import { basename, dirname, join, posix } from "node:path";
import type { Concept } from "../../learning/concepts";
import { lessonSchema, type Lesson } from "../../learning/events";
import { readTextFile } from "../../system/textFile";
import { limits } from "../../tutor/limits";
import { taskCommentAt } from "../../tutor/source/taskComment";
import { findExercism } from "./exercism";
import { loadExercises } from "./loadExercises";
import { readMarker } from "./practiceCopy";

export interface FoundExercise {
  lesson: Lesson;
  /** As the exercise sets it, whatever has become of the file's own comment. */
  task?: string | undefined;
  /** Runs the checks from the file's folder, where they cannot be detected. It needs approval. */
  command?: string | undefined;
}

/**
 * The exercise that a file is the work for: a practice copy, or a folder in Exercism's layout.
 * Copies are looked up among the shipped exercises, or in `library`, whose course has `own` concepts.
 * Never rejects.
 */
export async function findExercise(
  filePath: string,
  library?: string,
  own?: readonly Concept[],
): Promise<FoundExercise | undefined> {
  return (await findCopy(filePath, library, own).catch(() => undefined)) ?? findExercism(filePath);
}

/** The exercise's command as run from the project's folder, which `path` is relative to. */
export function commandFromRoot(
  found: FoundExercise | undefined,
  path: string,
): string | undefined {
  const folder = posix.dirname(path);
  if (!found?.command || folder === ".") return found?.command;
  // A name that a shell would expand cannot be quoted alike on every system.
  return /["$`%!\\]|^-/.test(folder) ? undefined : `cd "${folder}" && ${found.command}`;
}

async function findCopy(
  filePath: string,
  library?: string,
  own?: readonly Concept[],
): Promise<FoundExercise | undefined> {
  const marker = await readMarker(dirname(filePath));
  if (!marker) return undefined;
  const exercise = (await loadExercises(library, own)).find(({ info }) => info.id === marker.id);
  const version = exercise?.versions.find(({ language }) => language === marker.language);
  if (!exercise || version?.file !== basename(filePath)) return undefined;
  const starter = await readTextFile(join(version.folder, version.file), limits.file);
  return {
    lesson: lessonSchema.parse(exercise.info),
    // A comment is wrapped for the editor, and the Tutor view is narrower.
    task: taskCommentAt(starter)?.text.replace(/^(.{60,})\n(?![\s*-]|\d+\.\s)/gm, "$1 "),
    command: exercise.command,
  };
}
