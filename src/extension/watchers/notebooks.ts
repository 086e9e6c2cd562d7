import pDebounce from "p-debounce";
import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";
import { cellOf, contextOf, isAnotherExercise, testCellOf } from "../notebookCells";
import type { Sessions } from "../sessions";
import { admitRun } from "./runs";

const longestOutput = 32_000;
const textTypes = /^text\/plain$|^application\/vnd\.code\.notebook\.std(?:out|err)$/;
const errorType = "application/vnd.code.notebook.error";

/** Follows the learner from exercise to exercise, and reads the outputs of the task's cells. */
export function watchNotebooks(engine: EngineClient, sessions: Sessions): vscode.Disposable {
  const currentCell = (): vscode.NotebookCell | undefined =>
    engine.isLive ? cellOf(engine.view?.files[0]?.uri ?? "") : undefined;
  let movingOn = false;
  let lastRunEnd: number | undefined;

  const shareContext = pDebounce(() => {
    const cell = currentCell();
    if (cell) engine.report("socratic/notebook", contextOf(cell));
  }, 1_000);

  const follow = (cell: vscode.NotebookCell, current: vscode.NotebookCell): void => {
    const typedHere = vscode.window.activeTextEditor?.document === cell.document;
    const following = engine.view?.phase !== "paused" && engine.view?.mode === "task";
    if (movingOn || !typedHere || !following || !isAnotherExercise(cell, current)) return;
    movingOn = true;
    void sessions.start(cell.document, {}).finally(() => (movingOn = false));
  };

  const reportRun = (cell: vscode.NotebookCell, current: vscode.NotebookCell): void => {
    const { success, timing } = cell.executionSummary ?? {};
    const finished = timing ? timing.endTime !== lastRunEnd : success !== undefined;
    if (!finished || (cell !== current && cell !== testCellOf(current)) || !admitRun(engine))
      return;
    lastRunEnd = timing?.endTime;
    const output = cell.outputs
      .flatMap(({ items }) => items.flatMap(textOf))
      .join("\n")
      .slice(-longestOutput);
    // A test cell's traceback reaches the learner's cell only if it has a second frame.
    const elsewhere = cell !== current && (output.match(/Cell.{0,20}In ?\[/g)?.length ?? 0) < 2;
    const exitCode = success === undefined ? undefined : Number(!success);
    engine.report("socratic/ran", { source: "notebook", exitCode, output, elsewhere });
  };

  return vscode.workspace.onDidChangeNotebookDocument(({ notebook, cellChanges }) => {
    const current = currentCell();
    if (current?.notebook !== notebook) return;
    void shareContext();
    for (const { cell, document, executionSummary } of cellChanges) {
      if (document) follow(cell, current);
      if (executionSummary) reportRun(cell, current);
    }
  });
}

function textOf({ mime, data }: vscode.NotebookCellOutputItem): string[] {
  if (textTypes.test(mime)) return [new TextDecoder().decode(data.subarray(-longestOutput))];
  if (mime !== errorType) return [];
  try {
    const { name, message, stack } = JSON.parse(new TextDecoder().decode(data)) as Partial<Error>;
    return [stack || `${name}: ${message}`];
  } catch {
    return [];
  }
}
