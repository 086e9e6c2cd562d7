import * as vscode from "vscode";
import type { View } from "../../protocol/methods";
import { runKey, type FromStepperPage, type ToStepperPage } from "../../protocol/stepper";
import type { ToWebview } from "../../protocol/webview";
import type { EngineClient } from "../engineClient";
import { columnBeside } from "./columnBeside";
import { loadPage } from "./page";
import { StepLine } from "./stepLine";

export class StepperPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private isReady = false;
  private wantsInput = false;
  /** The `runKey` of the steps that the page holds, or that are on their way to it. */
  private sentRun: string | undefined;
  private isFetching = false;
  private lastMove = "";
  private line: number | undefined;
  private readonly stepLine = new StepLine();
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly engine: EngineClient,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.listeners = [
      engine.onDidChange(() => this.viewChanged()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.drawLine(false)),
    ];
  }

  /** Shows the panel beside the code, and leaves the keyboard where it is. */
  show(preserveFocus = true): void {
    if (this.panel) return this.panel.reveal(this.panel.viewColumn, preserveFocus);
    const viewColumn = columnBeside(this.view?.files[0]?.uri);
    const panel = vscode.window.createWebviewPanel(
      "socratic.stepper",
      "Steps",
      { viewColumn, preserveFocus },
      // The step, and a half-written answer, must survive a look at another tab.
      { retainContextWhenHidden: true },
    );
    this.panel = panel;
    this.isReady = false;
    panel.onDidDispose(() => {
      this.panel = this.line = undefined;
      this.drawLine(false);
    });
    panel.onDidChangeViewState(() => this.drawLine(false));
    panel.webview.onDidReceiveMessage((message: FromStepperPage) => this.receive(message));
    loadPage(panel.webview, this.extensionUri, "stepper");
  }

  /** The learner has asked to type an input, so here the keyboard goes to the panel. */
  askForInput(): void {
    this.wantsInput = true;
    this.show(false);
    void this.update();
  }

  dispose(): void {
    for (const item of [...this.listeners, this.stepLine, this.panel]) item?.dispose();
  }

  private get view(): View | undefined {
    const { view, isLive } = this.engine;
    return isLive ? view : undefined;
  }

  private viewChanged(): void {
    const { id, stepper } = this.view ?? {};
    const move = stepper ? `${id} ${stepper.moves}` : this.lastMove;
    if (move !== this.lastMove && stepper?.requested) this.show();
    this.lastMove = move;
    this.drawLine(false);
    void this.update();
  }

  private async receive(message: FromStepperPage): Promise<void> {
    switch (message.type) {
      case "ready":
        this.isReady = true;
        this.sentRun = undefined;
        return this.update();
      case "line":
        this.line = message.line;
        return this.drawLine(message.scroll);
      case "typing":
        return this.engine.typing.fire();
      case "act":
        return this.post({
          type: "acted",
          id: message.id,
          problem: await this.engine.act(message.action),
        });
    }
  }

  /** New steps go with the view that names them, so that the page never points past their end. */
  private async update(): Promise<void> {
    if (!this.panel || !this.isReady) return;
    const key = runKey(this.view);
    if (key !== this.sentRun) {
      this.sentRun = key;
      this.isFetching = key !== undefined;
      if (key) return this.fetchRun(key);
    }
    if (!this.isFetching) this.postView();
  }

  private async fetchRun(key: string): Promise<void> {
    const run = await this.engine.request("socratic/recording", {}).catch(() => null);
    if (key !== this.sentRun) return;
    this.isFetching = false;
    this.postView(run);
  }

  private postView(run?: ToStepperPage["run"]): void {
    this.post({ type: "stepper", view: this.view, run, focusInput: this.wantsInput });
    this.wantsInput = false;
  }

  private drawLine(scroll: boolean): void {
    const { stepper, files } = this.view ?? {};
    const isInStep = this.panel?.visible && stepper?.state === "ready" && !stepper.outdated;
    this.stepLine.draw(files?.[0]?.uri, isInStep ? this.line : undefined, scroll);
  }

  private post(message: ToStepperPage | ToWebview): void {
    void this.panel?.webview.postMessage(message);
  }
}
