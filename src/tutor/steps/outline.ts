import { sourceTokens } from "../source/tokens";
import { normaliseText } from "../text/clip";

/** A loop, or one arm of an `if`, as the text of a program shows it. */
export interface Block {
  keyword: "for" | "while" | "do" | "if" | "else";
  line: number;
  lastLine: number;
  /** The first and last line of what decides whether the body runs. */
  test: [number, number];
  /** Where the first statement of the body is. */
  bodyLine: number;
  /** For an `if`, where its `else` is. */
  elseLine?: number;
}

export interface Outline {
  /** In the order of the text, so an outer block comes before those in it. */
  blocks: Block[];
  /** The tokens of each line, without comments. */
  lines: Map<number, string[]>;
  /** For a line that continues a statement, the line on which that begins. */
  continues: Map<number, number>;
}

interface Piece {
  text: string;
  line: number;
  column: number;
  /** For an opening bracket, the index of its closing one. */
  closer?: number;
}

export function isLoop({ keyword }: Block): boolean {
  return keyword !== "if" && keyword !== "else";
}

export function outlineOf(code: string, language: string): Outline {
  const pieces = piecesOf(normaliseText(code), language);
  const lines = new Map<number, string[]>();
  const continues = new Map<number, number>();
  const brackets = language === "python" ? "([{" : "([";
  let open = { until: -1, line: 0 };
  for (const [index, { text, line, closer }] of pieces.entries()) {
    if (!lines.has(line)) lines.set(line, []);
    lines.get(line)?.push(text);
    const isInside = index <= open.until;
    if (isInside && line !== open.line) continues.set(line, open.line);
    // Braces within a call's brackets hold statements of their own, as in a callback.
    if (isInside && text === "{" && language !== "python") open = { until: -1, line: 0 };
    if (!isInside && closer && brackets.includes(text)) open = { until: closer, line };
  }
  const blocks = language === "python" ? indentedBlocks(pieces, continues) : bracedBlocks(pieces);
  return { blocks, lines, continues };
}

function piecesOf(code: string, language: string): Piece[] {
  const pieces: Piece[] = [];
  const opened: Piece[] = [];
  let [line, lineStart, read] = [1, 0, 0];
  for (const { kind, text, start } of sourceTokens(code, language)) {
    for (; read < start; read++) if (code[read] === "\n") [line, lineStart] = [line + 1, read + 1];
    if (kind === "comment") continue;
    const piece = { text, line, column: start - lineStart };
    if (/^[([{]$/.test(text)) opened.push(piece);
    const opener = /^[)\]}]$/.test(text) ? opened.pop() : undefined;
    if (opener) opener.closer = pieces.length;
    pieces.push(piece);
  }
  return pieces;
}

function indentedBlocks(pieces: Piece[], continues: Map<number, number>): Block[] {
  const blocks: Block[] = [];
  const open: { block: Block; column: number }[] = [];
  for (const [index, { text, line, column }] of pieces.entries()) {
    if (pieces[index - 1]?.line === line) continue;
    while (!continues.has(line) && (open.at(-1)?.column ?? -1) >= column) {
      const closed = open.pop();
      if (text === "else" && closed?.column === column) closed.block.elseLine = line;
    }
    for (const { block } of open) block.lastLine = line;
    const keyword = text === "elif" ? "if" : text;
    if (continues.has(line) || !isKeyword(keyword) || keyword === "do") continue;
    let colon = index;
    while (colon < pieces.length && pieces[colon]?.text !== ":") {
      colon = (pieces[colon]?.closer ?? colon) + 1;
    }
    const test: Block["test"] = [line, pieces[colon]?.line ?? line];
    const bodyLine = pieces[colon + 1]?.line ?? line;
    const block = { keyword, line, lastLine: line, test, bodyLine };
    blocks.push(block);
    open.push({ block, column });
  }
  return blocks;
}

function bracedBlocks(pieces: Piece[]): Block[] {
  const textAt = (index: number): string | undefined => pieces[index]?.text;
  const lineAt = (index: number): number => (pieces[index] ?? pieces.at(-1))?.line ?? 0;
  const past = (index: number): number => (pieces[index]?.closer ?? index) + 1;
  const blocks = new Map<number, Block>();
  // Read backwards, so that the end of what a statement holds is known before its own.
  const ends: number[] = [];
  const endOf = (index: number): number => ends[index] ?? pieces.length;
  for (let index = pieces.length - 1; index >= 0; index--) {
    const [keyword, line] = [textAt(index) ?? "", lineAt(index)];
    if (!isKeyword(keyword) || /^[.#]$/.test(textAt(index - 1) ?? "")) {
      const next = past(index);
      const isBlock = keyword === "{" && textAt(index - 1) !== "=";
      const runsOn = lineAt(next) === lineAt(next - 1) || isUnfinished(pieces, next);
      const isLast = isBlock || keyword === ";" || !runsOn || textAt(next) === "}";
      ends[index] = isLast ? next : endOf(next);
      continue;
    }
    const hasTestFirst = keyword !== "do" && keyword !== "else";
    const body = hasTestFirst ? past(index + (textAt(index + 1) === "await" ? 2 : 1)) : index + 1;
    const bodyEnd = endOf(body);
    const bodyLine = lineAt(textAt(body) === "{" ? body + 1 : body);
    const test: Block["test"] = [line, lineAt(body - 1)];
    const block: Block = { keyword, line, lastLine: lineAt(bodyEnd - 1), test, bodyLine };
    const hasElse = keyword === "if" && textAt(bodyEnd) === "else";
    if (hasElse) block.elseLine = lineAt(bodyEnd);
    ends[index] = hasElse ? endOf(bodyEnd) : bodyEnd;
    if (keyword === "do") {
      const testEnd = past(bodyEnd + 1);
      block.lastLine = lineAt(testEnd - 1);
      block.test = [lineAt(bodyEnd), block.lastLine];
      ends[index] = textAt(testEnd) === ";" ? testEnd + 1 : testEnd;
      blocks.delete(bodyEnd);
    }
    blocks.set(index, block);
  }
  return [...blocks.values()].toReversed();
}

/** Whether the line break before this piece is in mid-statement, for semicolons may be left out. */
function isUnfinished(pieces: Piece[], index: number): boolean {
  const [before, after] = [pieces[index - 1]?.text ?? "", pieces[index]?.text ?? ""];
  const operator = /^(?:[-+*/%=<>?:,.]|[-+*/=!<>]==?|&&|\|\||<<)$/;
  return after === ";" || operator.test(before) || operator.test(after);
}

function isKeyword(text: string): text is Block["keyword"] {
  return ["for", "while", "do", "if", "else"].includes(text);
}
