import type { Command } from "vscode-languageserver/node";
import { isWaitingForTask } from "../../protocol/clientHelpers";
import type { ActionKind, OfferedChecks, View } from "../../protocol/methods";
import { inputText } from "../../protocol/stepper";
import { printable } from "../../system/printable";
import { canonical } from "./openDocuments";

/** A title, a command's name, and an argument after the address. */
type Control = [title: string, name: string, argument?: string];

/** The controls that make sense now, the likeliest first. */
export function controlsFor(
  uri: string,
  view: View | undefined,
  review: OfferedChecks[],
): Command[] {
  const isInSession =
    view?.phase !== "ended" && view?.files.some((file) => file.uri === canonical(uri));
  const controls: Control[] =
    view && isInSession
      ? sessionControls(view, review)
      : [["start a session on this file", "start"]];
  return controls.map(([title, name, argument]) => ({
    title: `Socratic: ${printable(title)}`,
    command: `socratic.${name}`,
    arguments: argument === undefined ? [uri] : [uri, argument],
  }));
}

function sessionControls(view: View, review: OfferedChecks[]): Control[] {
  const { phase, proposal, taskOffers, checks, course } = view;
  const can = (kind: ActionKind): boolean => view.actions.includes(kind);
  const controls: (Control | false | undefined)[] = [
    course?.invitation &&
      !course.invitation.key && ["accept what my course suggests", "join", course.invitation.id],
    course?.invitation && ["decline what my course suggests", "join", "no"],
    ...review.map(({ command }, index): Control => [
      `approve checks ${index + 1}: ${command.replaceAll("\n", " ")}`,
      "approveChecks",
      String(index + 1),
    ]),
    ...(taskOffers ?? []).map(({ origin, text }): Control => [
      `use this task: the one from ${origin}`,
      "setTask",
      text,
    ]),
    phase === "confirming" &&
      !!proposal &&
      !taskOffers && [`use this task: ${proposal}`, "setTask"],
    isWaitingForTask(phase) && ["explore without a task", "explore"],
    can("resume") && ["resume", "resume"],
    can("show-me") && ["show me what happens", "showMe"],
    can("nudge") && ["give me a nudge", "nudge"],
    view.errorPage && [`read about this error: ${view.errorPage.title}`, "page"],
    !!view.question && can("smaller-step") && ["try a smaller step", "smallerStep"],
    can("dismiss") && ["dismiss the question", "dismiss"],
    can("retry") && ["try the model again", "retry"],
    can("done") && ["I think I'm done", "done"],
    can("checks") && ["run the checks", "checks"],
    phase === "active" &&
      (checks.on ? ["switch checks off", "stopChecks"] : ["set up checks", "checks"]),
    can("pause") && ["pause", "pause"],
    can("not-done") && ["I'm not done", "notDone"],
    can("watch") && [`watch it run ${inputText(view.watchInput ?? {})}`, "watch"],
    !!(course?.alertOffer ?? course?.alertAnswer?.name) && [
      "send no alerts to my course",
      "declineAlerts",
    ],
    [`show the state (${view.status.label})`, "status"],
    ["save a summary for a teacher", "summary"],
    ["end the session", "end"],
  ];
  return controls.filter((control) => Array.isArray(control));
}
