import * as vscode from "vscode";
import type { FromWebview, Shortcut, ToWebview, UnreadRun } from "../../protocol/webview";
import type { EngineClient } from "../engineClient";
import { consentFor, saveSetting } from "../settings";
import type { HiddenRuns } from "../watchers/hiddenRuns";
import type { KeptDrafts } from "./keptDrafts";
import { loadPage } from "./page";

const offerSettings = {
  "read-runs": "readRuns",
  "snooze-completions": "snoozeCompletions",
} as const;

export class TutorView implements vscode.WebviewViewProvider, vscode.Disposable {
  private view: vscode.WebviewView | undefined;
  private ready = false;
  private wantsFocus = false;
  private unread: { session: string | undefined; why: UnreadRun | undefined } | undefined;
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly engine: EngineClient,
    private readonly extensionUri: vscode.Uri,
    private readonly drafts: KeptDrafts,
    private readonly hiddenRuns: HiddenRuns,
    private readonly takeShortcut: (name: Shortcut) => void,
    private readonly join: (answer: Extract<FromWebview, { type: "join" }>) => void,
  ) {
    // Kept alive while hidden, so that a draft which is not stored is not lost either.
    const options = { webviewOptions: { retainContextWhenHidden: true } };
    this.listeners = [
      vscode.window.registerWebviewViewProvider("socratic.tutor", this, options),
      engine.onDidChange(() => {
        if (engine.view?.endedBecause === "learner") drafts.drop(engine.view.id);
        this.update();
      }),
      engine.onDidDeleteEverything(() => this.post({ type: "forget-drafts" })),
      hiddenRuns.onDidChange(() => this.update()),
      engine.unreadRun.event((why) => {
        this.unread = { session: engine.view?.id, why };
        this.update();
      }),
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
      case "draft":
        if (this.engine.view?.id === message.session)
          this.drafts.write(this.engine.view, message.box, message.text);
        return;
      case "shortcut":
        return this.takeShortcut(message.name);
      case "offer":
        return message.offer === "read-runs" || message.offer === "snooze-completions"
          ? saveSetting(offerSettings[message.offer], message.accepted ? "on" : "off")
          : this.hiddenRuns.answer(message.offer, message.accepted);
      case "join":
        return this.join(message);
      case "dispute":
        return this.engine.report("socratic/dispute", { id: message.id });
    }
  }

  private update(): void {
    if (!this.view || !this.ready) return;
    const { view, problem } = this.engine;
    const offer =
      this.hiddenRuns.offer() ??
      (Object.keys(offerSettings) as (keyof typeof offerSettings)[]).find(
        (it) =>
          consentFor(offerSettings[it]) === "ask" && (it !== "read-runs" || view?.mayReadRuns),
      );
    // Zero hides the badge; on a webview view, `undefined` leaves the last one showing.
    this.view.badge = view?.question
      ? { value: 1, tooltip: "The tutor has a question" }
      : { value: 0, tooltip: "" };
    const hasSinceAgreed = this.unread?.why === "no-consent" && consentFor("readRuns") === "on";
    if (hasSinceAgreed || this.unread?.session !== view?.id) this.unread = undefined;
    const drafts = view && this.drafts.of(view.id);
    this.post({ type: "view", view, offer, drafts, unreadRun: this.unread?.why, problem });
    if (this.wantsFocus) this.post({ type: "focus-reply" });
    this.wantsFocus = false;
  }

  private post(message: ToWebview): void {
    void this.view?.webview.postMessage(message);
  }
}
