import * as vscode from "vscode";
import type { NotebookContext } from "../protocol/messages";

const testHeading = /^\s*(?:#|\/\/)+\s*(?:test[ _-]?cases|tests)\b/i;
const longestPrelude = 200_000;

export function cellOf(uri: string): vscode.NotebookCell | undefined {
  if (!uri.startsWith("vscode-notebook-cell:")) return undefined;
  return vscode.workspace.notebookDocuments
    .flatMap((notebook) => notebook.getCells())
    .find(({ document }) => document.uri.toString() === uri);
}

function isCode(cell: vscode.NotebookCell): boolean {
  return cell.kind === vscode.NotebookCellKind.Code;
}

function isTestCell({ document }: vscode.NotebookCell): boolean {
  return testHeading.test(document.getText());
}

function cellsAbove(cell: vscode.NotebookCell): vscode.NotebookCell[] {
  return cell.notebook.getCells().slice(0, cell.index);
}

export function nextCodeCell(cell: vscode.NotebookCell): vscode.NotebookCell | undefined {
  return cell.notebook
    .getCells()
    .slice(cell.index + 1)
    .find(isCode);
}

export function testCellOf(cell: vscode.NotebookCell): vscode.NotebookCell | undefined {
  const next = nextCodeCell(cell);
  return next && isTestCell(next) ? next : undefined;
}

/** The cell that holds the learner's work, when they are on its task or on its tests. */
export function workCellFor(cell: vscode.NotebookCell): vscode.NotebookCell | undefined {
  if (!isCode(cell)) return nextCodeCell(cell);
  const onlyTests =
    isTestCell(cell) && !/^\s*(?:def|class|function) /m.test(cell.document.getText());
  return (onlyTests && cellsAbove(cell).findLast(isCode)) || cell;
}

/** The nearest run of Markdown cells above. */
export function taskCellsOf(cell: vscode.NotebookCell): vscode.NotebookCell[] {
  const above = cellsAbove(cell);
  const last = above.findLastIndex((it) => !isCode(it));
  const first = above.slice(0, last + 1).findLastIndex(isCode) + 1;
  const run = above.slice(first, last + 1);
  // A notebook's title and introduction often sit right above its first exercise.
  const heading = run.findLastIndex(({ document }) => /^#{1,6} /.test(document.getText()));
  return run.slice(Math.max(0, heading));
}

/** Whether this cell starts the work on a task other than the current cell's. */
export function isAnotherExercise(
  cell: vscode.NotebookCell,
  current: vscode.NotebookCell,
): boolean {
  if (cell.notebook !== current.notebook || workCellFor(cell) !== cell) return false;
  const [task] = taskCellsOf(cell);
  return task !== undefined && task !== taskCellsOf(current)[0];
}

export function contextOf(cell: vscode.NotebookCell): NotebookContext {
  const prelude = cellsAbove(cell)
    .filter((it) => isCode(it) && !isTestCell(it))
    .map(({ document }) => document.getText());
  return {
    prelude: prelude.join("\n").slice(0, longestPrelude),
    below: nextCodeCell(cell)?.document.getText(),
  };
}
