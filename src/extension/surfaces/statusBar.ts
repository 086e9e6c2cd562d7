import * as vscode from "vscode";
import type { View } from "../../protocol/methods";
import type { Engine } from "../engine";

const icons: Record<View["status"]["kind"], string> = {
  "needs-task": "edit",
  watching: "eye",
  thinking: "ellipsis",
  quiet: "eye",
  question: "comment-discussion",
  "held-back": "shield",
  outage: "warning",
  "not-watching": "eye-closed",
  complete: "check",
};
const longestQuestion = 48;

export function showStatusBar(engine: Engine): vscode.Disposable {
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
    const { status, question, outage, tutor } = view;
    const builtin = tutor.provider === "builtin";
    const name = builtin ? "Built-in tutor" : "Tutor";
    const covering = outage && view.phase === "active";
    const asks = status.kind === "question" && question;
    const text = asks
      ? `${covering ? `${outage.label} · ` : ""}${shorten(question.text)}`
      : status.label;
    const detail = [
      `${name}: ${status.label}${asks && question.cue ? ` on line ${question.cue.start}` : ""}.`,
      status.detail,
      covering && `${outage.label}: the built-in tutor is covering for ${tutor.name}.`,
    ];
    show(
      covering ? icons.outage : icons[status.kind],
      `${name}: ${text}`,
      detail.filter(Boolean).join(" "),
    );
  };
  return vscode.Disposable.from(item, engine.onDidChange(update));
}

function shorten(question: string): string {
  const characters = [...question.replaceAll("`", "").replace(/\s+/g, " ")];
  return characters.length > longestQuestion
    ? `${characters.slice(0, longestQuestion - 1).join("")}…`
    : characters.join("");
}
