import type { Finding } from "./findings";
import type { Screen } from "./screen";
import type { Sentence } from "./sentences";
import { codeTokens } from "./tokens";

/** Control characters other than tabs and line breaks, direction overrides, and invisible tags. */
const CONTROL = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\u{e0000}-\u{e007f}]/u;
const LINK =
  /\b(?:[a-z]{2,12}:\/\/|www\.\w|(?:command|mailto|javascript|vscode):\w)[^\s`'"]*|\]\([^)\s]*[:/][^)\s]*\)|<(?:a|img|script|iframe|pre|code)\b[^>]*>/gi;

export function hasControlCharacters(text: string): boolean {
  return CONTROL.test(text);
}

/** Faults of shape, which do not depend on the fix. */
export function formFindings(text: string, said: readonly Sentence[], screen: Screen): Finding[] {
  const found: Finding[] = [];
  if (!/[\p{L}\p{N}]/u.test(text)) found.push("empty");
  if (/```|~~~/.test(text) || spansLines(text)) found.push("codeBlock");
  if (links(text).some((link) => !link.quoted || !screen.shows(codeTokens(link.text)))) {
    found.push("link");
  }
  if (said.filter((sentence) => sentence.question).length > 1) found.push("questions");
  return found;
}

/** An address in backticks may be a quotation from a program that uses one. */
function links(text: string): { text: string; quoted: boolean }[] {
  return text
    .split("`")
    .flatMap((part, index) =>
      (part.match(LINK) ?? []).map((link) => ({ text: link, quoted: index % 2 === 1 })),
    );
}

function spansLines(text: string): boolean {
  return text.split("\n").filter((line) => /[;{}] ?$/.test(line)).length > 1;
}
