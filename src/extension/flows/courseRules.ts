import * as vscode from "vscode";
import type { CourseView } from "../../protocol/course";
import type { Problem } from "../../protocol/methods";
import type { EngineClient } from "../engineClient";

const accept = "Accept alerts…";
const decline = "Decline alerts";
const withdraw = "Stop alerts";
const open = "Open course file";

/** The folder of the file in front, else the first that is open. */
export function folderInFront(): string | undefined {
  const uri =
    vscode.window.activeNotebookEditor?.notebook.uri ??
    vscode.window.activeTextEditor?.document.uri;
  const folder =
    uri?.scheme === "file"
      ? vscode.Uri.joinPath(uri, "..")
      : vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder?.fsPath;
}

/** That of the tutoring session, else that of the folder in front. */
export async function courseInFront(engine: EngineClient): Promise<CourseView | undefined> {
  if (engine.isLive) return engine.view?.course;
  const folder = folderInFront();
  return (folder && (await engine.request("socratic/course", { folder }))) || undefined;
}

export async function showCourseRules(engine: EngineClient): Promise<Problem> {
  const { isLive } = engine;
  const course = await courseInFront(engine);
  if (!course) {
    void vscode.window.showInformationMessage(
      "No course's rules apply: there is no socratic.course.yaml in this folder or above it.",
    );
    return null;
  }

  const { host } = course.alertOffer ?? course.alertAnswer ?? {};
  const choice = await vscode.window.showInformationMessage(
    course.name,
    { modal: true, detail: detailOf(course) },
    ...(isLive ? answersTo(course) : []),
    ...(isLive && course.alertOffer ? [] : [open]),
  );
  if (choice === open) await vscode.window.showTextDocument(vscode.Uri.file(course.path));
  if (choice === decline || choice === withdraw)
    return engine.request("socratic/answerAlerts", { accepted: false });
  if (choice !== accept) return null;
  const name = await vscode.window.showInputBox({
    title: `The name to send to ${host}`,
    prompt: "Give the name that your teacher knows you by.",
    ignoreFocusOut: true,
  });
  if (name === undefined) return null;
  return engine.request("socratic/answerAlerts", { accepted: true, name, host });
}

function answersTo({ alertOffer, alertAnswer }: CourseView): string[] {
  if (alertOffer) return [accept, decline];
  if (!alertAnswer) return [];
  return [alertAnswer.name === undefined ? accept : withdraw];
}

function detailOf({ rules, problems, modelRefused, alertOffer, alertAnswer }: CourseView): string {
  const answer =
    alertAnswer?.name === undefined
      ? "You have declined alerts."
      : `You have accepted alerts, as ${alertAnswer.name}.`;
  return [
    problems.join("\n"),
    modelRefused,
    rules.map((rule) => `• ${rule}`).join("\n") || "This course sets no limits on the tutor.",
    (alertOffer ?? alertAnswer)?.text,
    alertAnswer && answer,
  ]
    .filter(Boolean)
    .join("\n\n");
}
