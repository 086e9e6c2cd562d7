import { isWaitingForTask } from "../protocol/clientHelpers";
import type { View } from "../protocol/methods";
import type { RecordedRun } from "../protocol/stepper";
import { line, type Block, type Line, type Page } from "./blocks";
import { checkpointIsRunning } from "./checkpointBlocks";
import type { Dialog } from "./dialog";
import { withProgramRun } from "./programRun";
import type { ProgramRun } from "./programRunner";
import { sessionBlocks } from "./sessionBlocks";
import { stepsBlock, stepsHint } from "./steps";

/** What the terminal itself has to show, beside the engine's view. */
export interface UiState {
  file: string;
  dialog?: Dialog;
  notice?: Line;
  /** The steps of the run that the view names. */
  run?: RecordedRun;
  program?: ProgramRun;
  /** Why the task's file cannot be read just now. */
  fileProblem?: string;
}

export function pageOf(view: View, ui: UiState): Page {
  const { dialog, notice, fileProblem } = ui;
  const inCheckpoint = checkpointIsRunning(view.checkpoint);
  const isRunning = ui.program?.type !== undefined;
  const body = withProgramRun(sessionBlocks(view), view, inCheckpoint ? undefined : ui.program);
  if (!inCheckpoint) {
    // Above the tutor's last words, which ask about it or say how the prediction went.
    const lastWords = body.findLastIndex(({ spoken }) => spoken);
    body.splice(lastWords < 0 ? body.length : lastWords, 0, ...stepsBlock(view, ui.run));
    body.push(...stepsHint(view));
  }
  const welcome = line(`Edit ${ui.file} in any editor, and save.`, "muted");
  if (!inCheckpoint) body.unshift({ id: "welcome", piped: "once", lines: [welcome] });
  if (fileProblem) body.push({ id: "file", focus: true, lines: [line(fileProblem, "warning")] });
  if (dialog) body.push({ id: `dialog ${dialog.id}`, focus: true, lines: dialog.lines });
  return {
    title: `Socratic Tutor · ${view.files[0]?.path}`,
    task: view.closedBook ? undefined : taskOf(view),
    body,
    status: statusOf(view, fileProblem),
    notice,
    keys: dialog ? ["Esc back"] : keysOf(view),
    prompt: dialog ? "" : promptOf(view, inCheckpoint),
    ...(isRunning && { keys: ["^C stops your program"], prompt: "input" }),
  };
}

function taskOf({ task, mode }: View): Block | undefined {
  const text = task
    ? `Task: ${task.replace(/^#+ +/, "")}`
    : mode === "explore" && "Exploring, with no task.";
  return text ? { id: "task", lines: [line(text)] } : undefined;
}

function statusOf(
  { phase, status, checkpoint, closedBook, answering }: View,
  fileProblem?: string,
): Block {
  const block = (text: string, tone: Line["tone"]): Block => ({
    id: "status",
    lines: [line(text, tone)],
  });
  if (checkpointIsRunning(checkpoint))
    return block(
      closedBook ? "[Closed book] The tutor's words are put away." : "[Checkpoint]",
      "strong",
    );
  if (fileProblem) return block("[Not watching] The file cannot be read.", "warning");
  if (answering && phase === "complete")
    return block("[Thinking] An answer is on its way.", "strong");
  // These are spelled out in the body.
  const isBrief =
    ["question", "outage", "low-allowance", "complete"].includes(status.kind) ||
    phase === "complete";
  const warns = ["outage", "low-allowance", "not-watching", "held-back"].includes(status.kind);
  return block(
    `[${status.label}]${isBrief ? "" : ` ${status.detail}`}`,
    warns ? "warning" : "strong",
  );
}

function keysOf({ actions, checkpoint }: View): string[] {
  if (checkpointIsRunning(checkpoint)) return ["/skip", "^X quit", "/help"];
  if (actions.includes("not-done")) return ["/notdone", "/summary", "^O model", "^X quit", "/help"];
  const pause = actions.includes("resume") ? "^P resume" : "^P pause";
  return [
    "^N nudge",
    "^R checks",
    pause,
    "^O model",
    "^X quit",
    "/run",
    "/done",
    "/plan",
    "/page",
    "/help",
  ];
}

function promptOf({ phase }: View, inCheckpoint: boolean): string {
  if (inCheckpoint) return "answer";
  return isWaitingForTask(phase) ? "task" : "reply";
}
