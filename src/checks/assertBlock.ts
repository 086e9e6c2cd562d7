import { normaliseText } from "../tutor/text/clip";
import { taskText } from "./projectFiles";
import type { CheckSubject } from "./subject";

const MARKER = /^\s*(?:#+|\/\/+)[\s#/=*%-]*test(?:s|[\s_-]*cases?)[\s:#/=*-]*$/i;
const ASSERTION = /^\s*(?:console\.)?assert\b/;

export interface AssertBlock {
  /** In the task's own text, or in the notebook cell below it. */
  place: "task" | "below";
  /** The marker's line, counted from 1. */
  line: number;
}

/** Where a `#Test cases` comment is followed by at least one assertion. */
export function findAssertBlocks(subject: CheckSubject): AssertBlock[] {
  const texts = { task: taskText(subject), below: normaliseText(subject.notebook?.below ?? "") };
  return (["task", "below"] as const).flatMap((place) => {
    const lines = texts[place].split("\n");
    const marker = lines.findIndex((line) => line.length < 200 && MARKER.test(line));
    const asserts = marker >= 0 && lines.slice(marker).some((line) => ASSERTION.test(line));
    return asserts ? { place, line: marker + 1 } : [];
  });
}
