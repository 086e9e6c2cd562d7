import * as vscode from "vscode";
import type { Cell } from "../protocol/gradedCells";
import type { NotebookContext } from "../protocol/messages";
import * as rules from "../protocol/notebookCells";

type EditorCell = Cell & { source: vscode.NotebookCell };

export function cellOf(uri: string): vscode.NotebookCell | undefined {
  if (!uri.startsWith("vscode-notebook-cell:")) return undefined;
  return vscode.workspace.notebookDocuments
    .flatMap((notebook) => notebook.getCells())
    .find(({ document }) => document.uri.toString() === uri);
}

function plainCell(source: vscode.NotebookCell): EditorCell {
  // Where VS Code keeps the file's own metadata has changed between its versions.
  const { metadata, custom } = source.metadata as {
    metadata?: unknown;
    custom?: { metadata?: unknown };
  };
  return {
    source,
    isCode: source.kind === vscode.NotebookCellKind.Code,
    text: source.document.getText(),
    metadata: metadata ?? custom?.metadata,
  };
}

/** A cell with its whole notebook, as the rules take them. */
function inNotebook(cell: vscode.NotebookCell): [EditorCell[], EditorCell] {
  const cells = cell.notebook.getCells().map(plainCell);
  return [cells, cells[cell.index] ?? plainCell(cell)];
}

export function testCellOf(cell: vscode.NotebookCell): vscode.NotebookCell | undefined {
  return rules.testCellOf(...inNotebook(cell))?.source;
}

export function workCellFor(cell: vscode.NotebookCell): vscode.NotebookCell | undefined {
  return rules.workCellFor(...inNotebook(cell))?.source;
}

export function taskOf(cell: vscode.NotebookCell): string {
  return rules.taskOf(...inNotebook(cell));
}

export function contextOf(cell: vscode.NotebookCell): NotebookContext {
  return rules.contextOf(...inNotebook(cell));
}

/** Whether this cell starts the work on a task other than the current cell's. */
export function isAnotherExercise(
  cell: vscode.NotebookCell,
  current: vscode.NotebookCell,
): boolean {
  if (cell.notebook !== current.notebook || workCellFor(cell) !== cell) return false;
  const [task, currentTask] = [cell, current].map(
    (it) => rules.taskCellsOf(...inNotebook(it))[0]?.source,
  );
  return task !== undefined && task !== currentTask;
}
