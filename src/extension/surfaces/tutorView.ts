import * as vscode from "vscode";
import type { FromWebview, Offer, Shortcut, ToWebview } from "../../protocol/webview";
import type { Engine } from "../engine";
import { consentFor, saveSetting } from "../settings";
import { loadPage } from "./page";

const offerSettings = {
  "read-runs": "readRuns",
  "snooze-completions": "snoozeCompletions",
} as const;

export class TutorView implements vscode.WebviewViewProvider, vscode.Disposable {
  private view: vscode.WebviewView | undefined;
  private ready = false;
  private wantsFocus = false;
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly engine: Engine,
    private readonly extensionUri: vscode.Uri,
    private readonly takeShortcut: (name: Shortcut) => void,
  ) {
    // Kept alive while hidden, so that a half-written reply is not lost.
    const options = { webviewOptions: { retainContextWhenHidden: true } };
    this.listeners = [
      vscode.window.registerWebviewViewProvider("socratic.tutor", this, options),
      engine.onDidChange(() => this.update()),
    ];
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    this.ready = false;
    view.webview.onDidReceiveMessage((message: FromWebview) => this.receive(message));
    view.onDidDispose(() => (this.view = undefined));
    loadPage(view.webview, this.extensionUri, "tutor");
  }

  /** Shows the view and leaves the caret where it is. */
  async reveal(): Promise<void> {
    await vscode.commands.executeCommand("socratic.tutor.focus", { preserveFocus: true });
  }

  async focusReply(): Promise<void> {
    await vscode.commands.executeCommand("socratic.tutor.focus");
    this.wantsFocus = true;
    this.update();
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  private async receive(message: FromWebview): Promise<void> {
    switch (message.type) {
      case "ready":
        this.ready = true;
        return this.update();
      case "act":
        return this.post({
          type: "acted",
          id: message.id,
          problem: await this.engine.act(message.action),
        });
      case "typing":
        return this.engine.typing.fire();
      case "shortcut":
        return this.takeShortcut(message.name);
      case "offer":
        return saveSetting(offerSettings[message.offer], message.accepted ? "on" : "off");
      case "dispute":
        return this.engine.report("socratic/dispute", { id: message.id });
    }
  }

  private update(): void {
    if (!this.view || !this.ready) return;
    const { view, problem } = this.engine;
    const offer = (Object.keys(offerSettings) as Offer[]).find(
      (it) => consentFor(offerSettings[it]) === "ask" && (it !== "read-runs" || view?.mayReadRuns),
    );
    // Zero hides the badge; on a webview view, `undefined` leaves the last one showing.
    this.view.badge = view?.question
      ? { value: 1, tooltip: "The tutor has a question" }
      : { value: 0, tooltip: "" };
    this.post({ type: "view", view, offer, problem });
    if (this.wantsFocus) this.post({ type: "focus-reply" });
    this.wantsFocus = false;
  }

  private post(message: ToWebview): void {
    void this.view?.webview.postMessage(message);
  }
}
