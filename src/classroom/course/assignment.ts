import ignore from "ignore";
import { conceptsWith, ownAmong, type Concept } from "../../learning/concepts";
import type { CourseEntry, Lesson } from "../../learning/events";
import { languageOf } from "../../tutor/source/languages";
import { ownConcepts } from "./ownConcepts";
import type { Mistake } from "./parseCourse";
import type { Course, CourseTask } from "./schema";

export interface Assignment {
  task?: string;
  lesson?: Lesson;
  command?: string;
  notYetTaught: string[];
  entry?: CourseEntry;
}

/** `path` starts from the course file's folder, with forward slashes. Without one, no entry matches. */
export function assignmentFor(course: Course, path: string | undefined): Assignment {
  const { tasks = [], help } = course;
  const entries = tasks.filter((entry) => path !== undefined && matches(entry.path, path));
  const lesson = entries.find((entry) => entry.lesson)?.lesson;
  return {
    task: entries.find((entry) => entry.task)?.task,
    command: entries.find((entry) => entry.checks)?.checks,
    lesson: lesson && lessonFrom(lesson, ownConcepts(course)),
    entry: {
      patterns: entries.map((entry) => entry.path),
      name: lesson?.id,
    },
    notYetTaught: [
      ...new Set([help, ...entries].flatMap((it) => it?.notYetTaught ?? []).flatMap(constructsIn)),
    ],
  };
}

/** Tests, references and data may lie among a task's files, and are nobody's work. */
const notWork =
  /(?:^|\/)(?:tests?|__tests__|references?|solutions?)\/|(?:^|\/)(?:tests?|conftest|__init__|test_[^/]*)\.\w+$|[._-](?:tests?|spec|solution|reference)\.\w+$|\.(?:h|hpp)$|(?:^|\/)readme\b[^/]*$/i;

/** Whether the course sets a file as work: by its very name, or as a program that a pattern covers. */
export function isAssigned({ tasks = [] }: Course, path: string): boolean {
  return tasks.some((entry) => isWorkOf(entry, path));
}

export function isWorkOf(entry: CourseTask, path: string): boolean {
  if (!matches(entry.path, path)) return false;
  const nameIn = (text: string): string | undefined => text.toLowerCase().split(/[\\/]/).at(-1);
  if (nameIn(entry.path) === nameIn(path)) return true;
  const language = languageOf(path);
  // Markdown is a worksheet where the pattern asks for it, and else the instructions.
  const isProgram =
    language === "markdown"
      ? entry.path.endsWith(".md")
      : language !== "plaintext" || path.endsWith(".ipynb");
  const setsWork = Boolean(entry.task ?? entry.checks ?? entry.lesson ?? entry.points);
  return setsWork && isProgram && !notWork.test(path) && !/Tests?\.\w+$/.test(path);
}

/** Taken as one phrase, "recursion; lambda" would rule out neither. */
function constructsIn(entry: string): string[] {
  return entry.split(/[,;，；、](?![^(]*\))/).flatMap((part) => part.trim() || []);
}

/** The mistakes that touch a file: those of its own entries, and those outside any entry. */
export function mistakesFor(mistakes: Mistake[], path: string | undefined): Mistake[] {
  return mistakes.filter(({ files }) => !files || (path !== undefined && matches(files, path)));
}

export function matches(pattern: string, path: string): boolean {
  return matcherFor(pattern)(path);
}

export function matcherFor(pattern: string): (path: string) => boolean {
  // macOS may store an accent apart from its letter, and pasted spaces may be non-breaking.
  const rule = pattern.normalize("NFKC").replaceAll("\\", "/").replace(/^\.\//, "/");
  if (rule === "." || rule === "/") return () => true;
  // A letter that could not be decoded must not cost the files their task.
  const rules = ignore({ allowRelativePaths: true }).add([rule.replaceAll("\uFFFD", "?")]);
  return (path) => rules.ignores(path.normalize("NFKC"));
}

function lessonFrom(given: NonNullable<CourseTask["lesson"]>, own: Concept[]): Lesson {
  const { objective, id = objective, misconception, transfer, bars } = given;
  const known = conceptsWith(own)
    .flatMap((concept) => concept.misconceptions)
    .find((it) => it.id === misconception?.toLowerCase());
  const belief = known?.belief ?? misconception;
  return {
    id,
    title: objective,
    concepts: [...new Set(given.concepts)],
    ownConcepts: ownAmong(given.concepts, own),
    misconception: belief === undefined ? undefined : { id: known?.id, belief },
    transfer,
    bars,
  };
}
