import { syntaxOf, type Syntax } from "./syntax";

export interface Token {
  kind: "word" | "string" | "comment" | "symbol";
  text: string;
  /** The white space before it, when it is the first token of its line. */
  indent: string | undefined;
  /** Whether white space stands before it. */
  spaced: boolean;
  /** False for a string that its line leaves open. */
  closed: boolean;
}

const lexeme =
  /[ \t\n\f]+|[\p{L}\p{N}_$]+|"""|'''|[=!]==|\+\+|--|&&|\|\||<<|[-=]>|\*\*|\/\/|\/\*|[-+*/%<>=!:]=|[^]/uy;

/** A rough, language-neutral lexer. It never fails, and takes linear time. */
export function tokenise(code: string, language: string): Token[] {
  const syntax = syntaxOf(language);
  const scanner = new RegExp(lexeme);
  const tokens: Token[] = [];
  let indent: string | undefined = "";
  for (let match = scanner.exec(code); match; match = scanner.exec(code)) {
    const [start] = match;
    if (/^[ \t\n\f]/.test(start)) {
      const lineBreak = start.lastIndexOf("\n");
      if (lineBreak >= 0 || match.index === 0) indent = start.slice(lineBreak + 1);
      continue;
    }
    const { kind, end, closed } = extent(code, match.index, start, syntax);
    const spaced = /[ \t]/.test(code.charAt(match.index - 1));
    tokens.push({ kind, text: code.slice(match.index, end), indent, spaced, closed });
    scanner.lastIndex = end;
    indent = undefined;
  }
  return tokens;
}

interface Extent {
  kind: Token["kind"];
  end: number;
  closed: boolean;
}

function extent(code: string, at: number, start: string, syntax: Syntax): Extent {
  const from = at + start.length;
  const upTo = (kind: Token["kind"], closer: string): Extent => {
    const found = code.indexOf(closer, from);
    return { kind, end: found < 0 ? code.length : found + closer.length, closed: found >= 0 };
  };
  if (start === syntax.lineComment) {
    const lineEnd = code.indexOf("\n", from);
    return { kind: "comment", end: lineEnd < 0 ? code.length : lineEnd, closed: true };
  }
  if (start === "/*" && syntax.lineComment === "//") return upTo("comment", "*/");
  if (start === '"""' || start === "'''") return upTo("string", start);
  if (start === "`" && syntax.optionalSemicolons) return upTo("string", start);
  if (start === '"' || start === "'") return quoted(code, from, start);
  return { kind: /^[\p{L}\p{N}_$]/u.test(start) ? "word" : "symbol", end: from, closed: true };
}

function quoted(code: string, from: number, quote: string): Extent {
  let end = from;
  while (end < code.length && code[end] !== quote && code[end] !== "\n") {
    end += code[end] === "\\" ? 2 : 1;
  }
  if (code[end] === quote) return { kind: "string", end: end + 1, closed: true };
  // A lone apostrophe is more often a lifetime, a prime or prose than an open string.
  if (quote === "'") return { kind: "symbol", end: from, closed: true };
  return { kind: "string", end: Math.min(end, code.length), closed: false };
}

export function depthChange({ kind, text }: Token, brackets = "([{", closers = ")]}"): number {
  if (kind !== "symbol") return 0;
  if (brackets.includes(text)) return 1;
  return closers.includes(text) ? -1 : 0;
}
