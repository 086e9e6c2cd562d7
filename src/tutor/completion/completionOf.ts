import type { EventOf } from "../state/events";
import type { SessionRecord } from "../state/record";
import type { CheckReport } from "./checkReport";

export type CompletionBasis = EventOf<"completed">["basis"];

export interface CompletionClaim {
  /** Who holds that the task is done. The learner's word counts only when no model can judge. */
  by: "checks" | "model" | "learner";
  checksOn: boolean;
  /** The checks' verdict on the code and the tests as they stand. Absent while they run. */
  report: CheckReport | undefined;
  /** A model is about to read something that the learner wrote. */
  messageAboutToBeRead?: boolean;
}

/** The one place that decides whether a task is complete, and on what evidence. */
export function completionOf(
  record: Pick<SessionRecord, "mode" | "phase" | "waiting" | "disputedCompletion">,
  { by, checksOn, report, messageAboutToBeRead }: CompletionClaim,
): CompletionBasis | undefined {
  if (record.mode === "explore" || record.phase !== "active") return undefined;
  if (checksOn && !report) return undefined;
  const passed = report?.outcome === "passed";
  if (report && !passed && report.outcome !== "not-run") return undefined;

  // After "I'm not done", the same evidence ends the task again only when the learner asks.
  const disputed = record.waiting === "done" ? undefined : record.disputedCompletion;
  if (passed && disputed === "verified") return undefined;
  // What the learner wrote is read and answered first.
  if (by === "checks" && (record.waiting === "reply" || messageAboutToBeRead)) return undefined;

  if (passed && report.conclusive) return "verified";
  if (by === "model") return "judged";
  if (by === "learner") return "self-declared";
  const generated = passed && report.source === "generated";
  return generated && disputed !== "generated-checks" ? "generated-checks" : undefined;
}
