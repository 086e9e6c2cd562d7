import { z } from "zod";
import { hasChangedSinceCompletion } from "../completion/changedSince";
import { isRequest } from "../state/events";
import { tooLarge } from "../limits";
import type { ModelFailure } from "../model/model";
import { hasFailed, type SessionRecord } from "../state/record";
import type { SessionState } from "../state/sessionContext";
import { lastRunText } from "./lastRun";

export const statusSchema = z.object({
  kind: z.enum([
    "needs-task",
    "watching",
    "thinking",
    "quiet",
    "question",
    "held-back",
    "outage",
    "low-allowance",
    "not-watching",
    "complete",
  ]),
  /** A word or two, for a status bar. */
  label: z.string(),
  detail: z.string(),
});
export type Status = z.infer<typeof statusSchema>;

export const outageLabels: Record<ModelFailure["kind"], string> = {
  "not-installed": "Not installed",
  "signed-out": "Signed out",
  "not-allowed": "Access refused",
  outdated: "Update needed",
  "usage-limit": "Usage limit reached",
  "rate-limit": "Rate limited",
  offline: "Offline",
  timeout: "Timed out",
  malformed: "Unreadable answer",
  oversized: "Answer too long",
  refused: "Model refused",
  "too-long": "Model too small",
  "model-missing": "Model unavailable",
  misconfigured: "Check the set-up",
  unavailable: "Service fault",
  cancelled: "Cancelled",
};

const completions: Record<NonNullable<SessionRecord["completion"]>, [string, string]> = {
  verified: ["Verified by checks", "Every check passes."],
  "generated-checks": [
    "Passed generated cases",
    "Every case that the model wrote passes. Such cases can be wrong, so this is not verified.",
  ],
  judged: ["Judged complete", "Judged by the model, which can be wrong."],
  "self-declared": ["Marked done", "You marked it done, and no model has judged it."],
  "gave-up": ["Ended to see a solution", "You ended the task to see a whole solution."],
};

export const lowAllowanceStatus = status(
  "low-allowance",
  "Allowance low",
  "Your model allowance is nearly used up. Until it resets, the tutor looks only when you run your code or ask.",
);

/** Silence is honest: each reason for saying nothing has words of its own. */
export function statusOf(state: SessionState): Status {
  const { record, oversized } = state;
  if (record.phase === "ended") {
    const gone = record.endedBecause === "file-gone";
    return status("not-watching", "Ended", gone ? "The file is gone." : "Not watching.");
  }
  if (hasChangedSinceCompletion(state)) return changedStatus(record);
  if (record.completion) return completedStatus(record.completion, record);
  if (record.phase === "paused") {
    return status("not-watching", "Paused", "Nothing is sent until you resume.");
  }
  if (oversized) return status("not-watching", "File too large", tooLarge(oversized.path));
  if (record.phase === "inferring") {
    return status("thinking", "Reading", "Working out what the task might be.");
  }
  if (record.phase === "confirming") {
    return status("needs-task", "Needs a task", "Tutoring starts once you confirm the task.");
  }
  return workingStatus(state);
}

function changedStatus({ completion }: SessionRecord): Status {
  const [label, earned] =
    completion === "verified"
      ? ["Changed since verified", "The checks verified earlier code"]
      : ["Changed since done", "The task was completed with earlier code"];
  const detail = `${earned}, and your record keeps that. Choose “I'm not done” to carry on with this code.`;
  return status("not-watching", label, detail);
}

/** The completion rests on the learner's word, and their last run speaks against it. */
export function isDoneDespiteRun({ completion, run }: SessionRecord): boolean {
  return completion === "self-declared" && hasFailed(run);
}

function completedStatus(
  basis: NonNullable<SessionRecord["completion"]>,
  record: SessionRecord,
): Status {
  const [label, detail] = completions[basis];
  if (basis !== "judged" && basis !== "self-declared") return status("complete", label, detail);
  const evidence =
    record.checks?.report.outcome === "passed"
      ? "Your checks pass, though they may not cover everything."
      : "No check has verified it.";
  const run = isDoneDespiteRun(record) ? ` ${lastRunText(record)}` : "";
  return status("complete", label, `${detail} ${evidence}${run}`);
}

function workingStatus(state: SessionState): Status {
  const { record, busyWith, outage, model, attention } = state;
  if (outage?.retrying) return status("thinking", "Trying again", "Asking the model again.");
  if (busyWith && isRequest(busyWith))
    return status("thinking", "Thinking", "An answer is on its way.");
  if (record.question) return status("question", "Question", record.question.turn.question ?? "");
  if (outage) return status("outage", outageLabels[outage.failure.kind], outage.failure.message);
  if (busyWith) return status("thinking", "Looking", "Looking at your latest work.");
  if (state.lowAllowance) return lowAllowanceStatus;
  if (attention === "reply-only")
    return status("watching", "Replies only", "Speaks only when you ask.");
  if (!model)
    return status(
      "watching",
      "Watching",
      "Speaks when you ask, or when an error keeps coming back.",
    );

  const last = record.trace.findLast(({ decision }) => decision);
  if (last?.dropped === "blocked") {
    return status(
      "held-back",
      "Held back",
      "The guard held a question back. Ask for a nudge if you want one.",
    );
  }
  if (last?.decision?.action === "silent" && last.provider !== "builtin" && !last.shown) {
    return status("quiet", "Quiet", "Looked, and chose to let you work.");
  }
  return status("watching", "Watching", "Keep going. It looks after you revise or run.");
}

function status(kind: Status["kind"], label: string, detail: string): Status {
  return { kind, label, detail };
}
