import { readYaml, type YamlMistake, type YamlReading } from "../yaml/readYaml";
import { withoutBrokenParts } from "./brokenParts";
import { ownIdsIn } from "./conceptEntries";
import { allowsModel, placeOfServer } from "./providers";
import { mayStopJournal, rulesAtStake, tightened, usualRules, type Rule } from "./rulesAtStake";
import {
  courseVersion,
  courseSchema,
  courseSchemaKnowing,
  taskSchema,
  type Course,
  type CourseTask,
} from "./schema";

export const maxCourseBytes = 200_000;
/** A few in each of 500 entries. A file with more is taken for no course file. */
const mostMistakes = 2_000;
export const unnamedCourse = "Your course";

export interface Mistake {
  /** Counted from 1. Absent when the file as a whole cannot be read. */
  line?: number;
  message: string;
  /** The `path` of the entry that it is in. It then touches no other file. */
  files?: string;
  /** The rules that it may hide, which stand at their strictest until it is corrected. */
  hides?: Rule[];
}

/** `course` holds all that is sound, under the rules that mistakes outside any entry tighten. */
export interface Reading {
  course: Course;
  mistakes: Mistake[];
}

/** Their text is in sentences, where a # is as likely to be meant as a comment is. */
const proseKey =
  /^(?:contact|keyHelp|task|objective|misconception|belief|correction|summary|transfer|explain|apply|retain)$/;
const options = { isCutShort, standIns: { version: courseVersion, name: unnamedCourse } };

/** For a file that cannot be read in parts. Its journal stops only if its text may be stopping it. */
export function strictestReading(found: Mistake[], source?: string, salvage?: unknown): Reading {
  const keepsJournal = source !== undefined && !mayStopJournal(source);
  const hides: Rule[] = keepsJournal ? [...usualRules] : [...usualRules, "journal"];
  const { name, contact } = (salvage ?? {}) as Record<string, unknown>;
  const course: Course = {
    version: courseVersion,
    name: courseSchema.shape.name.safeParse(name).data ?? unnamedCourse,
    contact: courseSchema.shape.contact.safeParse(contact).data,
  };
  return {
    mistakes: found.map(({ line, message }) => ({ line, message, hides })),
    course: tightened(course, hides),
  };
}

export function parseCourse(source: string): Reading {
  if (source.length > maxCourseBytes) {
    const message = `The file is over the limit of ${maxCourseBytes / 1000} kB. Shorten it.`;
    return strictestReading([{ message }]);
  }
  const whole = read(source);
  const parts = whole.unchecked === undefined ? withoutBrokenParts(source) : undefined;
  const { value, unchecked, mistakes } = parts ? read(parts.source) : whole;
  // A file with no key at all may have been cut short.
  const isEmpty = Object.keys(unchecked ?? {}).length === 0;
  // Aliases can multiply the text that has to be searched for hidden rules.
  const lost = mistakes.reduce((sum, { text = "" }) => sum + text.length, 0);
  if (!value || isEmpty || mistakes.length > mostMistakes || lost > 3 * maxCourseBytes)
    return strictestReading(whole.mistakes.slice(0, 10), source, unchecked);

  const broken = parts?.mistakes ?? [];
  const brokenPaths = new Set(broken.map(({ path }) => path?.join("/").toLowerCase()));
  const isEcho = ({ path }: YamlMistake): boolean =>
    [1, 2].some((depth) => brokenPaths.has(path?.slice(0, depth).join("/")));
  const found = [...broken, ...mistakes.filter((it) => !isEcho(it))];
  const { tasks: entries = [] } = unchecked as { tasks?: Entry[] };
  const weighed = found.map((mistake) => weigh(mistake, entries));
  const hidden = weighed.flatMap(({ files, hides = [] }) => (files ? [] : hides));
  const course = tightened(withHomelessRules(value, entries), [...new Set(hidden)]);
  const all = [...weighed, ...(hidden.includes("providers") ? [] : conflictsIn(course, source))];
  return { course, mistakes: all.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0)) };
}

/** Twice, since the file itself says which concepts its lessons may name. */
function read(source: string): YamlReading<Course> {
  const ownIds = ownIdsIn(readYaml(source, courseSchema).unchecked);
  return readYaml(source, courseSchemaKnowing(ownIds), options);
}

type Entry = Partial<CourseTask> | undefined;

function patternOf(entry: Entry): string | undefined {
  return taskSchema.shape.path.safeParse(entry?.path).data;
}

function weigh(mistake: YamlMistake, entries: Entry[]): Mistake {
  const { line, message, path: [top, place, key] = [] } = mistake;
  const hides = [...new Set(rulesAtStake(mistake))];
  // A second `path` is an entry that lost its dash, so the keys around it could be either's.
  const entry = top === "tasks" && key !== "path" ? entries[Number(place)] : undefined;
  const isOwn = hides.every((rule) => rule === "checks" || rule === "notYetTaught");
  const files = isOwn ? patternOf(entry) : undefined;
  if (key === "path" && patternOf(entries[Number(place)]) && entries[Number(place)]?.notYetTaught)
    hides.push("notYetTaught");
  return { line, message, files, hides: hides.length > 0 ? hides : undefined };
}

/** What an entry with no usable `path` leaves out is left out for every file. */
function withHomelessRules(course: Course, entries: Entry[]): Course {
  const homeless = entries.flatMap((entry) =>
    patternOf(entry) ? [] : (entry?.notYetTaught ?? []),
  );
  if (homeless.length === 0) return course;
  const notYetTaught = [...(course.help?.notYetTaught ?? []), ...homeless.filter(Boolean)];
  return { ...course, help: { ...course.help, notYetTaught } };
}

function conflictsIn({ model, providers }: Course, source: string): Mistake[] {
  if (!model || allowsModel(providers, placeOfServer(model))) return [];
  const line = source.split("\n").findIndex((it) => /^["']?model\b/i.test(it)) + 1;
  const message = `"providers" does not allow this model, so it is not suggested. Add ${model.server} to that list.`;
  return [{ line: line || undefined, message }];
}

function isCutShort(key: string, text: string, after: string): boolean {
  const isMidSentence = proseKey.test(key) && !/[.!?。]$/.test(text);
  return isMidSentence ? after.startsWith(" #") : /^ #\d/.test(after);
}
