import { allDifferences, formatDifferences, type FormatDifference } from "./formatDifferences";

const expectedLabel =
  /^\s*(?:[-+] )?(?:expected|wanted|correct)(?: (?:output|result|stdout))?:(.*)/i;
const actualLabel =
  /^\s*(?:[-+] )?(?:(?:but )?(?:got|was)|actual|received|obtained|your)(?: (?:output|result|stdout))?:(.*)/i;
/** What follows a comparison: a rule, a stack, the next test or a summary. */
const blockEnd =
  /^\s*(?:[-=*_]{4,}|at \S|(?:tests?|case|input|result|status)\b.{0,40}[:\d]|FAIL|PASS)/i;

const oneLine = [
  /expected:? ?<(?<expected>.*)> but was:? ?<(?<actual>.*)>/i,
  /expected(?: output)?:? ["'](?<expected>.*)["'],? (?:but )?(?:not|got|was|found|actual):? ["'](?<actual>.*)["']/i,
  /(?:AssertionError:|\bassert) ["'](?<actual>.*)["'] [!=]= ["'](?<expected>.*)["']/,
  /^(?:E +assert|(?:E +)?AssertionError:) (?<actual>.*) [!=]= (?<expected>.*)/,
];

interface Comparison {
  actual: string;
  expected: string;
}

/** Set when a run's output shows expected and actual text, and every pair differs in form alone. */
export function formatDifferencesShown(
  output: string,
  code: string,
): FormatDifference[] | undefined {
  const lines = output.split("\n");
  const comparisons = [...onOneLine(lines), ...inBlocks(lines)]
    // A grader may list the cases that pass, too.
    .filter(({ actual, expected }) => actual !== expected);
  return allDifferences(
    comparisons.map(({ actual, expected }) => ({
      // Runners cut long values short, and what they leave out may differ in any way.
      differsOnlyIn: /\.\.\.|\[\d+ chars\]/.test(actual)
        ? undefined
        : formatDifferences(actual, expected, code, (got, wanted) => got === wanted),
    })),
  );
}

function onOneLine(lines: readonly string[]): Comparison[] {
  return lines.flatMap((line) => {
    const start = line.slice(0, 400);
    const groups = oneLine.map((pattern) => pattern.exec(start)?.groups).find(Boolean);
    const { actual, expected } = groups ?? {};
    if (actual === undefined || expected === undefined) return [];
    return { actual: unescaped(actual), expected: unescaped(expected) };
  });
}

function inBlocks(lines: readonly string[]): Comparison[] {
  const expected = blocksUnder(expectedLabel, lines);
  const actual = blocksUnder(actualLabel, lines);
  return expected.map((text, index) => ({ expected: text, actual: actual[index] ?? "" }));
}

/** The text beside each such label, or else below it. */
function blocksUnder(label: RegExp, lines: readonly string[]): string[] {
  const ends = (line: string): boolean =>
    [expectedLabel, actualLabel, blockEnd].some((pattern) => pattern.test(line));
  return lines.flatMap((line, at) => {
    const beside = label.exec(line)?.[1]?.trim();
    if (beside === undefined || onOneLine([line]).length > 0) return [];
    const below = lines.slice(at + 1);
    const end = below.findIndex(ends);
    const text = beside || below.slice(0, end < 0 ? undefined : end).join("\n");
    const quoted = /^(["'])(.*)\1$/.exec(text.trim())?.[2];
    return quoted === undefined ? text.trim() : unescaped(quoted);
  });
}

function unescaped(text: string): string {
  return text.replace(/(?:\\r)?\\n/g, "\n").replaceAll("\\t", "\t");
}
