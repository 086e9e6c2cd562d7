/** Where a credential stands in a text. */
export type Span = readonly [start: number, end: number];

/** The span of each match's group `value`. The pattern needs the flags `d` and `g`. */
export function valuesOf(
  text: string,
  pattern: RegExp,
  accept: (value: string, match: RegExpExecArray) => boolean = () => true,
): Span[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const span = match.indices?.groups?.value;
    const value = match.groups?.value ?? "";
    return span && !isStandIn(value) && accept(value, match) ? [span] : [];
  });
}

/** What is written where a credential will go, or was masked already. */
export function isStandIn(value: string): boolean {
  return /^$|^\[secret[\d-]*\]$|^(?:\$?\{.*\}|\$[A-Z_]+|\$[a-z_]+|<.*>|%\w+%|%s|%\(\w+\)s|[*.x?…]+)$|^(?:your|insert|enter|paste|put|replace)[ _-]|[ _-]here$/i.test(
    value,
  );
}

const toys = [
  /^(?:\p{L}\p{Ll}{0,13}|\p{Lu}{1,14})(?:[ _]\p{L}{1,10})?(?:\d|12(?:3|34|345|3456)?)?!?$/u,
  /^\p{L}\p{Ll}{1,9}\p{Lu}\p{Ll}{1,9}(?:123)?!?$/u,
  /^\p{Ll}{1,12}_?(?:\d\d|(?:19|20)\d\d)$/u,
  /^(?:my)?(?:p[a@4][s$5]{2}(?:w[o0]rd)?|s[e3]cr[e3]t|admin|test|demo|qwerty|abc|python|java)[\d\W_]{0,6}$/i,
  /^\d{1,9}$|^.{1,5}$/,
];

/** Such as `1234`, `python123`, `Secret1!` or `open sesame`: what an exercise has for a password. */
export function isToy(value: string): boolean {
  return toys.some((toy) => toy.test(value));
}

/** A cipher's key holds each letter once, in whatever order. */
export function isAlphabet(value: string): boolean {
  const holdsAll = (letters: RegExp): boolean => value.match(letters)?.length === 26;
  return new Set(value).size === value.length && (holdsAll(/[a-z]/g) || holdsAll(/[A-Z]/g));
}

/** Keys switch between letters and digits, or between cases, all the time. Names and words do not. */
export function looksRandom(value: string): boolean {
  const count = (pattern: RegExp): number => value.match(pattern)?.length ?? 0;
  const switches =
    count(/[A-Za-z](?=\d)|\d(?=[A-Za-z])/g) + count(/[a-z](?=[A-Z]{2}|[A-Z].[A-Z])/g);
  const inWords = value.match(/[A-Za-z][a-z]{3,}/g)?.join("").length ?? 0;
  const isHex = /^[\da-f-]+$/i.test(value);
  return (
    switches >= value.length / 8 && (isHex || inWords < value.length * 0.6) && !isAlphabet(value)
  );
}

/** The start of the line that this place is on, up to the place. */
export function lineBefore(text: string, index: number): string {
  const near = text.slice(Math.max(0, index - 200), index);
  return near.slice(near.lastIndexOf("\n") + 1);
}
