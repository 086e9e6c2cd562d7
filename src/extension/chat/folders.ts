import * as vscode from "vscode";
import type { Folder } from "../../system/workspacePath";

/** The workspace's folders on disk, each under a name of its own that can lead a path. */
export function workspaceFolders(): Folder[] {
  const folders: Folder[] = [];
  for (const { name: given, uri, index } of vscode.workspace.workspaceFolders ?? []) {
    const name = given.replace(/[\\/:]|^[.~]/g, "-");
    const taken = folders.some((folder) => folder.name === name);
    if (uri.scheme === "file")
      folders.push({ name: taken ? `${name} (${index + 1})` : name, path: uri.fsPath });
  }
  return folders;
}
