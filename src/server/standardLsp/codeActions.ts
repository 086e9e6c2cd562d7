import type { Command } from "vscode-languageserver/node";
import type { OfferedChecks, View } from "../../protocol/methods";
import { printable } from "../../system/printable";
import { needsTask, spelledOut } from "../plainSurface";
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
  const { phase, proposal, question, checks, outage, mode, course } = view;
  const isActive = phase === "active";
  const controls: (Control | false | undefined)[] = [
    ...review.map(({ command }, index): Control => [
      `approve checks ${index + 1}: ${spelledOut(command).replaceAll("\n", " ")}`,
      "approveChecks",
      String(index + 1),
    ]),
    phase === "confirming" && !!proposal && [`use this task: ${proposal}`, "setTask"],
    needsTask(view) && ["explore without a task", "explore"],
    isActive && ["give me a nudge", "nudge"],
    question && ["dismiss the question", "dismiss"],
    isActive && outage && ["try the model again", "retry"],
    isActive && mode === "task" && ["I think I'm done", "done"],
    isActive && [checks.on ? "run the checks" : "set up checks", "checks"],
    isActive && checks.on && ["switch checks off", "stopChecks"],
    isActive && ["pause", "pause"],
    phase === "paused" && ["resume", "resume"],
    phase === "complete" && ["I'm not done", "notDone"],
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
