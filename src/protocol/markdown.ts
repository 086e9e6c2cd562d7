import { Marked, type MarkedToken, type Token } from "marked";

// Markdown from a model, a page or a task, cut down to the few shapes that every front end draws.
// There is no shape for a link, an image or HTML: those stay the text that was typed.

export interface Span {
  text: string;
  code?: boolean;
  strong?: boolean;
  em?: boolean;
}

export type Passage =
  | { kind: "paragraph"; spans: Span[] }
  | { kind: "code"; text: string; language: string; label?: string }
  /** `start` is the first number of a numbered list. */
  | { kind: "list"; items: Passage[][]; start?: number };

const off = (): undefined => undefined;

// In talk about code, these marks are far more often `<stdio.h>`, `>>>` or `table[i](x)`.
const parser = new Marked({
  tokenizer: {
    autolink: off,
    blockquote: off,
    def: off,
    del: off,
    html: off,
    link: off,
    reflink: off,
    tag: off,
    url: off,
  },
});

const labels = new Map([
  ["input", "You type"],
  ["output", "It prints"],
  ["error", "The error"],
]);

/** Each mark would open a list within a list, and enough of them overflow the parser's stack. */
const rowOfListMarks = /^ *(?:(?:[-+*]|\d{1,9}[.)])[ \t]+){40}/m;

export function passagesIn(markdown: string): Passage[] {
  if (rowOfListMarks.test(markdown)) return [{ kind: "code", text: markdown, language: "" }];
  return passagesOf(parser.lexer(markdown));
}

function passagesOf(tokens: Token[]): Passage[] {
  return (tokens as MarkedToken[]).flatMap((token): Passage | [] => {
    const asTyped = token.raw.trimEnd();
    if (asTyped === "") return [];
    if (token.type === "code") {
      const language = token.lang?.split(/\s/)[0]?.toLowerCase() ?? "";
      return { kind: "code", text: token.text, language, label: labels.get(language) };
    }
    if (token.type === "table") return { kind: "code", text: asTyped, language: "" };
    // Rows of stars or hashes are a pattern to print, and no list or heading.
    const hasWords = /[\p{L}\p{N}]/u.test(asTyped);
    if (hasWords && token.type === "list") {
      const items = token.items.map((item) => passagesOf(item.tokens));
      return { kind: "list", items, start: token.ordered ? Number(token.start) : undefined };
    }
    if (hasWords && token.type === "heading")
      return { kind: "paragraph", spans: spansOf(token.tokens, { strong: true }) };
    if (hasWords && (token.type === "paragraph" || token.type === "text"))
      return { kind: "paragraph", spans: spansOf(inlineTokens(unwrapped(token.text)), {}) };
    return { kind: "paragraph", spans: [{ text: asTyped }] };
  });
}

function inlineTokens(text: string): Token[] {
  return parser.Lexer.lexInline(text, parser.defaults);
}

/** Joins lines that were wrapped to an editor's width. Short lines, such as examples, stay. */
function unwrapped(text: string): string {
  return text.replace(/(?<=[^\n]{55}[^\n:])\n(?=[\p{L}\p{N}("'`])/gu, " ");
}

function spansOf(tokens: Token[], style: Omit<Span, "text">): Span[] {
  return (tokens as MarkedToken[]).flatMap((token, index): Span[] => {
    if (token.type === "codespan") return [{ ...style, text: token.text, code: true }];
    if (token.type !== "strong" && token.type !== "em") return [{ ...style, text: token.raw }];
    // `__init__` and `2*3*4` are not emphasis: only stars around whole words are.
    const before = tokens[index - 1]?.raw.at(-1) ?? " ";
    const after = tokens[index + 1]?.raw.at(0) ?? " ";
    if (token.raw.startsWith("*") && /[\s("“]/.test(before) && /[\s.,:;!?)"”]/.test(after))
      return spansOf(token.tokens, { ...style, [token.type]: true });
    const mark = { ...style, text: token.raw.slice(0, token.type === "strong" ? 2 : 1) };
    return [mark, ...spansOf(token.tokens, style), mark];
  });
}

export interface PlainLine {
  text: string;
  /** A list's bullet or number, or an indent. */
  margin: string;
  isCode?: boolean;
}

/** For a surface that has only plain text. Inline code keeps its backticks. */
export function plainLines(markdown: string): PlainLine[] {
  const blank = { text: "", margin: "" };
  return passagesIn(markdown)
    .flatMap((passage) => [blank, ...linesOf(passage)])
    .slice(1);
}

export function plainText(markdown: string): string {
  return plainLines(markdown)
    .map(({ margin, text }) => margin + text)
    .join("\n");
}

function linesOf(passage: Passage): PlainLine[] {
  if (passage.kind === "paragraph") {
    const words = passage.spans.map(({ text, code }) => (code ? `\`${text}\`` : text)).join("");
    return words.split("\n").map((text) => ({ text, margin: "" }));
  }
  if (passage.kind === "code") {
    const rows = passage.text.split("\n").map((text) => ({ text, margin: "    ", isCode: true }));
    return passage.label ? [{ text: `${passage.label}:`, margin: "" }, ...rows] : rows;
  }
  return passage.items.flatMap((item, index) => {
    const bullet = bulletOf(passage, index);
    return item.flatMap(linesOf).map((line, row) => ({
      ...line,
      margin: (row === 0 ? bullet : " ".repeat(bullet.length)) + line.margin,
    }));
  });
}

export function bulletOf({ start }: { start?: number }, index: number): string {
  return start === undefined ? "- " : `${start + index}. `;
}

/** A tutor's turn for a voice or a screen reader, which point to a page or to code. */
export function spokenWords(turn: {
  reply?: string;
  page?: { title: string };
  question?: string;
}): string {
  const { reply = "", page, question } = turn;
  const lines = plainLines(reply);
  return [
    ...lines.filter(({ isCode }) => !isCode).map(({ text }) => text),
    lines.some(({ isCode }) => isCode) && "The code is in the Tutor view.",
    page && `The page “${page.title}” is in the Tutor view.`,
    question,
  ]
    .filter(Boolean)
    .join(" ");
}
