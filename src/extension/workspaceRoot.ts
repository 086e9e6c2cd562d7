import * as vscode from "vscode";

/** The first workspace folder that is on disk, as a path. */
export function workspaceRoot(): string | undefined {
  return vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file")?.uri.fsPath;
}
