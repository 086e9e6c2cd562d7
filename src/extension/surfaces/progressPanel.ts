import pDebounce from "p-debounce";
import * as vscode from "vscode";
import { isMidTask } from "../../protocol/light";
import type { FromProgressPage, ToProgressPage } from "../../protocol/progress";
import type { Engine } from "../engine";
import { workspaceRoot } from "../workspaceRoot";
import { loadPage } from "./page";

const viewType = "socratic.progress";

export function registerProgress(engine: Engine, extensionUri: vscode.Uri): vscode.Disposable {
  const panel = new ProgressPanel(engine, extensionUri);
  return vscode.Disposable.from(
    vscode.commands.registerCommand("socratic.showProgress", () => panel.show()),
    vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel: (restored) => Promise.resolve(panel.adopt(restored)),
    }),
    engine.onDidChange(() => panel.engineChanged()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("socratic.journal")) void panel.refresh();
    }),
    // Another window may have added to the journals, or deleted them.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && panel.refresh()),
  );
}

class ProgressPanel {
  readonly refresh = pDebounce(() => this.load(), 50);
  private panel: vscode.WebviewPanel | undefined;
  private situation = "";
  private latestLoad = 0;

  constructor(
    private readonly engine: Engine,
    private readonly extensionUri: vscode.Uri,
  ) {}

  show(): void {
    if (this.panel) {
      this.panel.reveal();
      return void this.refresh();
    }
    this.adopt(
      vscode.window.createWebviewPanel(viewType, "Progress", vscode.ViewColumn.Active, {
        // A half-written recall answer must survive a look at another tab.
        retainContextWhenHidden: true,
      }),
    );
  }

  adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.onDidDispose(() => (this.panel = undefined));
    panel.onDidChangeViewState(() => this.refresh());
    panel.webview.onDidReceiveMessage((message: FromProgressPage) => this.receive(message));
    loadPage(panel.webview, this.extensionUri, "progress");
  }

  /** In mid-task nothing on the page can change. After it, any change may be new evidence. */
  engineChanged(): void {
    const { view } = this.engine;
    const before = this.situation;
    this.situation = isMidTask(view?.phase) ? `working on ${view?.id}` : "";
    if (view?.closedBook) void this.post({ type: "closed" });
    else if (this.situation === "" || this.situation !== before) void this.refresh();
  }

  private async receive(message: FromProgressPage): Promise<void> {
    if (message.type === "practise") {
      await vscode.commands.executeCommand("socratic.practise", message.id, message.language);
    } else if (message.type === "recall") {
      const problem = await this.engine
        .request("socratic/recall", message.recall)
        .catch(() => "The tutor's engine stopped, so your answer was not saved. Rate it again.");
      if (problem) return this.post({ type: "recall-problem", problem });
    }
    await this.load();
  }

  /** A hidden page is kept up too, so that it never comes back showing what is now withheld. */
  private async load(): Promise<void> {
    if (!this.panel) return;
    const load = ++this.latestLoad;
    const report = await this.engine
      .request("socratic/progress", { root: workspaceRoot() })
      .catch((error: Error) => error.message);
    if (load !== this.latestLoad) return;
    if (report === null || this.engine.view?.closedBook) return this.post({ type: "closed" });
    await this.post(
      typeof report === "string" ? { type: "failed", why: report } : { type: "progress", report },
    );
  }

  private async post(message: ToProgressPage): Promise<void> {
    await this.panel?.webview.postMessage(message);
  }
}
