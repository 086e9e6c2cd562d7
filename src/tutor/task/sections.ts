import {
  detailHeading,
  exerciseWord,
  housekeeping,
  sheetWord,
  solutionHeading,
  spaced,
} from "./taskWords";

/** A heading, and the text as far as the next one. */
export interface Section {
  /** Without its marks. Empty for what comes before the first heading. */
  heading: string;
  level: number;
  /** With its heading, as Markdown. */
  text: string;
  parent?: Section;
}

interface Heading {
  heading: string;
  level: number;
  /** As it is shown. */
  line: string;
}

/** Headings that only their words give away rank below all that are marked. */
const unmarked = { sheet: 7, exercise: 8, detail: 9 };
const rule = /^([=\-~^*+#"])\1{2,}\s*$/;
const fence = /^\s*(`{3,}|~{3,})[^`]*$/;
const numbered = (word: string): RegExp =>
  new RegExp(`^${word} ?#?\\d[\\d.]{0,6}[a-z]?(?:$|\\s*[:.)(–—-]|\\s+(?=\\S))`, "iu");
const [exerciseLabel, sheetLabel] = [numbered(exerciseWord), numbered(sheetWord)];

/** Reads Markdown, reStructuredText and plain text alike, since a README's name may not tell. */
export function sectionsOf(document: string): Section[] {
  const lines = withoutClutter(document).split("\n");
  let current: Section = { heading: "", level: 0, text: "" };
  const sections = [current];
  const underlines = ["=", "-"];
  let openFence: string | undefined;
  for (let index = 0; index < lines.length; index++) {
    const [line = "", next = "", afterNext = ""] = lines.slice(index, index + 3);
    const isOverline = rule.test(line) && line === afterNext && isTitle(next, afterNext);
    if (openFence || (fence.test(line) && !isOverline)) {
      if (!openFence) openFence = fence.exec(line)?.[1];
      else if (line.trim().startsWith(openFence)) openFence = undefined;
      current.text += `${line}\n`;
      continue;
    }
    if (isOverline) continue;
    let found = markedHeading(line);
    if (!found && isTitle(line, next)) {
      const mark = next.charAt(0);
      if (!underlines.includes(mark)) underlines.push(mark);
      const level = Math.min(6, underlines.indexOf(mark) + 1);
      found = { heading: bare(line), level, line: `${"#".repeat(level)} ${line.trim()}` };
      index++;
    }
    found ??= unmarkedHeading(line, current);
    if (found) {
      let parent = current;
      while (parent.parent && parent.level >= found.level) parent = parent.parent;
      current = { heading: found.heading, level: found.level, text: "", parent };
      sections.push(current);
    }
    current.text += `${found?.line ?? line}\n`;
  }
  return sections;
}

/** The section itself, then those that it is part of, the nearest first. */
export function lineage(section: Section): Section[] {
  return section.parent ? [section, ...lineage(section.parent)] : [section];
}

/** A heading's words, without its number. */
export function topicOf({ heading }: Pick<Section, "heading">): string {
  return spaced(heading).replace(/^[\d ]+/, "");
}

export function isExercise({ heading }: Section): boolean {
  return exerciseLabel.test(heading) || sheetLabel.test(heading);
}

/** Examples, requirements and the like, which belong to an exercise and are none themselves. */
export function isDetail(section: Section): boolean {
  return detailHeading.test(topicOf(section)) && !isExercise(section);
}

function markedHeading(line: string): Heading | undefined {
  const [, marks, words] = /^(#{1,6})\s+(.*\p{L}.*|\d.*)/u.exec(line.slice(0, 300)) ?? [];
  return marks && words ? { heading: bare(words), level: marks.length, line } : undefined;
}

function isTitle(line: string, underline: string): boolean {
  const isLongEnough = /^[=-]/.test(underline) || underline.length >= line.trim().length;
  return rule.test(underline) && isLongEnough && /^ ?[\p{L}\d`*]/u.test(line) && !rule.test(line);
}

function unmarkedHeading(line: string, within: Section): Heading | undefined {
  if (!/^ {0,3}(?:\*\*|__)?[\p{L}\d]/u.test(line)) return undefined;
  const heading = bare(line.slice(0, 300));
  // "Exercise 1 showed that…" is a sentence.
  const isSentence = /^\S+ ?#?[\d.]*\d[a-z]?,? \p{Ll}/u.test(heading);
  if (!isSentence && exerciseLabel.test(heading))
    return { heading, level: unmarked.exercise, line };
  const hasMarks = lineage(within).some(({ level }) => level > 0 && level < unmarked.sheet);
  if (!isSentence && !hasMarks && sheetLabel.test(heading))
    return { heading, level: unmarked.sheet, line };
  if (/^(?:model |sample )?solution:/i.test(heading))
    return { heading: "Solution", level: unmarked.detail, line };
  if (heading.length > 40 || /^\d|[.,]$/.test(heading)) return undefined;
  const topic = topicOf({ heading });
  if (!hasMarks && housekeeping.test(topic)) return { heading, level: unmarked.exercise, line };
  const isKnown = detailHeading.test(topic) || (solutionHeading.test(topic) && !/\d/.test(topic));
  return isKnown ? { heading, level: unmarked.detail, line } : undefined;
}

function bare(heading: string): string {
  return heading.replace(/[*`]|^[^\p{L}\d]+|__$/gu, "").trim();
}

/** What a reader of the finished page does not see, or has to unfold to see a solution. */
function withoutClutter(document: string): string {
  return document
    .replaceAll("\u00A0", " ")
    .replace(/^---\n(?:\w+:.*\n(?:[ -] .*\n)*)+---\n/, "")
    .replace(/^<!--[^]*?(?:-->|$(?![^]))/gm, "")
    .replace(/<details\b[^]*?(?:<\/details>|$)/gi, (folded) =>
      /solution|answer|spoiler/i.test(folded.slice(0, 200)) ? "" : folded,
    )
    .replace(/\[?!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)(?:\]\([^)\n]{0,500}\))?/g, "")
    .replace(/\[([^\]\n]{1,200})\]\((?:https?:|#|\.{1,2}\/)[^)\n]{0,500}\)/g, "$1");
}
