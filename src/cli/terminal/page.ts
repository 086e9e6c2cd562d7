import type { View } from "../../protocol/methods";
import { line, type Block, type Line, type Page } from "./blocks";
import { checkpointIsRunning } from "./checkpointBlocks";
import type { Dialog } from "./dialog";
import { sessionBlocks, type TextOf } from "./sessionBlocks";

/** What the terminal itself has to show, beside the engine's view. */
export interface Desk {
  file: string;
  dialog?: Dialog;
  notice?: Line;
  /** Why the task's file cannot be read just now. */
  fileProblem?: string;
}

export function pageOf(view: View, desk: Desk, textOf: TextOf): Page {
  const { dialog, notice, fileProblem } = desk;
  const inCheckpoint = checkpointIsRunning(view.checkpoint);
  const body = sessionBlocks(view, textOf);
  const welcome = line(`Edit ${desk.file} in any editor, and save.`, "muted");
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
  };
}

function taskOf({ task, mode }: View): Block | undefined {
  const text = task ? `Task: ${task}` : mode === "explore" && "Exploring, with no task.";
  return text ? { id: "task", lines: [line(text)] } : undefined;
}

function statusOf({ status, checkpoint, closedBook }: View, fileProblem?: string): Block {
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
  // These are spelled out in the body.
  const isBrief = ["question", "outage", "complete"].includes(status.kind);
  const warns = ["outage", "not-watching", "held-back"].includes(status.kind);
  return block(
    `[${status.label}]${isBrief ? "" : ` ${status.detail}`}`,
    warns ? "warning" : "strong",
  );
}

function keysOf({ phase, checkpoint }: View): string[] {
  if (checkpointIsRunning(checkpoint)) return ["/skip", "^X end", "/help"];
  if (phase === "complete") return ["/notdone", "/summary", "^O model", "^X end", "/help"];
  const pause = phase === "paused" ? "^P resume" : "^P pause";
  return ["^N nudge", "^R checks", pause, "^O model", "^X end", "/done", "/help"];
}

function promptOf({ phase }: View, inCheckpoint: boolean): string {
  if (inCheckpoint) return "answer";
  if (phase === "complete") return "";
  return phase === "inferring" || phase === "confirming" ? "task" : "reply";
}
