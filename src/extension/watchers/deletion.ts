import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";

/** Git and other editors replace a file by deleting it first. */
const comebackMs = 2_000;

/** Ends a session whose file was moved or deleted outside the editor. */
export function watchDeletion(engine: EngineClient): vscode.Disposable {
  let watched: { uri: string; watcher: vscode.Disposable } | undefined;
  let renames: vscode.FileWillRenameEvent["files"] = [];

  const deleted = async (uri: vscode.Uri): Promise<void> => {
    const rename = renames.find(({ oldUri }) => `${uri.path}/`.startsWith(`${oldUri.path}/`));
    await sleep(comebackMs);
    // On a slow machine the editor tells of its own rename long after the old name has gone.
    if (rename && (await exists(rename.newUri))) return;
    // Unsaved work lives on in its tab, and saving brings the file back.
    const unsaved = vscode.workspace.textDocuments.some(
      (it) => it.isDirty && it.uri.toString() === uri.toString(),
    );
    if (!(await exists(uri)) && !unsaved) engine.report("socratic/moved", { from: uri.toString() });
  };

  const follow = (): void => {
    const uri = engine.isLive ? engine.view?.files[0]?.uri : undefined;
    if (uri === watched?.uri) return;
    renames = [];
    watched?.watcher.dispose();
    watched = undefined;
    if (!uri?.startsWith("file:")) return;
    const folder = new vscode.RelativePattern(
      vscode.Uri.joinPath(vscode.Uri.parse(uri), ".."),
      "*",
    );
    const watcher = vscode.workspace.createFileSystemWatcher(folder, true, true);
    watcher.onDidDelete((gone) => gone.toString() === uri && deleted(gone));
    watched = { uri, watcher };
  };
  return vscode.Disposable.from(
    engine.onDidChange(follow),
    vscode.workspace.onWillRenameFiles(({ files }) => (renames = files)),
    { dispose: () => watched?.watcher.dispose() },
  );
}

function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(Boolean, () => false);
}
