import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";
import { cellOf } from "../notebookCells";
import { placeOf } from "../sessions";

/** Saving an untitled file, or changing its language, closes it and opens another around then. */
const reopenMs = 500;
const recentSaveMs = 3_000;

/** Keeps a session on its files as they are renamed, saved, deleted or given another language. */
export function watchFileMoves(engine: EngineClient): vscode.Disposable {
  let lastOpened: { document: vscode.TextDocument; at: number } | undefined;
  let lastSave: { document: vscode.TextDocument; at: number } | undefined;

  const move = async (from: string, to: vscode.TextDocument | undefined): Promise<void> => {
    if (!to) return engine.report("socratic/moved", { from });
    await engine.withDocument(to, () =>
      engine.request("socratic/moved", { from, to: placeOf(to) }),
    );
  };
  const filesUnder = (uri: vscode.Uri): { from: string; rest: string; fragment: string }[] =>
    (engine.isLive ? (engine.view?.files ?? []) : []).flatMap(({ uri: from }) => {
      const { path, fragment } = vscode.Uri.parse(from);
      const inside = path === uri.path || path.startsWith(`${uri.path}/`);
      return inside ? [{ from, rest: path.slice(uri.path.length), fragment }] : [];
    });
  const cellIndexes = new Map<string, number>();

  const renamed = async (oldUri: vscode.Uri, newUri: vscode.Uri): Promise<void> => {
    for (const { from, rest, fragment } of filesUnder(oldUri)) {
      const uri = newUri.with({ path: newUri.path + rest });
      const opening = fragment
        ? vscode.workspace
            .openNotebookDocument(uri)
            .then((it) => it.getCells()[cellIndexes.get(from) ?? -1]?.document)
        : vscode.workspace.openTextDocument(uri);
      await move(from, await Promise.resolve(opening).catch(() => undefined));
    }
  };

  const closed = async (document: vscode.TextDocument): Promise<void> => {
    const from = document.uri.toString();
    await sleep(reopenMs);
    const reopened = vscode.workspace.textDocuments.some(({ uri }) => uri.toString() === from);
    if (reopened || !engine.isTutored(document.uri)) return;
    const saved =
      lastSave && performance.now() - lastSave.at < recentSaveMs ? lastSave.document : undefined;
    await move(from, document.isUntitled ? saved : undefined);
  };
  const quietly = (work: Promise<void>): void => void work.catch(() => undefined);

  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(() => {
      const main = engine.view?.files[0]?.uri ?? "";
      cellIndexes.clear();
      cellIndexes.set(main, cellOf(main)?.index ?? -1);
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) quietly(renamed(oldUri, newUri));
    }),
    vscode.workspace.onDidDeleteFiles(({ files }) => {
      for (const { from } of files.flatMap(filesUnder)) quietly(move(from, undefined));
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      // Only a file that has just come into being can be an untitled one under its new name.
      if (document === lastOpened?.document && performance.now() - lastOpened.at < recentSaveMs)
        lastSave = { document, at: performance.now() };
    }),
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (document.uri.scheme === "file") lastOpened = { document, at: performance.now() };
      const known = engine.view?.files.find(({ uri }) => uri === document.uri.toString());
      if (engine.isLive && known && known.language !== document.languageId)
        quietly(move(known.uri, document));
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      // A saved file can be opened again; an untitled file or a cell is gone for good.
      if (document.uri.scheme !== "file" && engine.isTutored(document.uri))
        quietly(closed(document));
    }),
  );
}
