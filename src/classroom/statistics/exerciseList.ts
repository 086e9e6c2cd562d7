import type { JournalEvent } from "../../learning/events";
import { clip } from "../../tutor/text/clip";
import { addTo } from "../learnerNames";
import { maskPrivate } from "../sharing/masks";
import { differsByTypo, sharedWords, taskIdentity, wordsOfTask } from "../taskIdentity";
import { groupsOf } from "./tally";

/** What one session says of its task. `ExerciseList` then gives one key and title to all that belong together. */
export interface Exercise {
  key: string;
  /** Names it in the exports, so it is cut to fit a column. */
  title: string;
  /** Names it on the page, where a cut title reads badly. */
  heading?: string;
  /** The lesson's id. Without one of its own, that is its objective. */
  lesson?: string;
  /** The teacher's name for it. */
  name?: string;
  /** It is from the library, where an id stands for the exercise in every language. */
  isPractice: boolean;
  /** The course or the library set the task, so no learner worded it. */
  isSet: boolean;
  /** The identity of the task's text. */
  task?: string;
  text: string;
  file: string;
  /** The entries of the course file that matched. */
  patterns: string[];
  isReworded?: boolean;
}

const longestTitle = 70;
const longestHeading = 160;
/** Comparing every wording with every other would be slow where each learner words their own. */
const mostCompared = 200;

/** Undefined when the learner explored with no task. */
export function exerciseOf(events: readonly JournalEvent[]): Exercise | undefined {
  const lesson = events.findLast((event) => event.type === "lesson")?.lesson;
  const given = events.findLast((event) => event.type === "task");
  if (!lesson && !given) return undefined;
  const course = events.findLast((event) => event.type === "course");
  const ownId = lesson?.id === lesson?.title ? undefined : lesson?.id;
  // The first release did not note whether the id was the course's.
  const name = course?.entry ? course.entry.name : course && ownId;
  const text = maskPrivate(given?.text ?? "");
  const task = given && taskIdentity(given.text);
  const path = events.find((event) => event.type === "started")?.file.path ?? "";
  return {
    key: lesson ? `lesson ${lesson.id}` : `task ${task}`,
    title: oneLine(name ?? lesson?.title ?? text, name ? Infinity : longestTitle),
    heading: name ? undefined : headingOf(lesson?.title ?? text),
    lesson: lesson?.id,
    name,
    isPractice: ownId !== undefined && name === undefined,
    isSet: given?.source === "set",
    task,
    text,
    file: path.split(/[\\/]/).at(-1) ?? "",
    patterns: course?.entry?.patterns ?? [],
  };
}

function oneLine(text: string, longest: number): string {
  return clip(text.replace(/\s+/g, " ").trim(), longest);
}

/** The first sentence, or Markdown heading, of a text that makes a poor title. */
function headingOf(text: string): string | undefined {
  const start = text.trimStart().slice(0, 10 * longestHeading);
  const marked = /^#+ +(.+)/.exec(start)?.[1];
  if (marked) return oneLine(marked, longestHeading);
  const whole = oneLine(start, longestHeading);
  if (whole.length <= longestTitle) return undefined;
  // Neither "1." nor "e.g." ends a sentence.
  return /^.{10,}?[\p{L})]{2}[.?!](?= \p{Lu})/u.exec(whole)?.[0].replace(/\.$/, "") ?? whole;
}

interface Wording {
  exercise: Exercise;
  words: string[];
  sessions: number;
  /** When it was first seen. */
  since: number;
}

/** Decides which sessions are on one exercise. Where that is in doubt, they stay apart. */
export class ExerciseList {
  private readonly wordings = new Map<string, Wording>();

  /** Sessions that say the same come to share one object, which `settle` then updates. */
  add<Session extends { exercise?: Exercise; lastAt: number }>(session: Session): Session {
    const { exercise, lastAt } = session;
    if (!exercise) return session;
    const key = JSON.stringify(exercise);
    const known = this.wordings.get(key) ?? {
      exercise,
      words: wordsOfTask(exercise.text),
      sessions: 0,
      since: lastAt,
    };
    this.wordings.set(key, known);
    known.sessions++;
    known.since = Math.min(known.since, lastAt);
    session.exercise = known.exercise;
    return session;
  }

