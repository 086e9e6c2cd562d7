import type { Finding } from "../results";
import type { Answer } from "./answersFile";
import { plainMaths, readQuantity, type Quantity } from "./quantity";
import { convert, unitIn } from "./units";

/** What a learner is told of a result whose form is at fault. None hints at the right value. */
const notes = {
  missing: "has no result yet. Write it on the same line, after the colon.",
  "no-number": "needs one number, such as 2.5, at the end of its line.",
  "no-unit": "needs a unit.",
  "unknown-unit": "has a unit that is not known here. Write its symbol, such as m/s or mol/L.",
  "other-unit": "has a unit of another kind than the question asks for.",
};
type Verdict = "right" | "wrong" | keyof typeof notes;

/** After a number, more arithmetic or a second guess makes it no result. */
const goesOn = /^[-+×*^√]|^(?:[/x,;]|and|to)? ?\(?-?\d|^[^(,]* [+×*x] ?\d|\bor\b/;
/** "8 atoms" is 8, but "2x" and "2 million" are not 2. */
const changesNumber =
  /^(?:[a-z]|\\?(?:sqrt|sin|cos|tan|ln|log|exp)|squared|cubed|hundred|thousand|[mb]illion)(?!\p{L})/u;

const longestLine = 500;
/** Keeps a result on the very edge of its tolerance from failing by a rounding error. */
const slack = 1e-9;

/** Compares the results after a worksheet's labels with the answers. Nothing is run. */
export function markWorksheet(sheet: string, answers: readonly Answer[]): Finding {
  const lines = sheet
    .split("\n")
    .filter((line) => line.length <= longestLine)
    .map((line) => plainMaths(line).replace(/^(?:[#>*+-]+ |\d+[.)] )+/, ""));
  const faulty = answers.flatMap((answer) => {
    const given = resultAfter(answer.label, lines);
    const verdicts = answer.accepted.map((right) => judge(given, plainMaths(right), answer));
    return verdicts.includes("right") ? [] : [{ ...answer, given, verdict: verdicts[0] }];
  });
  const counts = { passed: answers.length - faulty.length, total: answers.length };
  const remarks = faulty.flatMap(({ label, verdict = "wrong" }) =>
    verdict === "wrong" || verdict === "right" ? [] : `“${label}” ${notes[verdict]}`,
  );
  return {
    outcome: faulty.length === 0 ? "passed" : "failed",
    counts,
    output: [`${counts.passed} of ${counts.total} results are right.`, ...remarks].join("\n"),
    failures: faulty.map(({ label, given }) => ({
      id: label,
      input: label,
      inputKind: "result",
      actual: given,
    })),
    hidden: faulty
      .flatMap(({ accepted }) => accepted)
      .flatMap((right) => [right, /^-?[\d.]+(?= )/.exec(right)?.[0] ?? right]),
  };
}

/** The last one counts, and of a line of working, what follows its last equals sign. */
function resultAfter(label: string, lines: readonly string[]): string {
  const name = plainMaths(label).toLowerCase();
  const results = lines.flatMap((line) => {
    const after = line.toLowerCase().startsWith(name) ? line.slice(name.length) : "";
    if (!/^ ?[:=]/.test(after)) return [];
    // A formula in brackets, such as "(c = n/V)", is a remark on the result.
    const working = after.replace(/^ ?:|\([^()=]*=[^()]*\)/g, "");
    return (working.split(/[=≈~]/).at(-1) ?? "").trim();
  });
  return results.findLast(Boolean)?.replace(/^(?:about|approx\w*\.?|roughly) /i, "") ?? "";
}

function judge(given: string, right: string, answer: Answer): Verdict {
  if (given === "") return "missing";
  const expected = readQuantity(right);
  if (!expected) return bare(given) === bare(right) ? "right" : "wrong";
  const found = readQuantity(given);
  if (!found || goesOn.test(found.rest)) return "no-number";
  const values = inUnitOf(expected, found, answer.needsUnit);
  if (typeof values === "string") return values;
  const [target = NaN] = expected.values;
  const margin = marginOf(answer.tolerance, expected) + slack * Math.abs(target);
  return values.some((value) => Math.abs(value - target) <= margin) ? "right" : "wrong";
}

function inUnitOf(expected: Quantity, found: Quantity, needsUnit: boolean): number[] | Verdict {
  if (found.rest === "") return expected.rest !== "" && needsUnit ? "no-unit" : found.values;
  const [from, to] = [unitIn(found.rest), unitIn(expected.rest)];
  if (expected.rest === "") {
    if (from !== undefined || found.rest === "%") return "other-unit";
    return changesNumber.test(found.rest) ? "no-number" : found.values;
  }
  // Things that are counted, such as visitors, are units too, but cannot be converted.
  if (to === undefined)
    return bare(found.rest) === bare(expected.rest) ? found.values : "other-unit";
  if (from === undefined) return "unknown-unit";
  const values = found.values.flatMap((value) => convert(value, from, to) ?? []);
  return values.length > 0 ? values : "other-unit";
}

/** How far a result may lie from the answer, in the answer's unit. */
function marginOf(tolerance: string, expected: Quantity): number {
  const { values: [amount = 0] = [], rest = "" } = readQuantity(plainMaths(tolerance)) ?? {};
  if (rest === "%") return (Math.abs(expected.values[0] ?? 0) * amount) / 100;
  const [from = "", to = ""] = [unitIn(rest), unitIn(expected.rest)];
  // As a difference, since a scale of temperature need not start at zero.
  return (convert(amount, from, to) ?? amount) - (convert(0, from, to) ?? 0);
}

/** Without capitals, an article, a plural, a full stop or a reason that follows. */
function bare(words: string): string {
  const [first = ""] = words.toLowerCase().split(/, | \(| because /);
  return first.replace(/^(?:the|an?) |[.!]$/g, "").replace(/(?<=\p{L}{3})s\b/gu, "");
}
