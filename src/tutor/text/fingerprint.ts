import { syntaxOf, type Syntax } from "./syntax";
import { depthChange, tokenise, type Token } from "./tokens";

interface Group {
  bracket: string;
  isList: boolean;
  commas: number;
  /** The word before the bracket, such as `if` or `for`. */
  after: string | undefined;
}

const conditions = new Set(["if", "for", "while"]);
const goHeaders = new Set(["if", "for", "switch", "}"]);
/** After these a statement cannot end, and Go puts in no semicolon. */
const awaitsMore = /^(?:[^\p{L}\p{N}_$)\]}"'`]|else$)/u;
/** A line that starts with one of these carries on the line above, unless a semicolon parts them. */
const joinsLineAbove = /^[[(`]/;

/** Equal for two texts that differ only in what a formatter would change. */
export function fingerprint(code: string, language: string): string {
  const syntax = syntaxOf(language);
  const tokens = tokenise(code, language);
  const parts: string[] = [];
  const indents: string[] = [];
  const groups: Group[] = [];
  let closed: Group | undefined;
  let lineStart = "";

  for (const [index, token] of tokens.entries()) {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const startsLine = token.indent !== undefined && previous?.text !== "\\";
    if (startsLine && lineStart === "#" && syntax.lineComment === "//") parts.push("\n");
    if (startsLine) lineStart = token.text;
    const startsStatement = startsLine && groups.length === 0;
    if (startsStatement && token.kind !== "comment" && syntax.layout !== "free") {
      parts.push(`\n${syntax.layout === "indentation" ? level(indents, token.indent ?? "") : ""}`);
      if (language === "makefile" && token.indent?.startsWith("\t")) parts.push("\t");
    }
    if (startsLine && previous && breaksStatement(previous, token, groups.at(-1), language)) {
      parts.push("\n");
    }

    const group = groups.at(-1);
    const change = depthChange(token);
    if (change > 0) groups.push(groupOpenedBy(token, previous));
    if (change < 0) closed = groups.pop();

    if (token.text === "," && group) {
      // The comma of `(1,)` makes a tuple.
      const trailing = next !== undefined && depthChange(next) < 0;
      const optional = syntax.trailingCommasIn.includes(group.bracket);
      if (trailing && optional && (group.isList || group.commas > 0)) continue;
      group.commas += 1;
    }
    if (token.text === ";" && syntax.optionalSemicolons) {
      const endsCondition = previous?.text === ")" && conditions.has(closed?.after ?? "");
      const inGoHeader =
        language === "go" && goHeaders.has(lineStart) && next?.indent === undefined;
      const inHeader = group?.after === "for" || inGoHeader;
      const needed = previous?.text === "else" || joinsLineAbove.test(next?.text ?? "");
      if (!endsCondition && !inHeader && !needed) continue;
    }
    if (language === "shellscript" && token.spaced && !startsStatement) parts.push("␣");
    if (token.text !== "\\" || next?.indent === undefined)
      parts.push(canonical(token, syntax, startsStatement));
  }
  return hash(parts.join(" "));
}

function groupOpenedBy(bracket: Token, previous: Token | undefined): Group {
  const after = previous?.kind === "word" ? previous.text : undefined;
  const isCall = after !== undefined && !["return", "in", "yield"].includes(after);
  return { bracket: bracket.text, isList: bracket.text !== "(" || isCall, commas: 0, after };
}

/** Whether a line break ends a statement too early, in a language whose layout is otherwise free. */
function breaksStatement(
  previous: Token,
  token: Token,
  group: Group | undefined,
  language: string,
): boolean {
  if (previous.text === "return") return true;
  if (language !== "go" || previous.kind === "comment" || awaitsMore.test(previous.text))
    return false;
  const closesList = depthChange(token) < 0 && (group?.commas ?? 0) > 0 && group?.bracket === "(";
  return token.text === "{" || token.text === "else" || closesList;
}

/** The nesting depth of a line, marked when it lines up with no enclosing block. */
function level(open: string[], indent: string): string {
  const width = (spaces = ""): number => spaces.replaceAll("\t", "    ").length;
  let closed = false;
  while (width(indent) < width(open.at(-1))) closed = open.pop() !== undefined;
  // Tabs under spaces look aligned, and are an error all the same.
  const mixed = !indent.startsWith(open.at(-1) ?? "");
  const deeper = width(indent) > width(open.at(-1));
  if (deeper) open.push(indent);
  return `${open.length}${(closed && deeper) || mixed ? "!" : ""}`;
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
