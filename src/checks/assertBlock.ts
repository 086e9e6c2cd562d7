import { functionsIn } from "../tutor/task/docstrings";
import { normaliseText } from "../tutor/text/clip";
import { taskText } from "./projectFiles";
import type { CheckSubject } from "./subject";

const markerPattern = /^\s*(?:#+|\/\/+)[\s#/=*%-]*test(?:s|[\s_-]*cases?)[\s:#/=*-]*$/i;
/** At the start of a line, or called further along one that is no comment. */
const assertion = /^\s*(?:console\.)?assert\b|^(?!\s*(?:#|\/\/)).*\bassert(?:\.\w+){0,2}\(/;
const courseTest = /^(?:[\w.]+\.)?assert(?:\b|_\w+\()|^grader\.check\(/;
const definition = /^(?:export |async )*(?:def|class|function)\b|=>|\bfunction\b/;
const ownTest = /^(?:def|function) test/;
const anotherExercise = /^(?:def|class) |YOUR CODE HERE/m;

export interface AssertBlock {
  /** In the task's own text, or in the notebook cell below it. */
  place: "task" | "below";
  /** The line of the marker, or of the first assertion. Counted from 1. */
  line: number;
}

/** Assertions below a `#Test cases` comment or the file's functions, and a cell of tests. */
export function findAssertBlocks(subject: CheckSubject): AssertBlock[] {
  const texts = { task: taskText(subject), below: normaliseText(subject.notebook?.below ?? "") };
  return (["task", "below"] as const).flatMap((place) => {
    if (place === "below" && isTestCell(subject, texts.below)) return { place, line: 1 };
    const lines = texts[place].split("\n");
    const marker = lines.findIndex((line) => line.length < 200 && markerPattern.test(line));
    const asserts = marker >= 0 && lines.slice(marker).some((line) => assertion.test(line));
    const first = asserts ? marker : place === "task" ? firstOwnTest(subject, lines) : -1;
    return first >= 0 ? { place, line: first + 1 } : [];
  });
}

/** An assertion at the top level or in a test, on one of the file's functions. Others only guard the program. */
function firstOwnTest(subject: CheckSubject, lines: string[]): number {
  const names = new Set(functionsIn(lines.join("\n"), subject.language).map(({ name }) => name));
  let isInFunction = false;
  return lines.findIndex((line) => {
    if (/^[^\s#/)\]]/.test(line)) isInFunction = definition.test(line) && !ownTest.test(line);
    if (isInFunction || line.length > 400 || !assertion.test(line)) return false;
    return (line.match(/\w+(?=\()/g) ?? []).some((name) => names.has(name));
  });
}

/** Without the notebook's word for it, a cell of assertions counts unless it is another exercise. */
function isTestCell({ notebook }: CheckSubject, text: string): boolean {
  if (notebook?.graded) return true;
  const lines = text.split("\n");
  if (lines.some((line) => line.length < 200 && markerPattern.test(line))) return false;
  return lines.some((line) => courseTest.test(line)) && !anotherExercise.test(text);
}
