import pDebounce from "p-debounce";
import * as vscode from "vscode";
import { isMidTask } from "../../protocol/clientHelpers";
import type { Problem } from "../../protocol/methods";
import type { FromProgressPage, RecordPage, ToProgressPage } from "../../protocol/progress";
import { attempt } from "../attempt";
import type { EngineClient } from "../engineClient";
import { workspaceRoot } from "../workspaceRoot";
import { loadPage } from "./page";
import { QuestionsPanel } from "./questionsPanel";

const viewType = "socratic.progress";

export function registerProgress(
  engine: EngineClient,
  extensionUri: vscode.Uri,
): vscode.Disposable {
  const questions = new QuestionsPanel(engine, extensionUri);
  const panel = new ProgressPanel(engine, extensionUri, questions);
  return vscode.Disposable.from(
    vscode.commands.registerCommand("socratic.showProgress", (session?: unknown) =>
      panel.show(typeof session === "string" ? session : undefined),
    ),
    vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel: (restored) => Promise.resolve(panel.adopt(restored)),
    }),
    engine.onDidChange(() => panel.engineChanged()),
    engine.onDidChange(() => questions.engineChanged()),
    engine.onDidDeleteEverything(() => void panel.refresh()),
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
  private recordOf: string | undefined;
  private situation = "";
  private latestLoad = 0;

  constructor(
    private readonly engine: EngineClient,
    private readonly extensionUri: vscode.Uri,
    private readonly questions: QuestionsPanel,
  ) {}

  /** With a session, it opens on that one's reasoning record. */
  show(session: string | undefined): void {
    this.recordOf = session;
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
    if (message.type === "questions") return this.questions.show(message.concept);
    if (message.type === "practise") {
      await vscode.commands.executeCommand("socratic.practise", message.id, message.language);
    } else if (message.type === "show-record") {
      this.recordOf = message.session;
    } else if (message.type === "save-record") {
      await attempt(() => this.saveRecord(), []);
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
    const record = await this.record();
    if (load !== this.latestLoad) return;
    if (report === null || this.engine.view?.closedBook) return this.post({ type: "closed" });
    await this.post(
      typeof report === "string"
        ? { type: "failed", why: report }
        : { type: "progress", report, record },
    );
  }

  private async record(): Promise<RecordPage | undefined> {
    if (this.recordOf === undefined) return undefined;
    return this.engine
      .request("socratic/recordPage", { session: this.recordOf })
      .catch((error: Error) => ({ problem: error.message }));
  }

  private async saveRecord(): Promise<Problem> {
    const page = await this.record();
    if (!page || "problem" in page) return page?.problem ?? null;
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
    const chosen = await vscode.window.showSaveDialog({
      title: "Save your reasoning record",
      defaultUri: folder && vscode.Uri.joinPath(folder, "reasoning-record.md"),
      filters: { Markdown: ["md"] },
    });
    if (!chosen) return null;
    await vscode.workspace.fs.writeFile(chosen, Buffer.from(page.markdown));
    if (this.recordOf === this.engine.view?.id)
      await this.engine.request("socratic/surface", { surface: "a reasoning record" });
    return null;
  }

  private async post(message: ToProgressPage): Promise<void> {
    await this.panel?.webview.postMessage(message);
  }
}
