import { limits } from "../tutor/limits";
import { hash } from "../tutor/source/hash";
import { withPlainPlaceholders } from "../tutor/source/secrets";
import { maskPrivate } from "./sharing/masks";

const mark = / \[task (\w{1,8}\.\w{1,8})\]$/;

/** The same for one task however it is spaced or punctuated, with its code or without. */
export function taskIdentity(text: string): string {
  const marked = mark.exec(text)?.[1];
  if (marked) return marked;
  const masked = withPlainPlaceholders(maskPrivate(text.slice(0, limits.task))).toLowerCase();
  return hash(wordsOfTask(masked).join(" ") || masked);
}

/** Tasks may differ only in their code, so one that has lost its code says which it was. */
export function markedAs(original: string, withoutCode: string): string {
  return `${withoutCode} [task ${taskIdentity(original)}]`;
}

export function wordsOfTask(text: string): string[] {
  const own = text.replace(mark, "").slice(0, limits.task).toLowerCase();
  return own.match(/[\p{L}\p{M}\p{N}]+|[+*/%<>=]|(?<!\p{L})-/gu) ?? [];
}

/** From 0 to 1. */
export function sharedWords(one: readonly string[], other: readonly string[]): number {
  const [first, second] = [new Set(one), new Set(other)];
  return [...first].filter((word) => second.has(word)).length / Math.max(first.size, second.size);
}

const mostTypos = 3;

/** Another number, or another word such as "odd" for "even", makes another task. */
export function differsByTypo(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) {
    // A space was lost, or a word was typed twice.
    const tidy = (words: readonly string[]): string =>
      words.filter((word, index) => word !== words[index - 1] || /\d/.test(word)).join("");
    return Math.abs(one.length - other.length) <= mostTypos && tidy(one) === tidy(other);
  }
  const pairs = one.map((word, index) => [word, other[index] ?? ""] as const);
  const changed = pairs.filter(([word, counterpart]) => word !== counterpart);
  return changed.length > 0 && changed.length <= mostTypos && changed.every((it) => isSlip(...it));
}

/** One letter is added, dropped or changed, or two have changed places. */
function isSlip(one: string, other: string): boolean {
  if (/[^\p{L}\p{M}]/u.test(one + other)) return false;
  let start = 0;
  while (one[start] === other[start]) start++;
  const [a, b] = [one.slice(start), other.slice(start)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  const longest = Math.max(one.length, other.length);
  const isChanged = a.slice(1) === b.slice(1) && longest > 4;
  return longest > 2 && (isSwap || isChanged || a.slice(1) === b || a === b.slice(1));
}
