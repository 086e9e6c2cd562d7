import { functionsIn } from "./docstrings";
import {
  commonName,
  hasWords,
  labelOf,
  namesFile,
  namesFunction,
  numberIn,
  otherFiles,
  sheetIn,
  stemOf,
} from "./mentions";
import { isDetail, isExercise, lineage, sectionsOf, topicOf, type Section } from "./sections";
import {
  exerciseWord,
  housekeeping,
  rulesHeading,
  sheetWord,
  solutionHeading,
  spaced,
  statesRule,
} from "./taskWords";

/** The file whose task is wanted. */
export interface WorkFile {
  /** With forward slashes, from the project's folder. */
  path: string;
  text: string;
  language: string;
  /** The caret's line, counted from 1. */
  line?: number;
}

export interface Part {
  text: string;
  /** The heading that it was found under, unless it is the whole document. */
  heading?: string;
  /** Whether the document names this file's work, only other work, or none. */
  about: "this" | "other" | "unknown";
}

const mostSections = 1_000;
const fileToWrite = /(?:^In|\bwrite|\bcreate)(?: (?:the|a|file|program|called|named))* \S+/i;

/** The part of a document that sets the work for a file, without install notes or solutions. */
export function relevantPart(document: string, file: WorkFile): Part {
  const [name = "", ...folders] = file.path.split("/").toReversed();
  const sections = sectionsOf(document)
    .slice(0, mostSections)
    .filter((section) => !isLeftOut(section, name));
  const stem = stemOf(name);
  const functions = functionsIn(file.text, file.language)
    .map((it) => it.name)
    .filter((it) => it.length > 2 && !commonName.test(spaced(it)));
  const isNarrow = (section: Section): boolean =>
    sections.some((other) => other.heading !== "" && !isRelated(section, other));
  const narrowest = (found: Section[]): Section[] =>
    found.some(isNarrow) ? found.filter(isNarrow) : found;

  const byFile = narrowest(sections.filter(({ heading }) => namesFile(heading, name)));
  const inText = narrowest(sections.filter(({ text }) => namesFile(text, name)));
  const alone = inText.filter(({ text }) => otherFiles(text, name).length === 0);
  const byFunction = functions.flatMap((it) => {
    const titled = sections.filter(({ heading }) => hasWords(heading, it));
    const mentions = narrowest(sections.filter(({ text }) => namesFunction(text, it)));
    return titled.length > 0 ? narrowest(titled) : mentions.slice(0, 1);
  });
  // The surest sign comes first. One that fits the whole document leaves the choice to the next.
  const signs = [
    byFile,
    titledAs(stem, sections, folders),
    [...(alone.length > 0 ? alone : inText).slice(0, 1), ...byFunction],
    ...folders.slice(0, 3).map((folder) => titledAs(folder, sections, [])),
  ];
  const narrowed = signs.map((found) => found.map(exerciseOf).filter(isNarrow));
  const chosen = narrowed.find((found) => found.length > 0);
  // Unless a heading says otherwise, "Work in shapes.py" and "Part 2" are about one whole program.
  const isInExercise = (section: Section): boolean =>
    lineage(section).some((it) => isNarrow(it) && (isSeparate(it) || /^\d/.test(it.heading)));
  const isOneProgram =
    chosen === narrowed[2] &&
    (alone.slice(0, 1).some((it) => !isInExercise(it)) || chosen?.every(isPart));
  const part = isOneProgram
    ? undefined
    : chosen && withoutRivals(sections, chosen, name, [stem, ...functions, ...folders]);
  const isForOtherFile = (section: Section): boolean =>
    isNarrow(section) && !inText.includes(section) && otherFiles(section.text, name).length > 0;
  const whole = isOneProgram
    ? sections.filter((it) => !lineage(it).some(isForOtherFile))
    : sections;
  const text = joined(part ?? whole);
  const item = listItemFor(text, name, functions);
  if (item) return { text: item, about: "this" };
  if (part) return { text, heading: chosen?.[0]?.heading, about: "this" };
  if (signs.some((found) => found.length > 0)) return { text, about: "this" };
  const exercises = sections.filter(isSeparate).filter(isNarrow);
  const isForOthers = exercises.length > 1 || otherFiles(text, name).length > 1;
  return { text, about: isForOthers ? "other" : "unknown" };
}

function isLeftOut(section: Section, name: string): boolean {
  const line = lineage(section);
  if (line.some((it) => solutionHeading.test(topicOf(it)))) return true;
  // A course may have an exercise on grading, or set the work under "Getting started".
  const isWork = (it: Section): boolean =>
    isExercise(it) ||
    namesFile(it.heading, name) ||
    topicOf(it) === spaced(stemOf(name)) ||
    (topicOf(it) === "getting started" && /\b(?:write|implement|fill in)\b/i.test(it.text));
  const nearest = line.find((it) => isWork(it) || housekeeping.test(topicOf(it)));
  return nearest !== undefined && !isWork(nearest);
}

function isPart({ heading }: Section): boolean {
  return /^(?:part|step) /i.test(heading);
}

function isSeparate(section: Section): boolean {
  return isExercise(section) && !isPart(section);
}

function isRelated(one: Section, other: Section): boolean {
  return lineage(one).includes(other) || lineage(other).includes(one);
}

