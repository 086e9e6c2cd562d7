import { diffArrays } from "diff";
import type { Anchor } from "../../tutor/state/events";
import { clip } from "../../tutor/text/clip";

/** The lines around a question when it was asked, and the same place in the finished work. */
export interface Bug {
  before: string;
  after: string;
}

const contextLines = 4;
const mostLines = 30;
const longestLine = 200;
/** Past this many changed lines it is another program, and no fix can be pointed to. */
const mostEdits = 200;

/** Undefined when nothing changed there, since then there is no fix to recall. */
export function bugBetween(
  anchor: Pick<Anchor, "start" | "end">,
  code: string,
  fixed: string,
): Bug | undefined {
  if (code === fixed) return undefined;
  const lines = code.split("\n");
  const from = Math.max(0, anchor.start - 1 - contextLines);
  const to = Math.min(anchor.end + contextLines, from + mostLines, lines.length);
  const changes = diffArrays(lines, fixed.split("\n"), { maxEditLength: mostEdits });

  const kept: string[] = [];
  let line = 0;
  let replacesLineBefore = false;
  for (const { added, removed, value } of changes ?? []) {
    if (added) {
      const inside = replacesLineBefore ? line > from : line >= from;
      if (inside) kept.push(...value);
      continue;
    }
    if (line >= to) break;
    if (!removed) kept.push(...value.slice(Math.max(0, from - line), to - line));
    line += value.length;
    replacesLineBefore = removed;
    if (!removed && line > to) break;
  }
  const bug = { before: excerpt(lines.slice(from, to)), after: excerpt(kept) };
  return bug.before === "" || bug.after === "" || bug.before === bug.after ? undefined : bug;
}

/** For a fix that is not where the question pointed, or a question that pointed nowhere. */
export function firstChange(code: string, fixed: string): Bug | undefined {
  const [lines, fixedLines] = [code.split("\n"), fixed.split("\n")];
  const line = lines.findIndex((text, index) => text !== fixedLines[index]) + 1 || lines.length;
  return bugBetween({ start: line, end: line }, code, fixed);
}

/** Whether two excerpts, which may be cut around different lines, show one change. */
export function isSameFix(one: Bug, other: Bug): boolean {
  const [mine, theirs] = [editsIn(one), editsIn(other)];
  return mine.every((edit) => theirs.includes(edit)) || theirs.every((edit) => mine.includes(edit));
}

function editsIn({ before, after }: Bug): string[] {
  return diffArrays(before.split("\n"), after.split("\n")).flatMap(({ added, removed, value }) =>
    added || removed ? value.map((line) => `${added ? "+" : "-"}${line}`) : [],
  );
}

function excerpt(lines: string[]): string {
  return lines
    .slice(0, mostLines * 2)
    .map((line) => clip(line.trimEnd(), longestLine))
    .join("\n")
    .replace(/^\n+|\n+$/g, "");
}
