import { z } from "zod";
import { tooLarge } from "./limits";
import { lastsUntilFixed } from "./model/outage";
import { runInputSchema } from "./steps/format";
import { refuse, type Refusal } from "./refusal";
import { planStepSchema } from "./state/events";
import { isWaitingForTask } from "./state/record";
import type { SessionState } from "./state/sessionContext";

const plain = z.enum([
  "nudge",
  "smaller-step",
  "page",
  "show-me",
  "pause",
  "resume",
  "dismiss",
  "helpful",
  "not-now",
  "done",
  "not-done",
  "reveal",
  "give-up",
  "checks",
  "retry",
  "end",
]);

/** Everything that a learner can do to a tutoring session, from any surface. */
export const actionSchema = z.union([
  z.object({ kind: plain }),
  z.object({ kind: z.enum(["reply", "set-task"]), text: z.string() }),
  z.object({ kind: z.literal("remove-file"), path: z.string() }),
  /** Taking it is the approval to run the code once. Without `input`, the view's `watchInput` is used. */
  z.object({ kind: z.literal("watch"), input: runInputSchema.optional() }),
  z.object({ kind: z.literal("set-plan"), steps: z.array(planStepSchema) }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionKind = Action["kind"];

const actionKinds: ActionKind[] = [
  ...plain.options,
  "reply",
  "set-task",
  "remove-file",
  "set-plan",
  "watch",
];

const ended = refuse("ended", "This tutoring session has ended. Start a new one.");
const needsTask = refuse("needs-task", "Confirm the task first.");
const complete = refuse("complete", "This task is complete. Choose “I'm not done” to carry on.");

/** Why the session cannot take this kind of action as it stands. */
export function refusalOf(kind: ActionKind, state: SessionState): Refusal | undefined {
  const { record, oversized } = state;
  const { phase } = record;
  if (phase === "ended") return ended;
  switch (kind) {
    case "nudge":
    case "smaller-step":
    case "reply":
    case "set-plan":
    case "done":
    case "checks":
    case "pause":
      if (phase === "complete") return kind === "reply" ? undefined : complete;
      if (isWaitingForTask(phase)) return needsTask;
      if (oversized && kind !== "pause") return refuse("bad-input", tooLarge(oversized.path));
      if (kind === "done" && record.mode === "explore")
        return refuse("no-task", "There is no task to finish while exploring.");
      if (kind === "checks" && !state.checks.on)
        return refuse("no-checks", "No checks are on. Choose “Set up checks”.");
      return undefined;
    case "page":
      if (phase !== "active")
        return phase === "complete"
          ? complete
          : refuse("not-offered", "Pages are offered while you work on a task.");
      if (state.answering) return refuse("busy", "One moment: an answer is on its way.");
      return state.helpfulPage
        ? undefined
        : refuse("not-offered", "No other page fits. Ask about a word or an error.");
    case "watch":
      if (isWaitingForTask(phase)) return needsTask;
      if (oversized) return refuse("bad-input", tooLarge(oversized.path));
      return state.recordingObstacle ? refuse("not-offered", state.recordingObstacle) : undefined;
    case "show-me":
      return state.stepper?.predicting
        ? undefined
        : refuse("no-question", "No prediction is open.");
    case "retry":
      return phase === "paused"
        ? refuse("not-offered", "Nothing is sent while the tutor is paused. Resume first.")
        : undefined;
    case "resume":
      return isWaitingForTask(phase) ? needsTask : undefined;
    case "set-task":
      return phase === "complete"
        ? refuse("not-offered", "This task is complete. Start a new tutoring session for another.")
        : undefined;
    case "helpful":
    case "not-now":
    case "dismiss":
      return record.question ? undefined : refuse("no-question", "There is no open question.");
    case "give-up":
    case "reveal":
      if (!record.task) return refuse("no-task", "There is no task to show an approach for.");
      if (!state.rules.reference)
        return refuse("course-rule", "Your course does not allow a reference approach.");
      if (!state.model)
        return refuse("no-model", "Only a model can write an approach. Choose one first.");
      return kind === "reveal" && phase !== "complete"
        ? refuse("not-complete", "An approach is shown only once the task has ended.")
        : undefined;
    default:
      return undefined;
  }
}

/** The actions worth a button: those that would be taken, and would change something. */
export function offeredActions(state: SessionState): ActionKind[] {
  const { record, outage, reference } = state;
  const { phase } = record;
  const hasEffect: Partial<Record<ActionKind, boolean>> = {
    pause: phase === "active",
    resume: phase === "paused",
    "not-done": phase === "complete",
    retry: outage !== undefined && phase !== "complete",
    "give-up": canReveal(state) && phase !== "complete",
    reveal: canReveal(state) && (!reference || reference.state === "failed"),
    "remove-file": record.files.length > 1,
  };
  return actionKinds.filter((kind) => hasEffect[kind] !== false && !refusalOf(kind, state));
}

/** Whether there is a model to write a reference, and no rule against showing one. */
export function canReveal({ model, outage, rules }: SessionState): boolean {
  return model !== undefined && !(outage && lastsUntilFixed(outage.failure)) && rules.reference;
}
