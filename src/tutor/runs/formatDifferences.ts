import type { CheckFailure } from "../completion/checkReport";

export type FormatDifference = NonNullable<CheckFailure["differsOnlyIn"]>[number];

const kindsOfDifference: FormatDifference[] = ["capitals", "spacing", "punctuation", "prompt"];
const fewestFirst = kindsOfDifference
  .reduce<FormatDifference[][]>(
    (sets, kind) => [...sets, ...sets.map((set) => [...set, kind])],
    [[]],
  )
  .toSorted((one, other) => one.length - other.length)
  .slice(1);
/** At the end of a word or a number, where it cannot be a decimal point. */
const punctuation = /(?<=[\p{L}\p{N})] ?)[.,:;!]+(?=\s|$)/gu;
const promptArgument = /\b(?:input|question|prompt|readLine)\(\s*f?(["'`])(.{1,200}?)\1/g;
/** A string that is printed on the line of a read, or on the line before it. */
const printedBeforeRead =
  /(?:print\w*\b!?|puts|write|cout)[ (<]*f?(["'])([^"'\n]{1,200})\1[^"'\n]{0,80}\n?[^"'\n]{0,80}?(?:scanf|cin\s*>>|getline|getchar|fgets|\.next\w*\(|read_?line|\.Scan|input\(\))/gi;
/** In an expected output there is no code to go by, only the wording. */
const request =
  /^(?:(?:please|enter|type|give|input|what|how|which)\b[^\n:?>]{0,80}[:?>] *)+\n?/gim;

const names: Record<FormatDifference, string> = {
  capitals: "capital letters",
  spacing: "spacing",
  punctuation: "punctuation",
  prompt: "a prompt for input",
};

/** What alone keeps an output from matching, when that is a matter of form. `code` has the prompts. */
export function formatDifferences(
  actual: string,
  expected: string,
  code: string,
  matches: (got: string, wanted: string) => boolean,
): FormatDifference[] | undefined {
  return fewestFirst.find((kinds) => {
    let texts = [actual, expected];
    if (kinds.includes("prompt")) {
      texts = texts.map((text) => withoutPrompts(text, code).replace(request, ""));
    }
    if (kinds.includes("capitals")) texts = texts.map((text) => text.toLowerCase());
    if (kinds.includes("punctuation")) texts = texts.map((text) => text.replace(punctuation, ""));
    if (kinds.includes("spacing")) texts = texts.map(withoutSpacing);
    const [got = "", wanted = ""] = texts;
    const isEmptied = wanted.trim() === "" && expected.trim() !== "";
    return !isEmptied && matches(got, wanted);
  });
}

/** All that differs, provided that each of these differs in form alone. */
export function allDifferences(
  failures: readonly Pick<CheckFailure, "differsOnlyIn">[],
): FormatDifference[] | undefined {
  const isFormAlone = failures.length > 0 && failures.every((it) => it.differsOnlyIn?.length);
  return isFormAlone ? [...new Set(failures.flatMap((it) => it.differsOnlyIn ?? []))] : undefined;
}

export function formatSentence(differences: readonly FormatDifference[]): string {
  const list = new Intl.ListFormat("en-GB").format(differences.map((it) => names[it]));
  return `The output differs only in ${list}.`;
}

/** "1 2" and "12" are different numbers, so one space stays between digits. */
function withoutSpacing(text: string): string {
  return text.replace(/\s+/g, " ").replace(/(?<!\d) | (?!\d)/g, "");
}

function withoutPrompts(output: string, code: string): string {
  const literals = [...code.matchAll(promptArgument), ...code.matchAll(printedBeforeRead)];
  let text = output.replaceAll("\r\n", "\n");
  for (const [, , literal = ""] of literals) {
    const parts = literal.replaceAll("\\n", "\n").split(/\$?\{[^}]*\}|%[ds]/);
    if (!/[\p{L}>?]/u.test(parts.join("")) || parts.length > 3) continue;
    const pattern = parts.map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
    text = text.replace(new RegExp(`${pattern.join("\\S{1,20}")}\\n?`, "g"), "");
  }
  return text;
}
