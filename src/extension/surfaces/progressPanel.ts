import * as vscode from "vscode";
import type { Engine } from "../engine";

export function registerProgress(_engine: Engine, _extensionUri: vscode.Uri): vscode.Disposable {
  return vscode.Disposable.from();
}
