import * as vscode from "vscode";
import type { Approval, OpenTab, Place } from "../protocol/messages";
import type { Problem } from "../protocol/methods";
import type { EngineClient } from "./engineClient";
import { cellOf, contextOf, taskOf, workCellFor } from "./notebookCells";

/** Reply boxes, chat inputs and output channels are documents too, and are never tutored. */
export const tutorableSchemes = ["file", "untitled", "vscode-notebook-cell", "vscode-vfs"];

/** Enough to find a tutoring session again after a reload. */
interface Bookmark {
  id: string;
  uri: string;
  /** A cell's address may not survive a reload, so its place in the notebook is kept too. */
  cell?: { notebook: string; index: number };
  completedAt?: number;
}

const bookmarkKey = "session";
const keepCompletedMs = 12 * 3_600_000;
const mostRestarts = 3;
const longestTab = 100_000;

export function placeOf(document: vscode.TextDocument): Place {
  const uri = document.uri.toString();
  const folder = vscode.workspace.getWorkspaceFolder(cellOf(uri)?.notebook.uri ?? document.uri);
  return {
    uri,
    language: document.languageId,
    root: folder?.uri.scheme === "file" ? folder.uri.fsPath : undefined,
  };
}

/** Starts tutoring sessions, and brings them back after a reload or a crash. */
export class Sessions implements vscode.Disposable {
  private restarts = 0;
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly engine: EngineClient,
    private readonly memory: vscode.Memento,
    private readonly hasDeletedEverything: () => boolean,
  ) {
    this.listeners = [
      engine.onDidChange(() => this.bookmark()),
      engine.onDidDie(() => {
        if (++this.restarts <= mostRestarts) void this.restore();
      }),
    ];
  }

  /** `uri` and `line` come from a CodeLens or a title button; else the active editor decides. */
  async startHere(explore: boolean, uri?: vscode.Uri, line?: number): Promise<Problem> {
    const document = await documentToTutor(uri);
    if (!document) return "Open the file that you want to work on, then start again.";
    const editor = vscode.window.visibleTextEditors.find((it) => it.document === document);
    const selection = editor && document.getText(editor.selection);
    return this.start(document, {
      explore,
      line: line ?? (editor?.selection.active.line ?? 0) + 1,
      selection,
    });
  }

  async start(
    document: vscode.TextDocument,
    { explore, line, selection }: { explore?: boolean; line?: number; selection?: string },
  ): Promise<Problem> {
    const place = placeOf(document);
    const cell = cellOf(place.uri);
    const markdown = cell && taskOf(cell);
    const selected = selection?.trim()
      ? ({ text: selection, source: "selection" } as const)
      : undefined;
    const task = markdown?.trim() ? ({ text: markdown, source: "notebook" } as const) : selected;
    const params = {
      place,
      line,
      task,
      explore,
      tabs: otherTabs(document),
      notebook: cell && contextOf(cell),
    };
    this.restarts = 0;
    return this.open(document, () => this.engine.request("socratic/start", params));
  }

  async restore(): Promise<void> {
    const mark = this.memory.get<Bookmark>(bookmarkKey);
    if (!mark || Date.now() - (mark.completedAt ?? Infinity) > keepCompletedMs) return;
    const document = await documentOf(mark).catch(() => undefined);
    if (!document) return this.memory.update(bookmarkKey, undefined);
    const place = placeOf(document);
    const cell = cellOf(place.uri);
    const params = { id: mark.id, place, notebook: cell && contextOf(cell) };
    const problem = await this.open(document, () =>
      this.engine.request("socratic/restore", params),
    );
    if (this.engine.view) return;
    if (problem) this.engine.show(undefined, problem);
    else await this.memory.update(bookmarkKey, undefined);
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  private async open(
    document: vscode.TextDocument,
    request: () => Promise<Problem>,
  ): Promise<Problem> {
    const problem = await this.engine
      .withDocument(document, request)
      .catch(
        (error: Error) =>
          `The tutor's engine could not start (${error.message}). Reload the window, then try again.`,
      );
    if (!problem) await this.passOnOldApproval();
    return problem;
  }

  /** Version 0.1.0 kept approvals in the workspace, where no other window could delete them. */
  private async passOnOldApproval(): Promise<void> {
    const key = `checks ${this.engine.view?.files[0]?.uri.replace(/#.*/, "")}`;
    const approval = this.memory.get<Approval>(key);
    if (!approval) return;
    await this.memory.update(key, undefined);
    if (!this.hasDeletedEverything()) this.engine.report("socratic/useChecks", { approval });
  }

  private bookmark(): void {
    const { view } = this.engine;
    const uri = view?.files[0]?.uri;
    if (!view || !uri) return;
    const saved = this.memory.get<Bookmark>(bookmarkKey);
    const cell = cellOf(uri);
    const mark: Bookmark | undefined =
      view.phase === "ended" || !view.journalled
        ? undefined
        : {
            id: view.id,
            uri,
            cell: cell && { notebook: cell.notebook.uri.toString(), index: cell.index },
            completedAt: view.completion && (saved?.completedAt ?? Date.now()),
          };
    if (JSON.stringify(mark) !== JSON.stringify(saved)) void this.memory.update(bookmarkKey, mark);
  }
}

/** Where the task may be. A PDF is open in another extension's viewer, if at all. */
function otherTabs(own: vscode.TextDocument): OpenTab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.flatMap(({ input }): OpenTab | [] => {
    const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
    const uri = isFile ? input.uri.toString() : undefined;
    if (!uri || uri === own.uri.toString()) return [];
    if (uri.startsWith("file:")) return { uri };
    const unsaved = vscode.workspace.textDocuments.find((it) => it.uri.toString() === uri);
    const isProse = unsaved?.isUntitled && ["plaintext", "markdown"].includes(unsaved.languageId);
    return isProse ? { uri, text: unsaved.getText().slice(0, longestTab) } : [];
  });
}

async function documentToTutor(
  uri: vscode.Uri | undefined,
): Promise<vscode.TextDocument | undefined> {
  const notebook = vscode.window.activeNotebookEditor;
  const wantsNotebook = notebook && (!uri || uri.toString() === notebook.notebook.uri.toString());
  const cell = wantsNotebook
    ? notebook.notebook.getCells(notebook.selection)[0]
    : cellOf(String(uri));
  if (cell) return workCellFor(cell)?.document;
  const isTutorable = ({ scheme }: vscode.Uri): boolean => tutorableSchemes.includes(scheme);
  if (uri && isTutorable(uri)) return vscode.workspace.openTextDocument(uri);
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((editor) => editor && isTutorable(editor.document.uri))?.document;
}

async function documentOf({ uri, cell }: Bookmark): Promise<vscode.TextDocument | undefined> {
  if (cell) {
    const notebook = await vscode.workspace.openNotebookDocument(vscode.Uri.parse(cell.notebook));
    return notebook.getCells()[cell.index]?.document;
  }
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  const hasTab = tabs.some(
    ({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri,
  );
  // Opening an untitled file that was not restored would make a new, empty one.
  if (uri.startsWith("untitled:") && !hasTab) return undefined;
  return vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
}
