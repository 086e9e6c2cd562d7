import { lineCommentOf } from "./languages";

export interface Token {
  kind: "word" | "string" | "comment" | "symbol";
  text: string;
  start: number;
  /** False for a string or a comment that is left open. */
  closed: boolean;
}

const lexeme =
  /[\p{L}\p{N}_$]+|"""|'''|[=!]==|\+\+|--|&&|\|\||<<|[-=]>|\*\*|\/\/|\/\*|[-+*/%<>=!:]=|[^ \t\n\f]/gu;

/** A rough, language-neutral lexer. It never fails. */
export function sourceTokens(code: string, language: string): Token[] {
  const scanner = new RegExp(lexeme);
  const tokens: Token[] = [];
  for (let match = scanner.exec(code); match; match = scanner.exec(code)) {
    const token = tokenAt(code, match.index, match[0], language);
    tokens.push(token);
    scanner.lastIndex = token.start + token.text.length;
  }
  return tokens;
}

function tokenAt(code: string, start: number, opening: string, language: string): Token {
  const upTo = (kind: Token["kind"], closer: string, isOneLine = false): Token => {
    const hasEscapes = kind === "string" && !(closer === "`" && language === "go");
    let end = start + opening.length;
    while (end < code.length && !code.startsWith(closer, end) && !(isOneLine && code[end] === "\n"))
      end += hasEscapes && code[end] === "\\" ? 2 : 1;
    const closed = code.startsWith(closer, end);
    return { kind, text: code.slice(start, closed ? end + closer.length : end), start, closed };
  };
  const lineComment = lineCommentOf(language);
  if (opening === lineComment) {
    const text = upTo("comment", "\n").text.replace("\n", "");
    return { kind: "comment", text, start, closed: true };
  }
  if (opening === "/*" && lineComment === "//") return upTo("comment", "*/");
  if (opening === '"""' || opening === "'''") return upTo("string", opening);
  if (opening === "`" && /^(?:go$|javascript|typescript)/.test(language))
    return upTo("string", "`");
  if (opening === '"' || opening === "'") {
    const quoted = upTo("string", opening, true);
    // A lone apostrophe is more often a lifetime, a prime or prose than an open string.
    if (quoted.closed || opening === '"') return quoted;
  }
  const kind = /^[\p{L}\p{N}_$]/u.test(opening) ? "word" : "symbol";
  return { kind, text: opening, start, closed: true };
}
