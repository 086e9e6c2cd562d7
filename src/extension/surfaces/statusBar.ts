import * as vscode from "vscode";
import type { View } from "../../protocol/methods";
import type { EngineClient } from "../engineClient";
import { shorten } from "./shorten";

const icons: Record<View["status"]["kind"], string> = {
  "needs-task": "edit",
  watching: "eye",
  thinking: "ellipsis",
  quiet: "eye",
  question: "comment-discussion",
  "held-back": "shield",
  outage: "warning",
  "low-allowance": "dashboard",
  "not-watching": "eye-closed",
  complete: "check",
};
const longestQuestion = 48;

export function showStatusBar(engine: EngineClient): vscode.Disposable {
  const item = vscode.window.createStatusBarItem(
    "socratic.status",
    vscode.StatusBarAlignment.Right,
    100,
  );
  item.name = "Socratic Tutor";
  item.command = "socratic.reply";

  const show = (icon: string, text: string, detail: string): void => {
    // A zero-width space keeps a model's `$(name)` from becoming an icon.
    item.text = `$(${icon}) ${text.replaceAll("$(", "$\u200b(")}`;
    item.tooltip = new vscode.MarkdownString().appendText(detail);
    item.accessibilityInformation = { label: detail, role: "button" };
    item.show();
  };

  const update = (): void => {
    const { view, problem } = engine;
    if (!view) return problem ? show("eye-closed", "Tutor: Not watching", problem) : item.hide();
    const { status, question, outage, lowAllowance, tutor } = view;
    const builtin = tutor.provider === "builtin";
    const name = builtin ? "Built-in tutor" : "Tutor";
    const covering = outage && view.phase === "active";
    const asks = status.kind === "question" && question;
    const trouble = covering ? outage : lowAllowance;
    const text = asks
      ? `${trouble ? `${trouble.label} · ` : ""}${shorten(question.text, longestQuestion)}`
      : status.label;
    const detail = [
      `${name}: ${status.label}${asks && question.cue ? ` on line ${question.cue.start}` : ""}.`,
      status.detail,
      asks && lowAllowance?.detail,
      covering && `${outage.label}: the built-in tutor is covering for ${tutor.name}.`,
    ];
    show(
      covering || view.completionDoubt ? icons.outage : icons[status.kind],
      `${name}: ${text}`,
      detail.filter(Boolean).join(" "),
    );
  };
  return vscode.Disposable.from(item, engine.onDidChange(update));
}
