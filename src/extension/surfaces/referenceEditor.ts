import * as vscode from "vscode";
import { extensionOf } from "../../protocol/clientHelpers";
import type { EngineClient } from "../engineClient";
import { columnBeside } from "./columnBeside";

const scheme = "socratic-reference";

/** The reference's code, read-only beside the learner's, for as long as the view holds it. */
export class ReferenceEditor implements vscode.Disposable {
  private code = "";
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly parts: vscode.Disposable;

  constructor(private readonly engine: EngineClient) {
    this.parts = vscode.Disposable.from(
      this.changes,
      vscode.workspace.registerTextDocumentContentProvider(scheme, {
        onDidChange: this.changes.event,
        provideTextDocumentContent: () => this.code,
      }),
      engine.onDidChange(() => this.update()),
    );
    // A reload brings back the tab, but not the reference.
    closeTabs();
  }

  async show(): Promise<void> {
    const main = this.engine.view?.files[0];
    if (!main || this.code === "") return;
    const uri = vscode.Uri.from({ scheme, path: `/Reference.${extensionOf(main.language)}` });
    let document = await vscode.workspace.openTextDocument(uri);
    if (document.languageId !== main.language)
      document = await vscode.languages.setTextDocumentLanguage(document, main.language);
    // The book may have closed meanwhile.
    if (this.code === "") return;
    await vscode.window.showTextDocument(document, {
      viewColumn: columnBeside(main.uri),
      preserveFocus: true,
      preview: false,
    });
  }

  dispose(): void {
    this.parts.dispose();
  }

  private update(): void {
    const reference = this.engine.isLive ? this.engine.view?.reference : undefined;
    const code = reference?.state === "shown" ? reference.code : "";
    if (code === this.code) return;
    this.code = code;
    // A document outlives its tab, so it is emptied as well as closed.
    for (const { uri } of vscode.workspace.textDocuments)
      if (uri.scheme === scheme) this.changes.fire(uri);
    if (code === "") closeTabs();
    else void this.show();
  }
}

function closeTabs(): void {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputText && input.uri.scheme === scheme);
  if (tabs.length > 0) void vscode.window.tabGroups.close(tabs, true);
}
