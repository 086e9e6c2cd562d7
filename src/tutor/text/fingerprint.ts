import { syntaxOf, type Syntax } from "./syntax";
import { depthChange, tokenise, type Token } from "./tokens";

/** Equal for two texts that differ only in what a formatter would change. */
export function fingerprint(code: string, language: string): string {
  const syntax = syntaxOf(language);
  const tokens = tokenise(code, language);
  const parts: string[] = [];
  const indents: number[] = [];
  const groups: { isCall: boolean; commas: number }[] = [];
  let lineStart = "";

  for (const [index, token] of tokens.entries()) {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    if (token.indent !== undefined) lineStart = token.text;
    const startsStatement =
      token.indent !== undefined && groups.length === 0 && previous?.text !== "\\";
    if (startsStatement && token.kind !== "comment" && syntax.layout !== "free") {
      parts.push(`\n${syntax.layout === "indentation" ? level(indents, token.indent ?? "") : ""}`);
    }

    const change = depthChange(token);
    const group = groups.at(-1);
    if (change > 0) groups.push({ isCall: opensList(token, previous), commas: 0 });
    if (change < 0) groups.pop();

    if (token.text === "," && group) {
      // The comma of `(1,)` makes a tuple; other trailing commas are the formatter's.
      const trailing = next !== undefined && depthChange(next) < 0;
      if (trailing && (group.isCall || group.commas > 0)) continue;
      group.commas += 1;
    }
    if (syntax.optionalSemicolons && isOptionalSemicolon(token, previous, next, lineStart))
      continue;
    if (language === "shellscript" && token.spaced && !startsStatement) parts.push("␣");
    if (previous?.text === "return" && token.indent !== undefined) parts.push("\n");
    if (token.text !== "\\" || next?.indent === undefined)
      parts.push(canonical(token, syntax, startsStatement));
  }
  return hash(parts.join(" "));
}

function opensList(bracket: Token, previous: Token | undefined): boolean {
  if (bracket.text !== "(") return true;
  return previous?.kind === "word" && !["return", "in", "yield"].includes(previous.text);
}

function isOptionalSemicolon(
  token: Token,
  previous: Token | undefined,
  next: Token | undefined,
  lineStart: string,
): boolean {
  if (token.text !== ";") return false;
  const emptiesBody = previous?.text === ")" && ["if", "for", "while"].includes(lineStart);
  return !emptiesBody && (lineStart !== "for" || next?.indent !== undefined);
}

/** The nesting depth of a line, marked when it lines up with no enclosing block. */
function level(open: number[], indent: string): string {
  const width = indent.replaceAll("\t", "    ").length;
  let closed = false;
  while (width < (open.at(-1) ?? 0)) closed = open.pop() !== undefined;
  const deeper = width > (open.at(-1) ?? 0);
  if (deeper) open.push(width);
  return `${open.length}${closed && deeper ? "!" : ""}`;
}

function canonical({ kind, text, closed }: Token, syntax: Syntax, standsAlone: boolean): string {
  if (kind === "comment") return text.replace(/\s+/g, "");
  if (kind !== "string" || !closed) return text;
  // Formatters lay out a docstring, but never a string that the program uses.
  if (/^("""|''')/.test(text))
    return standsAlone ? text.slice(3, -3).replace(/\s+/g, " ").trim() : text.slice(3, -3);
  const swappable = syntax.eitherQuote && !text.startsWith("`");
  return swappable ? `"${text.slice(1, -1).replace(/\\(["'])/g, "$1")}"` : text;
}

/** Two independent 32-bit multiplicative hashes, so that remembered states stay small. */
export function hash(text: string): string {
  let [first, second] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ unit, 0x5bd1e995);
  }
  return `${(first >>> 0).toString(36)}.${(second >>> 0).toString(36)}`;
}
