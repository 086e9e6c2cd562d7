import { hash } from "./hash";
import { sourceTokens, type Token } from "./tokens";

/** Here a space beside a bracket or an operator means nothing. In CSS, R or a shell it may. */
const freelySpaced = /^(?:python|javascript|typescript|c|cpp|csharp|java|go|rust|dart|kotlin)$/;
const punctuation = /^[()[\]{},;]$/;
const operator = /^[-+*/%<>=&|^:]+$|^!==?$/;
/** In the other languages, these may open text that the lexer takes for code, such as a heredoc. */
const opensText = /^(?:<<[-~< ]?["'\w]|\[=*\[|[|>][-+]?\n|%[qQ]?[({[]|@["']|`|<(?:pre|textarea)\b)/;

/**
 * Equal for two texts that surely differ in layout alone: in blank lines, in space at the end of a
 * line, or in space that the language ignores. A needless look costs less than a missed revision,
 * so line breaks count, and so does every character of what the lexer may have misread.
 */
export function revisionKey(code: string, language: string): string {
  if (language === "markdown" || language === "makefile") return hash(code.trimEnd());
  const mayHoldMarkup = language.endsWith("script") && /<\/|\/>/.test(code);
  const isFree = freelySpaced.test(language) && !mayHoldMarkup;
  let kept = "";
  let end = 0;
  let previous: Token | undefined;
  let isExactLine = false;
  for (const token of sourceTokens(code, language)) {
    const gap = code.slice(end, token.start);
    if (previous?.text === "\\") kept += gap;
    else if (!previous || gap.includes("\n")) {
      kept += isFree && language !== "python" ? "\n" : `\n${gap.slice(gap.lastIndexOf("\n") + 1)}`;
      isExactLine = false;
    } else if (!isFree || isExactLine) kept += gap;
    else if (gap !== "" && !canTouch(previous, token, code)) kept += " ";

    if (mayBeMisread(token, code, language)) return hash(kept + code.slice(token.start).trimEnd());
    // A directive of C, or what may be a regular expression.
    isExactLine ||=
      token.text === "#" || (language.endsWith("script") && /^\/=?$/.test(token.text));
    kept += token.kind === "comment" || !token.closed ? token.text.trimEnd() : token.text;
    end = token.start + token.text.length;
    previous = token;
  }
  return hash(kept);
}

/** Whether two tokens stay two without a space between them. */
function canTouch(left: Token, right: Token, code: string): boolean {
  if (punctuation.test(left.text) || punctuation.test(right.text)) return true;
  const isInExponent = /[\d.][ep][-+]? *$/i.test(
    code.slice(Math.max(0, left.start - 2), right.start),
  );
  const isValue = ({ kind }: Token): boolean => kind === "word" || kind === "string";
  if (isInExponent) return false;
  return operator.test(left.text) ? isValue(right) : isValue(left) && operator.test(right.text);
}

/** Whether a string may begin here and end elsewhere than the lexer thinks. */
function mayBeMisread(
  { kind, text, start, closed }: Token,
  code: string,
  language: string,
): boolean {
  const quotesSpanLines = !freelySpaced.test(language) || language === "rust";
  if (quotesSpanLines && (!closed || text === "'")) return true;
  if (!freelySpaced.test(language) && opensText.test(code.slice(start, start + 12))) return true;
  if (kind !== "string") return false;
  const isRaw = language !== "python" && /[rR@#]/.test(code.charAt(start - 1));
  // As in f"{", ".join(names)}", where the second quote opens another string.
  const endsInsideBraces = text.lastIndexOf("{") > text.lastIndexOf("}");
  return isRaw || endsInsideBraces;
}
