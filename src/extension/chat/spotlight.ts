import * as vscode from "vscode";
import type { Cue } from "../../protocol/methods";
import type { EngineClient } from "../engineClient";
import { Highlight, rangeOf } from "../surfaces/highlight";

/** The lines that a walk or an agent is talking about. It takes no focus and moves no caret. */
export class Spotlight implements vscode.Disposable {
  cue: Cue | undefined;
  private readonly highlight = new Highlight();
  private readonly listeners: vscode.Disposable[];

  constructor(engine: EngineClient) {
    let session = engine.view?.id;
    this.listeners = [
      vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && document.uri.toString() === this.cue?.uri) this.clear();
      }),
      engine.onDidChange(() => {
        if (engine.view?.id !== session || engine.view?.closedBook) this.clear();
        session = engine.view?.id;
      }),
    ];
  }

  async show(cue: Cue): Promise<void> {
    const uri = vscode.Uri.parse(cue.uri);
    const editor =
      vscode.window.visibleTextEditors.find(
        (it) => it.document.uri.toString() === uri.toString(),
      ) ??
      (await vscode.window.showTextDocument(uri, {
        viewColumn: this.freeColumn(),
        preserveFocus: true,
        preview: true,
      }));
    this.cue = { ...cue, uri: editor.document.uri.toString() };
    editor.revealRange(rangeOf(cue), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    this.draw();
  }

  clear(): void {
    this.cue = undefined;
    this.draw();
  }

  dispose(): void {
    for (const item of [...this.listeners, this.highlight]) item.dispose();
  }

  /** Never over the learner's own tab, where their next keystroke would land in the wrong file. */
  private freeColumn(): vscode.ViewColumn {
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
    const isOurs =
      tab?.input instanceof vscode.TabInputText &&
      tab.isPreview &&
      tab.input.uri.toString() === this.cue?.uri;
    return !tab || isOurs ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside;
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const here = this.cue?.uri === editor.document.uri.toString() ? this.cue : undefined;
      this.highlight.draw(editor, here);
    }
  }
}
