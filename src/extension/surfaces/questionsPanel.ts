import * as vscode from "vscode";
import { isMidTask } from "../../protocol/clientHelpers";
import type {
  FromQuestionsPage,
  PracticeWish,
  QuestionsState,
  Reply,
} from "../../protocol/practice";
import type { EngineClient } from "../engineClient";
import { loadPage } from "./page";

/** The page of quick questions, which Progress opens. */
export class QuestionsPanel {
  private panel: vscode.WebviewPanel | undefined;
  private state: QuestionsState = { wish: {} };
  /** One request at a time, so that a second click finds the first one's result. */
  private latest: Promise<void> = Promise.resolve();

  constructor(
    private readonly engine: EngineClient,
    private readonly extensionUri: vscode.Uri,
  ) {}

  show(concept: string | undefined): void {
    this.panel?.reveal();
    this.panel ??= this.open();
    this.receive({ type: "next", wish: { concept } });
  }

  /** What is on the page could give away a task that has begun, or open a closed book. */
  engineChanged(): void {
    const { view } = this.engine;
    if (this.panel && this.state.question && (view?.closedBook || isMidTask(view?.phase)))
      this.receive({ type: "next", wish: this.state.wish });
  }

  private open(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      "socratic.questions",
      "Quick questions",
      vscode.ViewColumn.Active,
      {
        // A half-made answer must survive a look at another tab.
        retainContextWhenHidden: true,
      },
    );
    panel.onDidDispose(() => (this.panel = undefined));
    panel.webview.onDidReceiveMessage((message: FromQuestionsPage) => this.receive(message));
    loadPage(panel.webview, this.extensionUri, "questions");
    return panel;
  }

  private receive(message: FromQuestionsPage): void {
    this.latest = this.latest.then(async () => {
      try {
        if (message.type === "next") this.state = await this.ask(message.wish);
        if (message.type === "reply") this.state = await this.mark(message.id, message.reply);
      } catch (error) {
        this.state = { wish: this.state.wish, problem: (error as Error).message };
      }
      await this.panel?.webview.postMessage(this.state);
    });
  }

  private async ask(wish: PracticeWish): Promise<QuestionsState> {
    const question = await this.engine.request("socratic/practiceQuestion", wish);
    return "problem" in question ? { wish, ...question } : { wish, question };
  }

  private async mark(id: string, reply: Reply): Promise<QuestionsState> {
    if (this.state.feedback) return this.state;
    const { wish, question } = this.state;
    const feedback = await this.engine.request("socratic/practiceReply", { id, reply });
    return "problem" in feedback ? { wish, question, ...feedback } : { wish, question, feedback };
  }
}