  settle(): void {
    const groups = this.groups();
    const latest = groups.map(latestOf);
    const titles = distinctTitles(latest);
    const alike = new Map(groupsOf(latest, ({ heading, title }) => heading ?? title));
    for (const [index, group] of groups.entries()) {
      const { isPractice, heading, text } = latestOf(group);
      const isReworded = !isPractice && new Set(group.map((it) => it.exercise.task)).size > 1;
      const settled = {
        key: `exercise ${index + 1}`,
        title: titles[index],
        heading: heading && alike.get(heading)?.length === 1 ? heading : undefined,
        text,
        isReworded,
      };
      for (const { exercise } of group) Object.assign(exercise, settled);
    }
  }

  private groups(): Wording[][] {
    const groups: Wording[][] = [];
    const near = new Map<string, Set<Wording[]>>();
    for (const wording of [...this.wordings.values()].toSorted((a, b) => b.sessions - a.sessions)) {
      const { lesson, task, file } = wording.exercise;
      const keys = [lesson && `lesson ${lesson}`, task && `task ${task}`, `file ${stemOf(file)}`];
      const found = keys
        .flatMap((key) => [...(near.get(key ?? "") ?? [])])
        .find(
          (group) =>
            group.some((other) => isSame(wording, other)) &&
            !group.some((other) => areApart(wording.exercise, other.exercise)),
        );
      const group = found ?? [];
      if (!found) groups.push(group);
      group.push(wording);
      for (const key of keys)
        if (key && (near.get(key)?.size ?? 0) < mostCompared) addTo(near, key, group);
    }
    return groups;
  }
}

function stemOf(file: string): string {
  return file.replace(/\.\w+$/, "").toLowerCase();
}

/** Undefined unless both came from a course's entries. An entry may be added in mid-week. */
function shareEntry(
  { patterns: one }: Exercise,
  { patterns: other }: Exercise,
): boolean | undefined {
  if (one.length === 0 || other.length === 0) return undefined;
  return one.every((it) => other.includes(it)) || other.every((it) => one.includes(it));
}

function areApart(one: Exercise, other: Exercise): boolean {
  if (one.isPractice || other.isPractice) return one.lesson !== other.lesson;
  const isOneEntry = shareEntry(one, other);
  if (isOneEntry === false) return one.name === undefined || one.name !== other.name;
  const lessonsDiffer = one.lesson && other.lesson && one.lesson !== other.lesson;
  return Boolean(lessonsDiffer) && !isOneEntry;
}

function isSame({ exercise: one, words }: Wording, { exercise: other, ...rest }: Wording): boolean {
  if (one.isPractice || other.isPractice) return one.lesson === other.lesson;
  if (one.task !== undefined && one.task === other.task) return true;
  const isOneEntry = shareEntry(one, other);
  if (stemOf(one.file) !== stemOf(other.file) || isOneEntry === false) return false;
  if (one.task === undefined || other.task === undefined)
    return one.lesson !== undefined && one.lesson === other.lesson;
  const isTeachersEdit =
    (isOneEntry && one.isSet && other.isSet) || (one.name !== undefined && one.name === other.name);
  return isTeachersEdit ? sharedWords(words, rest.words) >= 0.5 : differsByTypo(words, rest.words);
}

/** The newest wording is the corrected one. One that has lost its code is the last resort. */
function latestOf(group: Wording[]): Exercise {
  const rank = ({ exercise }: Wording): number =>
    Number(exercise.name !== undefined) * 4 +
    Number(exercise.lesson !== undefined) * 2 +
    Number(!exercise.text.includes("[code]"));
  return group.reduce((best, it) =>
    (rank(it) - rank(best) || it.since - best.since) > 0 ? it : best,
  ).exercise;
}

/** A title is a column's heading, so no two may be the same. */
function distinctTitles(exercises: Exercise[]): string[] {
  const marks: ((exercise: Exercise) => string | undefined)[] = [
    ({ file }) => file,
    ({ patterns }) => patterns.at(0),
    ({ text }) => oneLine(text, longestTitle),
  ];
  const alike = new Map<string, Set<Exercise>>();
  for (const exercise of exercises) addTo(alike, exercise.title.toLowerCase(), exercise);
  const titles = new Map<Exercise, string>();
  for (const set of alike.values()) {
    if (set.size === 1) continue;
    const group = [...set];
    const mark = marks.find((of) => new Set(group.map(of).filter(Boolean)).size === set.size);
    for (const [index, exercise] of group.entries())
      titles.set(exercise, `${exercise.title} (${mark?.(exercise) ?? `no. ${index + 1}`})`);
  }
  return exercises.map((exercise) => titles.get(exercise) ?? exercise.title);
}
