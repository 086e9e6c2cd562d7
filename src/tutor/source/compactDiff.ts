import { clip } from "../text/clip";
import { hunksBetween } from "./lineMap";

const longestLine = 300;

export interface CompactDiff {
  /** Unified hunks without context: with the current code, they give back the previous code. */
  text: string;
  /** The first and last line of each change in the current code, counted from 1. */
  lines: number[];
}

export function compactDiff(before: string, after: string): CompactDiff {
  const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
  const hunks = hunksBetween(oldLines, newLines);
  const text = hunks.flatMap(({ from, removed, to, added }) => [
    `@@ -${from + 1},${removed} +${to + 1},${added} @@`,
    ...oldLines.slice(from, from + removed).map((line) => `-${clip(line, longestLine)}`),
    ...newLines.slice(to, to + added).map((line) => `+${clip(line, longestLine)}`),
  ]);
  const lines = hunks.flatMap(({ to, added }) => [to + 1, to + Math.max(1, added)]);
  return { text: text.join("\n"), lines };
}
