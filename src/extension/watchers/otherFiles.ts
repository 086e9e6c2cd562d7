import pDebounce from "p-debounce";
import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";

/** Tells the engine the name of a file that the learner types in. It decides whether that joins. */
export function watchOtherFiles(engine: EngineClient): vscode.Disposable {
  const touched = pDebounce(({ uri, languageId }: vscode.TextDocument) => {
    engine.report("socratic/touched", { uri: uri.toString(), language: languageId });
  }, 300);
  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    const typedHere =
      contentChanges.length > 0 && vscode.window.activeTextEditor?.document === document;
    const outside = document.uri.scheme === "file" && !engine.isTutored(document.uri);
    if (engine.view?.phase === "active" && typedHere && outside) void touched(document);
  });
}
