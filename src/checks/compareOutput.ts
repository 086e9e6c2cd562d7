import { runInNewContext } from "node:vm";

export const matchModes = ["lines", "words", "ending"] as const;
/** A case file's modes, and GitHub Classroom's. */
export type Match = (typeof matchModes)[number] | "exact" | "contains" | "regex";

const number = /-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/gi;
const patternMs = 1000;

/**
 * `lines` forgives only what a reader cannot see: line endings, spaces that end a line, blank lines
 * at the end, and how an accent is encoded. `words` also forgives all spacing. `ending` also
 * forgives whatever comes first, such as prompts.
 */
export function outputMatches(
  printed: string,
  expected: string,
  match: Match,
  tolerance?: number,
): boolean {
  const actual = tolerance === undefined ? printed : withNumbersOf(expected, printed, tolerance);
  if (match === "exact") return trimmed(actual) === trimmed(expected);
  if (match === "contains") return trimmed(actual).includes(trimmed(expected));
  if (match === "regex") return fitsPattern(trimmed(actual), trimmed(expected));
  if (match === "lines") return visible(actual) === visible(expected);
  const [got, wanted] = [words(actual), words(expected)];
  if (match === "words" || wanted === "" || got === wanted) return got === wanted;
  // "15", "-5" and "0.5" do not end with the answer "5".
  return got.endsWith(wanted) && /[\s:>=?]/.test(got.at(-wanted.length - 1) ?? "");
}

export function visible(text: string): string {
  const lines = text.normalize().split(/\r\n?|\n/);
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}

/** Respells each number that is close enough. They are paired from the end, as prompts come first. */
function withNumbersOf(expected: string, actual: string, tolerance: number): string {
  const wanted = expected.match(number) ?? [];
  let index = wanted.length - (actual.match(number)?.length ?? 0);
  return actual.replace(number, (got) => {
    const partner = wanted[index++] ?? got;
    // Subtraction rounds too: 1.1 - 1 is a little over 0.1.
    return Math.abs(Number(got) - Number(partner)) <= tolerance * (1 + 1e-9) ? partner : got;
  });
}

/** A pattern can take years on the wrong text, and only a script can be given a time limit. */
function fitsPattern(text: string, pattern: string): boolean {
  try {
    const values = { text, pattern };
    return runInNewContext("RegExp(pattern).test(text)", values, { timeout: patternMs }) === true;
  } catch {
    throw new Error("A test's regular expression is invalid or too slow. Tell your teacher.");
  }
}

function trimmed(text: string): string {
  return text.normalize().replaceAll("\r\n", "\n").trim();
}

function words(text: string): string {
  return text.normalize().trim().replace(/\s+/g, " ");
}
