import type { Finding } from "./findings";
import type { VisibleCode } from "./visibleCode";
import type { Sentence } from "./sentences";
import { codeTokens } from "./tokens";

/** Control characters other than tabs and line breaks, direction overrides, and invisible tags. */
const control = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\u{e0000}-\u{e007f}]/u;
const linkPattern =
  /\b(?:[a-z]{2,12}:\/\/|www\.\w|(?:command|mailto|javascript|vscode):\w)[^\s`'"]*|\]\([^)\s]*[:/][^)\s]*\)|<(?:a|img|script|iframe|pre|code)\b[^>]*>/gi;

export function hasControlCharacters(text: string): boolean {
  return control.test(text);
}

/** Faults of shape, which do not depend on the fix. */
export function formFindings(
  text: string,
  said: readonly Sentence[],
  visible: VisibleCode,
): Finding[] {
  const found: Finding[] = [];
  if (!/[\p{L}\p{N}]/u.test(text)) found.push("empty");
  if (/```|~~~/.test(text) || spansLines(text)) found.push("codeBlock");
  if (links(text).some((link) => !link.quoted || !visible.shows(codeTokens(link.text)))) {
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
      (part.match(linkPattern) ?? []).map((link) => ({ text: link, quoted: index % 2 === 1 })),
    );
}

/** Whether there are several lines of code, even with no fence around them. */
function spansLines(text: string): boolean {
  const endsOfCode = text.split("\n").filter((line) => /[;{}] ?$/.test(line));
  const statements = text
    .split("\n")
    .filter((line) => /^ ?[\w.[\]]+(?: ?[-+*/]?= ?\S|\(.*\) ?$)/.test(line));
  const inBackticks = text.split("`").filter((_, at, all) => at % 2 === 1 && at < all.length - 1);
  return (
    endsOfCode.length > 1 ||
    statements.length > 1 ||
    inBackticks.some((code) => code.trim().includes("\n")) ||
    /^ ?(?:if|elif|else|for|while|def|class|try|with)\b.*: ?\n \S/m.test(text)
  );
}
