import { gradingCode, isAnswerCell, isGradingCell, type Cell } from "./gradedCells";
import type { NotebookContext } from "./messages";

// What each cell of a notebook is for. Every function takes all the cells, and one of them.

const testHeading = /^\s*(?:#|\/\/)+\s*(?:test[ _-]?cases|tests)\b/i;
const otherLanguage = /^\s*%%(?!(?:socratic|time|capture)\b)/;
const longestPrelude = 200_000;

function isTestCell({ text }: Cell): boolean {
  return testHeading.test(text);
}

export function definesSomething({ text }: Cell): boolean {
  return /^\s*(?:async )?(?:def|class|function) /m.test(text);
}

export function holdsOnlyTests(cell: Cell): boolean {
  return isTestCell(cell) && !definesSomething(cell);
}

function asserts({ text }: Cell): boolean {
  return /^assert\b/m.test(text);
}

/** Under a magic such as `%%bash` or `%%writefile`, the text is not the kernel's to run. */
export function isUnderCellMagic({ text }: Cell): boolean {
  return otherLanguage.test(text);
}

export function cellsAbove<Own extends Cell>(cells: readonly Own[], cell: Own): Own[] {
  return cells.slice(0, cells.indexOf(cell));
}

function cellsBelow<Own extends Cell>(cells: readonly Own[], cell: Own): Own[] {
  return cells.slice(cells.indexOf(cell) + 1);
}

function nextCodeCell<Own extends Cell>(cells: readonly Own[], cell: Own): Own | undefined {
  return cellsBelow(cells, cell).find(({ isCode }) => isCode);
}

export function testCellOf<Own extends Cell>(cells: readonly Own[], cell: Own): Own | undefined {
  const next = nextCodeCell(cells, cell);
  return next && (isTestCell(next) || isGradingCell(next)) ? next : undefined;
}

/** The cell that holds the learner's work, when they are on its task or on its tests. */
export function workCellFor<Own extends Cell>(cells: readonly Own[], cell: Own): Own | undefined {
  if (!cell.isCode) return nextCodeCell(cells, cell);
  const above = cellsAbove(cells, cell).filter(({ isCode }) => isCode);
  if (isGradingCell(cell)) {
    const others = above.filter((it) => !isGradingCell(it));
    return others.findLast(isAnswerCell) ?? others.at(-1) ?? cell;
  }
  return (holdsOnlyTests(cell) && above.findLast((it) => !holdsOnlyTests(it))) || cell;
}

/** The nearest run of Markdown cells above. */
export function taskCellsOf<Own extends Cell>(cells: readonly Own[], cell: Own): Own[] {
  const above = cellsAbove(cells, cell);
  const last = above.findLastIndex(({ isCode }) => !isCode);
  const first = above.slice(0, last + 1).findLastIndex(({ isCode }) => isCode) + 1;
  const run = above.slice(first, last + 1);
  // A notebook's title and introduction often sit right above its first exercise.
  const heading = run.findLastIndex(({ text }) => /^#{1,6} /.test(text));
  return run.slice(Math.max(0, heading));
}

export function taskOf(cells: readonly Cell[], cell: Cell): string {
  return taskCellsOf(cells, cell)
    .map(({ text }) => text)
    .join("\n\n");
}

/** Whether `cell` only tries out `work`: it calls one of its functions, or shows one of its variables. */
export function triesOut(cell: Cell, work: Cell): boolean {
  if (definesSomething(cell)) return false;
  const code = cell.text.replace(/^\s*#.*/gm, "").trim();
  const namesIn = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
  const called = new Set(namesIn(code, /(?<![\p{L}\w])([\p{L}\w]+)\(/gu));
  const defined = namesIn(work.text, /^(?:async )?(?:def|class) +([\p{L}\w]+)/gmu);
  const shown = /^(?:print\()?([\p{L}\w]+)\)?$/u.exec(code)?.[1] ?? "";
  return (
    defined.some((name) => called.has(name)) ||
    namesIn(work.text, /^([\p{L}\w]+) *=/gmu).includes(shown)
  );
}

/** The cell above that this one tries out. Under a new task, only assertions still do that. */
export function cellTriedBy<Own extends Cell>(cells: readonly Own[], cell: Own): Own | undefined {
  if (isAnswerCell(cell)) return undefined;
  const above = cellsAbove(cells, cell);
  const start = asserts(cell) ? 0 : above.findLastIndex(({ isCode }) => !isCode) + 1;
  return above.slice(start).findLast((it) => it.isCode && triesOut(cell, it));
}

/** The code of the cells that test this one. Cells that only try it out may stand between. */
export function testsOf(cells: readonly Cell[], cell: Cell): string | undefined {
  const below = cellsBelow(cells, cell).filter(({ isCode }) => isCode);
  const end = below.findIndex((it) => !holdsOnlyTests(it) && cellTriedBy(cells, it) !== cell);
  const tests = below
    .slice(0, end < 0 ? undefined : end)
    .filter((it) => isTestCell(it) || asserts(it));
  return tests.length > 0 ? tests.map(({ text }) => text).join("\n") : undefined;
}

export function contextOf(cells: readonly Cell[], cell: Cell): NotebookContext {
  const prelude = cellsAbove(cells, cell)
    .filter((it) => it.isCode && !isTestCell(it) && !isUnderCellMagic(it))
    .map(({ text }) => text);
  const grading = gradingCode(cell, cellsBelow(cells, cell));
  return {
    prelude: prelude.join("\n").slice(0, longestPrelude),
    below: grading ?? testsOf(cells, cell) ?? nextCodeCell(cells, cell)?.text,
    ...(grading !== undefined && { graded: true }),
  };
}
