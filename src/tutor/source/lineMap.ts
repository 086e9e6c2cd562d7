import { diffArrays } from "diff";

/** Counted from 1, both ends included. */
export interface LineRange {
  start: number;
  end: number;
}

/** Lines `from` up to `from + removed` of the old text became `added` lines at `to`. Counted from 0. */
export interface Hunk {
  from: number;
  removed: number;
  to: number;
  added: number;
}

/** Past this many differing lines, the middle counts as one rewrite, which keeps diffing quick. */
const maxEditLength = 400;

export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const { head, tail } = commonEnds(before, after);
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);

  const changes = diffArrays(removed, added, { maxEditLength });
  if (!changes) return [{ from: head, removed: removed.length, to: head, added: added.length }];
  const hunks: Hunk[] = [];
  let [from, to] = [head, head];
  let open: Hunk | undefined;
  for (const change of changes) {
    if (change.added || change.removed) {
      if (!open) hunks.push((open = { from, removed: 0, to, added: 0 }));
      open[change.added ? "added" : "removed"] += change.count;
    } else {
      open = undefined;
    }
    if (!change.added) from += change.count;
    if (!change.removed) to += change.count;
  }
  return hunks;
}

/** Where a range is after an edit, and whether its text changed. Undefined once it is deleted. */
export function followRange(
  before: string,
  after: string,
  range: LineRange,
): { range: LineRange; changed: boolean } | undefined {
  if (before === after) return { range, changed: false };
  const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
  const [oldBare, newBare] = [oldLines.map(withoutSpaces), newLines.map(withoutSpaces)];
  const hunks = hunksBetween(oldBare, newBare);
  const landed: number[] = [];
  for (let line = range.start - 1; line < range.end; line++) {
    const index = followLine(line, hunks, oldBare, newBare);
    if (index !== undefined) landed.push(index + 1);
  }
  if (landed.length === 0) return undefined;
  const moved = { start: Math.min(...landed), end: Math.max(...landed) };
  return { range: moved, changed: textOf(oldLines, range) !== textOf(newLines, moved) };
}

function followLine(
  line: number,
  hunks: Hunk[],
  before: string[],
  after: string[],
): number | undefined {
  const hunk = hunks.findLast(({ from }) => from <= line);
  if (!hunk) return line;
  const past = line - hunk.from - hunk.removed;
  if (past >= 0) return hunk.to + hunk.added + past;

  const text = before[line] ?? "";
  const movedTo = hunks.flatMap(({ to, added }) => {
    const offset = after.slice(to, to + added).indexOf(text);
    return offset < 0 || text === "" ? [] : [to + offset];
  });
  if (movedTo.length > 0) return movedTo[0];
  if (hunk.added === 0) return undefined;
  const likeness = after.slice(hunk.to, hunk.to + hunk.added).map((it) => sharedEnds(it, text));
  const best = likeness.reduce((most, shared) => Math.max(most, shared), 0);
  return hunk.to + (best > 2 ? likeness.indexOf(best) : Math.min(line - hunk.from, hunk.added - 1));
}

function sharedEnds(one: string, other: string): number {
  const { head, tail } = commonEnds(one, other);
  return head + tail;
}

function commonEnds(
  one: ArrayLike<string>,
  other: ArrayLike<string>,
): { head: number; tail: number } {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  while (head < shorter && one[head] === other[head]) head++;
  let tail = 0;
  while (tail < shorter - head && one[one.length - 1 - tail] === other[other.length - 1 - tail]) {
    tail++;
  }
  return { head, tail };
}

function withoutSpaces(line: string): string {
  return line.replace(/\s+/g, "");
}

function textOf(lines: string[], { start, end }: LineRange): string {
  return lines
    .slice(start - 1, end)
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join("\n");
}

/** The line, counted from 1, on which the change from `before` to `after` leaves off. */
export function editedLine(before: string, after: string): number {
  const { head, tail } = commonEnds(before, after);
  const typed = after.slice(head, after.length - tail).trimEnd();
  return after.slice(0, head + typed.length).split("\n").length;
}
