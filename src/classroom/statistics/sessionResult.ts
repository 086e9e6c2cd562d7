import type { JournalEvent, LearningEventOf } from "../../learning/events";
import { digest, type SessionDigest } from "../../learning/model/digest";
import type { Outcome } from "../reportLabels";
import { activeTime, type ActiveTime } from "./activeTime";
import { exerciseOf, type Exercise } from "./exerciseList";

/** How one tutoring session went. It holds no care tag. */
export interface SessionResult {
  digest: SessionDigest;
  /** Absent when the learner explored with no task. */
  exercise?: Exercise;
  outcome: Outcome;
  /** It is unfinished, and the learner has not ended it. */
  inProgress: boolean;
  /** They gave up, or worked on after seeing an approach. */
  assisted: boolean;
  lastAt: number;
  time: ActiveTime;
  questions: number;
  /** The latest counts from checks. */
  checks?: { passed: number; total: number };
  /** The same, from checks that can verify the task. `most` is the largest total that they had. */
  graded?: { passed: number; total: number; most: number };
  checkpoint?: Omit<LearningEventOf<"checkpoint-ended">, "type">;
  /** The checkpoint's questions that were marked by running the code. */
  predictions?: { right: number; total: number };
}

export function sessionResultOf(events: readonly JournalEvent[]): SessionResult {
  // With the revisions emptied, the digest keeps no excerpts of code.
  const session = digest(events.map((it) => (it.type === "revision" ? { ...it, code: "" } : it)));
  // Closing the window, or turning to another task, is only a break.
  const last = events.findLast(({ type }) => type === "ended" || type === "returned");
  const hasStopped = last?.type === "ended" && (last.why === "learner" || last.why === "file-gone");
  const work: SessionResult = {
    digest: session,
    exercise: exerciseOf(events),
    outcome: session.completion?.basis ?? "unfinished",
    inProgress: !session.completion && !hasStopped,
    assisted: session.assisted,
    lastAt: events.at(-1)?.time ?? 0,
    time: activeTime(events),
    questions: 0,
  };
  let debriefed = false;
  let seenEarlier = false;
  for (const event of events) {
    if (event.type === "said" && event.question !== undefined) work.questions++;
    if (event.type === "checked" && event.report.counts) {
      const { counts, conclusive } = event.report;
      work.checks = counts;
      const most = Math.max(counts.total, work.graded?.most ?? 0);
      if (conclusive) work.graded = { ...counts, most };
    }
    if (event.type === "checkpoint-ended") work.checkpoint = event;
    if (event.type === "checkpoint-predicted") {
      const { right = 0, total = 0 } = work.predictions ?? {};
      work.predictions = { right: right + Number(event.result === "right"), total: total + 1 };
    }
    if (event.type === "debriefed") debriefed = true;
    if (event.type === "reopened") work.assisted ||= debriefed;
    if (event.type === "task") seenEarlier = false;
    if (event.type === "approach-seen-earlier") seenEarlier = true;
  }
  work.assisted ||= seenEarlier;
  return work;
}
