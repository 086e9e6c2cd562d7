import * as vscode from "vscode";
import type { Engine } from "../engine";

export function registerCompanion(
  _engine: Engine,
  _context: vscode.ExtensionContext,
): vscode.Disposable {
  return vscode.Disposable.from();
}
