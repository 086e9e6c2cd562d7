import * as vscode from "vscode";
import type { Engine } from "../engine";
import type { Sessions } from "../sessions";

export function registerPractice(_engine: Engine, _sessions: Sessions): vscode.Disposable {
  return vscode.Disposable.from();
}
