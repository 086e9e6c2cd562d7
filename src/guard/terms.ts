import {
  counting,
  keywords,
  notions,
  operations,
  positions,
  tens,
  values,
} from "./lexicon/concepts";
import { split } from "./lexicon/phrases";
import { isNumber, isOperator, isWord } from "./tokens";

const endings = ["ing", "ed", "es", "e", "s"];

/** A rough stem: enough to match "rounded" with "rounds", and most endings in other languages. */
function stem(word: string): string {
  if (word.length < 4 || !isWord(word)) return word;
  const ending = endings.find((end) => word.endsWith(end) && word.length - end.length >= 3) ?? "";
  const root = word.endsWith("ss") ? word : word.slice(0, word.length - ending.length);
  const doubled =
    root.length > 3 && root.at(-1) === root.at(-2) && !"ls".includes(root.at(-1) ?? "");
  return (doubled ? root.slice(0, -1) : root).slice(0, 7);
}

const meanings: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({ ...operations, ...notions }).flatMap(([key, list]) =>
    split(list).map((phrase) => [phrase.split(" ").map(stem).join(" "), key.split(" ").map(stem)]),
  ),
);
/** Every opening of a phrase, so that a search stops at the first word that fits none. */
const openings: ReadonlySet<string> = new Set(
  [...meanings.keys()].flatMap((phrase) =>
    phrase.split(" ").map((_, at, words) => words.slice(0, at + 1).join(" ")),
  ),
);
const operationTerms: ReadonlySet<string> = new Set(Object.keys(operations).map(stem));
const positionTerms: ReadonlySet<string> = new Set(split(positions).map(stem));
const keywordTerms: ReadonlySet<string> = new Set(split(keywords).map(stem));
const valueTerms: ReadonlySet<string> = new Set(split(values).map(stem));
const numbers: ReadonlyMap<string, number> = new Map([
  ...counting
    .flatMap((list) => split(list).map((word, value) => [word, value] as const))
    .filter(([word]) => word !== "_"),
  ...split(tens).map((word, index) => [word, (index + 2) * 10] as const),
]);
const wordOperators: ReadonlyMap<string, string> = new Map([
  ["and", "&&"],
  ["or", "||"],
]);
const scales: ReadonlyMap<string, number> = new Map([
  ["hundred", 100],
  ["thousand", 1000],
]);

/** Whether a term names an operator or a mechanical edit, such as indenting. */
export function isOperation(term: string): boolean {
  return operationTerms.has(term) || isOperator(term);
}

export function isPosition(term: string): boolean {
  return positionTerms.has(term);
}

/** Whether a term is a keyword of some programming language. */
export function isKeyword(term: string): boolean {
  return keywordTerms.has(term);
}

/** Whether a term describes data, which a question may offer as an input. */
export function isValue(term: string): boolean {
  return isNumber(term) || valueTerms.has(term);
}

/** Turns numbers that are written in words into digits. */
export function withDigits(words: readonly string[]): string[] {
  const result: string[] = [];
  let value: number | undefined;
  words.forEach((word, index) => {
    const small = word === "one" && isPronoun(words, index) ? undefined : numbers.get(word);
    const scale = scales.get(word);
    if (value !== undefined && word === "and" && value % 100 === 0 && value > 0) {
      if (numbers.has(words[index + 1] ?? "")) return;
    }
    if (small === undefined && scale === undefined) {
      value = undefined;
      result.push(word);
      return;
    }
    const before = value ?? 0;
    const continues = before >= 20 && before % (small !== undefined && small < 10 ? 10 : 100) === 0;
    if (value !== undefined && (scale !== undefined || continues)) result.pop();
    if (scale === undefined) value = (continues ? before : 0) + (small ?? 0);
    else value = before - (before % 1000) + (before % 1000 || 1) * scale;
    result.push(String(value));
  });
  return result;
}

function isPronoun(words: readonly string[], index: number): boolean {
  return (
    /^(?:which|the|this|that|each|no|any|other|first|last|next|new|right|same)$/.test(
      words[index - 1] ?? "",
    ) || /^(?:of|another)$/.test(words[index + 1] ?? "")
  );
}

/** The lower-case words inside tokens: `maxLen` and `max_len` both give "max" and "len". */
export function wordsIn(tokens: readonly string[]): string[] {
  const words: string[] = [];
  for (const token of tokens) {
    const lower = token.toLowerCase();
    if (lower === token && !token.includes("_")) words.push(token);
    else
      words.push(
        ...(token
          .replace(/([a-z])([A-Z])/g, "$1_$2")
          .toLowerCase()
          .match(/[^_]+/g) ?? []),
      );
  }
  return words;
}

/**
 * What some words mean, in a form that is the same for code and prose: "high plus one" and
 * `high + 1` give the same terms. Prose leaves out its common words.
 */
export function terms(words: readonly string[], leaveOut?: RegExp): string[] {
  const stems = words.map(stem);
  const found: string[] = [];
  let plainFrom = 0;
  const addPlain = (to: number): void => {
    for (const word of withDigits(words.slice(plainFrom, to))) {
      if (isNumber(word) || isOperator(word)) found.push(word);
      else if (isWord(word) && !leaveOut?.test(word)) found.push(stem(word));
    }
  };
  for (let at = 0; at < stems.length; at++) {
    const phrase = longestPhrase(stems, at);
    if (!phrase) continue;
    addPlain(at);
    found.push(...phrase.meaning);
    plainFrom = phrase.end;
    at = phrase.end - 1;
  }
  addPlain(words.length);
  return found;
}

function longestPhrase(
  stems: readonly string[],
  start: number,
): { meaning: readonly string[]; end: number } | undefined {
  let longest;
  let phrase = stems[start] ?? "";
  for (let end = start + 1; end <= stems.length && openings.has(phrase); end++) {
    const meaning = meanings.get(phrase);
    if (meaning) longest = { meaning, end };
    phrase += ` ${stems[end]}`;
  }
  return longest;
}

export function codeTerms(tokens: readonly string[]): string[] {
  return terms(wordsIn(tokens).map((word) => wordOperators.get(word) ?? word));
}
