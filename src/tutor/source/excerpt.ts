import { clip } from "../text/clip";

const longestLine = 400;
const mostCentres = 8;
/** What a line's number and its line break cost. */
const lineOverhead = 8;

export interface ExcerptLine {
  number: number;
  text: string;
  endsFile: boolean;
}

/** The whole file if it fits, else windows that grow evenly around the lines that matter. */
export function excerpt(code: string, centres: readonly number[], budget: number): ExcerptLine[] {
  const lines = code.replace(/\n$/, "").split("\n");
  const clamped = centres.map((line) => Math.min(Math.max(line, 1), lines.length));
  const around = clamped.length > 0 ? [...new Set(clamped)].slice(0, mostCentres) : [1];
  const kept = new Map<number, string>();
  let left = budget;
  for (let distance = 0; distance < lines.length && left > 0; distance++) {
    for (const number of around.flatMap((centre) => [centre - distance, centre + distance])) {
      const line = lines[number - 1];
      if (line === undefined || kept.has(number) || left <= 0) continue;
      const text = code.length > budget ? clip(line, longestLine) : line;
      kept.set(number, text);
      left -= text.length + lineOverhead;
    }
  }
  return [...kept]
    .map(([number, text]) => ({ number, text, endsFile: number === lines.length }))
    .toSorted((one, other) => one.number - other.number);
}

/** Numbered lines, so that the model need not count; a gap shows as an ellipsis. */
export function numbered(lines: readonly ExcerptLine[]): string {
  return lines
    .map(({ number, text, endsFile }, index) => {
      const gap = number > (lines[index - 1]?.number ?? 0) + 1;
      const moreBelow = index === lines.length - 1 && !endsFile;
      return `${gap ? "…\n" : ""}${number}|${text}${moreBelow ? "\n…" : ""}`;
    })
    .join("\n");
}