/** The sections whose heading has the words of a file's or folder's name, or else its number. */
function titledAs(name: string, sections: Section[], folders: string[]): Section[] {
  const [number, sheet] = [numberIn(name), sheetIn(name)];
  const words = spaced(name)
    .replace(new RegExp(`^(?:(?:${exerciseWord}|${sheetWord}|e)? ?\\d+ ?)+`, "u"), "")
    .trim();
  const byWords = sections.filter(({ heading }) => hasWords(heading, words));
  const exact = byWords.filter(({ heading }) => spaced(heading).endsWith(words));
  const shortest = (exact.length > 0 ? exact : byWords)
    .toSorted((one, other) => one.heading.length - other.heading.length)
    .slice(0, 1);
  const numbered = (wanted: string | undefined): Section[] =>
    sections.filter(({ heading }) => wanted && labelOf(heading) === wanted);
  const candidates = [number, number?.replace(/ [a-z]$/, ""), number?.split(" ").at(-1)];
  const byNumber = candidates.map(numbered).find((found) => found.length > 0) ?? [];
  // Each week may have its own "Exercise 2".
  const week = [name, ...folders].map(sheetIn).find(Boolean);
  const inWeek = byNumber.filter((section) =>
    lineage(section).some(({ heading }) => week && sheetIn(heading) === week),
  );
  const bySheet = number ? [] : sections.filter((it) => sheet && sheetIn(it.heading) === sheet);
  const both = byNumber.filter((section) => byWords.includes(section));
  const ranked = [both, shortest, inWeek, byNumber.filter(isExercise), byNumber, bySheet];
  return ranked.find((found) => found.length > 0)?.slice(0, 1) ?? [];
}

/** An example or a list of requirements stands for the exercise that it is under. */
function exerciseOf(section: Section): Section {
  const owner = lineage(section).find((it) => !isDetail(it));
  return owner ?? section;
}

/** The chosen sections and the rules for all. Undefined when the document sets no other work. */
function withoutRivals(
  sections: Section[],
  chosen: Section[],
  name: string,
  ownNames: string[],
): Section[] | undefined {
  const isTitled = chosen.some(({ heading }) => ownNames.some((it) => hasWords(heading, it)));
  const isRival = (section: Section): boolean => {
    if (chosen.some((it) => isRelated(it, section))) return false;
    if (isDetail(section) || rulesHeading.test(topicOf(section))) return false;
    const isPeer = chosen.some(({ parent }) => parent === section.parent);
    const looksLikeWork = isTitled || /^\d/.test(section.heading) || /`\w+\(/.test(section.text);
    return (
      isExercise(section) || otherFiles(section.text, name).length > 0 || (isPeer && looksLikeWork)
    );
  };
  const rivals = sections.filter(isRival);
  if (rivals.length === 0) return undefined;

  // Where all headings look alike, an example belongs to the exercise before it.
  const owners = new Map<Section, Section>();
  const lastBelow = new Map<Section | undefined, Section>();
  for (const section of sections) {
    const isRules = rulesHeading.test(topicOf(section));
    const before = lastBelow.get(section.parent);
    const isForAll = isRules && section === sections.at(-1);
    if (!isDetail(section) && !isRules) lastBelow.set(section.parent, section);
    else if (before && !isForAll) owners.set(section, before);
  }
  return sections.flatMap((section) => {
    const line = lineage(section).map((it) => owners.get(it) ?? it);
    if (line.some((it) => chosen.includes(it))) return section;
    if (line.some((it) => rivals.includes(it))) return [];
    if (rulesHeading.test(topicOf(section))) return section;
    if (!chosen.some((it) => lineage(it).includes(section))) return [];
    return { ...section, text: section.text.split("\n\n").filter(statesRule).join("\n\n") };
  });
}

function joined(sections: Section[]): string {
  return sections
    .map(({ text }) => text.trimEnd())
    .join("\n\n")
    .replace(/\n\s*\n/g, "\n\n")
    .trim();
}

/** Where a list or a table has an item for each file, the text without the other files' items. */
function listItemFor(text: string, name: string, functions: string[]): string | undefined {
  const items = text.split(/\n(?=[-*+] |\d+[.)] |\||#|(?<=\n\n)(?!```)\S)/);
  const subjectOf = (item: string): string =>
    /^[-*+|\d`]/.test(item) ? item.slice(0, 50) : (fileToWrite.exec(item)?.[0] ?? "");
  const isOwn = (item: string): boolean => namesFile(subjectOf(item), name);
  const isOther = (item: string): boolean =>
    !namesFile(item, name) && otherFiles(subjectOf(item), name).length > 0;
  if (items.some(isOwn) && items.some(isOther))
    return items
      .filter((item) => !isOther(item))
      .join("\n")
      .trim();

  // Otherwise the numbers may be the steps of one exercise.
  if (!/\b(?:exercises|problems|problem set|questions|tasks|programs)\b/i.test(text))
    return undefined;
  const numbered = items.filter((item) => /^\d+[.)] /.test(item));
  const byNumber = numbered.filter((item) => /\d+/.exec(item)?.[0] === numberIn(stemOf(name)));
  const byFunction = numbered.filter((item) => functions.some((it) => namesFunction(item, it)));
  const own = byNumber.length === 1 ? byNumber : byFunction;
  if (own.length === 0) return undefined;
  return items
    .filter((item) => own.includes(item) || !numbered.includes(item))
    .join("\n")
    .trim();
}
