import ignore from "ignore";
import { concepts } from "../../learning/concepts";
import type { Lesson } from "../../learning/events";
import type { Course, CourseTask } from "./schema";

export interface Assignment {
  task?: string;
  lesson?: Lesson;
  command?: string;
  notYetTaught: string[];
}

/** `path` starts from the course file's folder, with forward slashes. Without one, no entry matches. */
export function assignmentFor({ tasks = [], help }: Course, path: string | undefined): Assignment {
  const entries = tasks.filter((entry) => path !== undefined && matches(entry.path, path));
  const lesson = entries.find((entry) => entry.lesson)?.lesson;
  return {
    task: entries.find((entry) => entry.task)?.task,
    command: entries.find((entry) => entry.checks)?.checks,
    lesson: lesson && lessonFrom(lesson),
    notYetTaught: [
      ...new Set([help, ...entries].flatMap((it) => it?.notYetTaught ?? []).flatMap(constructsIn)),
    ],
  };
}

/** Taken as one phrase, "recursion; lambda" would rule out neither. */
function constructsIn(entry: string): string[] {
  return entry.split(/[,;，；、](?![^(]*\))/).flatMap((part) => part.trim() || []);
}

function matches(pattern: string, path: string): boolean {
  // macOS may store an accent apart from its letter, and pasted spaces may be non-breaking.
  const rule = pattern.normalize("NFKC").replaceAll("\\", "/").replace(/^\.\//, "/");
  if (rule === "." || rule === "/") return true;
  return ignore({ allowRelativePaths: true }).add([rule]).ignores(path.normalize("NFKC"));
}

function lessonFrom(given: NonNullable<CourseTask["lesson"]>): Lesson {
  const { objective, id = objective, misconception, transfer, bars } = given;
  const known = concepts
    .flatMap((concept) => concept.misconceptions)
    .find((it) => it.id === misconception);
  const belief = known?.belief ?? misconception;
  return {
    id,
    title: objective,
    concepts: [...new Set(given.concepts)],
    misconception: belief === undefined ? undefined : { id: known?.id, belief },
    transfer,
    bars,
  };
}
