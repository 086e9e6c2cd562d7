import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { clean, line, type Line, type Page, type Tone } from "../../console/blocks";

export interface Row {
  text: string;
  tone: Tone;
}

export interface Viewport {
  columns: number;
  rows: number;
  draft: string;
  caret: number;
  /** The body's first row, once the learner has scrolled. */
  top?: number;
  /** The block to show from its start. Without one, the end of the body is shown. */
  focus?: string;
}

export interface Frame {
  rows: Row[];
  cursor: { row: number; column: number };
  top: number;
  bodyRows: number;
}

const blank: Row = { text: "", tone: "plain" };
const mostDraftRows = 4;

/** Fits a page to a terminal: the task at the top, the prompt at the bottom, the rest scrolling. */
export function layOut(page: Page, viewport: Viewport): Frame {
  const { rows: height } = viewport;
  const width = Math.max(viewport.columns, 4);
  const wrap = (lines: Line[]): Row[] => lines.flatMap((it) => wrapLine(it, width));
  const share = (part: number): number => Math.max(1, Math.floor(height / part));
  const roomy = height >= 12;

  const draft = draftRows(page.prompt, viewport, width, Math.min(mostDraftRows, share(5)));
  const footer = [
    ...cut(wrap(page.status.lines), share(8), width),
    ...(page.notice ? cut(wrap([page.notice]), share(3), width) : []),
    ...(roomy ? keyRows(page.keys, width) : []),
    ...draft.rows,
  ];
  const header = roomy
    ? [
        ...cut(wrap([line(page.title, "strong")]), 1, width),
        ...cut(wrap(page.task?.lines ?? []), share(6), width),
      ]
    : [];

  let focus: number | undefined;
  const body: Row[] = [];
  for (const block of page.body) {
    if (body.length > 0) body.push(blank);
    if (block.id === viewport.focus) focus = body.length;
    for (const row of wrap(block.lines)) body.push(row);
  }
  const bodyRows = Math.max(0, height - header.length - footer.length - 2);
  const lowest = Math.max(0, body.length - bodyRows);
  const top = Math.max(0, Math.min(viewport.top ?? focus ?? lowest, lowest));
  const shown = body.slice(top, top + bodyRows);
  const rows = [
    ...header,
    rule(top > 0 ? "↑ more" : "", width),
    ...shown,
    ...Array.from({ length: bodyRows - shown.length }, () => blank),
    rule(top < lowest ? "↓ more" : "", width),
    ...footer,
  ].slice(-height);
  const cursor = { row: rows.length - draft.rows.length + draft.row, column: draft.column };
  return { rows, cursor, top, bodyRows };
}

function wrapLine({ text, tone, margin = "", exact }: Line, width: number): Row[] {
  const indent = stringWidth(margin) > width / 2 ? 0 : stringWidth(margin);
  const safe = clean(indent > 0 ? text : margin + text);
  const rows = exact
    ? breakAtEdge(safe, width - indent)
    : wrapAnsi(safe, width - indent, { hard: true }).split("\n");
  return rows.map((row, index) => ({
    text: (index === 0 && indent > 0 ? margin : " ".repeat(indent)) + row,
    tone,
  }));
}

function breakAtEdge(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true, wordWrap: false, trim: false }).split("\n");
}

function cut(rows: Row[], most: number, width: number): Row[] {
  const last = rows[most - 1];
  if (rows.length <= most || !last) return rows;
  return [
    ...rows.slice(0, most - 1),
    { ...last, text: `${breakAtEdge(last.text, width - 1)[0]}…` },
  ];
}

function rule(label: string, width: number): Row {
  const end = label && ` ${label} `.slice(0, width);
  return { text: end.padStart(width, "─"), tone: "muted" };
}

/** As many keys as fit on two rows. The last, which leads to the rest, is always kept. */
function keyRows(keys: string[], width: number): Row[] {
  const unbroken = keys.map((key) => key.replaceAll(" ", "\u00a0")).join("  ");
  const rows = wrapLine(line(unbroken, "muted"), width);
  if (rows.length > 2 && keys.length > 1) return keyRows(keys.toSpliced(-2, 1), width);
  return rows.map((row) => ({ ...row, text: row.text.replaceAll("\u00a0", " ") }));
}

function draftRows(
  prompt: string,
  { draft, caret }: Viewport,
  width: number,
  most: number,
): { rows: Row[]; row: number; column: number } {
  // The last column is kept free for the cursor.
  const rowsOf = (text: string): string[] => breakAtEdge(clean(`${prompt}> ${text}`), width - 1);
  const before = rowsOf(draft.slice(0, caret));
  const first = Math.max(0, before.length - most);
  return {
    rows: rowsOf(draft)
      .slice(first, first + most)
      .map((text) => ({ text, tone: "plain" })),
    row: before.length - 1 - first,
    column: stringWidth(before.at(-1) ?? ""),
  };
}
