/** A notebook's cell, with its metadata as the .ipynb file has it. */
export interface Cell {
  isCode: boolean;
  text: string;
  metadata?: unknown;
}

interface Marks {
  grade?: unknown;
  solution?: unknown;
}

const otterCheck = /^grader\.check\(\s*["'][^"'\n]+["']\s*\)\s*;?\s*$/m;

function marksOf({ metadata }: Cell): Marks {
  return (metadata as { nbgrader?: Marks } | undefined)?.nbgrader ?? {};
}

/** Whether this is one of nbgrader's test cells, or Otter's `grader.check("q1")`. */
export function isGradingCell(cell: Cell): boolean {
  const { grade, solution } = marksOf(cell);
  const isOtters =
    otterCheck.test(cell.text) && cell.text.replace(/#.*/g, "").trim().split("\n").length === 1;
  return cell.isCode && ((grade === true && !solution) || isOtters);
}

export function isAnswerCell(cell: Cell): boolean {
  return marksOf(cell).solution === true;
}

/** The code that grades a cell, given the cells below it. Cells between may prepare the tests. */
export function gradingCode(cell: Cell, below: readonly Cell[]): string | undefined {
  // Only nbgrader says where the next answer starts.
  const endsQuestion = isAnswerCell(cell)
    ? isAnswerCell
    : (next: Cell): boolean => next.isCode && !isGradingCell(next);
  const end = below.findIndex((next) => next.isCode && endsQuestion(next));
  const cells = below.slice(0, end < 0 ? undefined : end).filter(({ isCode }) => isCode);
  const grading = cells.slice(0, cells.findLastIndex(isGradingCell) + 1);
  return grading.length > 0 ? grading.map(({ text }) => text).join("\n") : undefined;
}
