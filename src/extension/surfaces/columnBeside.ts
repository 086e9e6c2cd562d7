import * as vscode from "vscode";

/** Where something can open without covering the learner's file. */
export function columnBeside(uri: string | undefined): vscode.ViewColumn {
  const { One, Two, Beside } = vscode.ViewColumn;
  const editor = vscode.window.visibleTextEditors.find((it) => it.document.uri.toString() === uri);
  return editor?.viewColumn === One ? Two : Beside;
}
