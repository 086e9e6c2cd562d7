import type { JournalEvent, LearningEventOf } from "../../learning/events";
import { digest, type SessionDigest } from "../../learning/model/digest";
import { clip } from "../../tutor/text/clip";
import { maskPrivate } from "../sharing/masks";
import { taskIdentity } from "../taskIdentity";
import { outcomes, type Outcome } from "../wording";
import { activeTime, type ActiveTime } from "./activeTime";

export interface Exercise {
  /** The same for every learner's attempt, whether it came with code or without. */
  key: string;
  title: string;
}

/** How one tutoring session went. It holds no care tag. */
export interface Work {
  digest: SessionDigest;
  /** Absent when the learner explored with no task. */
  exercise?: Exercise;
  outcome: Outcome;
  /** They gave up, or worked on after seeing an approach. */
  assisted: boolean;
  lastAt: number;
  time: ActiveTime;
  questions: number;
  /** The latest counts from checks. */
  checks?: { passed: number; total: number };
  checkpoint?: Omit<LearningEventOf<"checkpoint-ended">, "type">;
}

export function workOf(events: readonly JournalEvent[]): Work {
  // Without the revisions, the digest keeps no excerpts of code.
  const session = digest(events.filter(({ type }) => type !== "revision"));
  const work: Work = {
    digest: session,
    exercise: exerciseOf(events, session),
    outcome: session.completion?.basis ?? "unfinished",
    assisted: session.assisted,
    lastAt: events.at(-1)?.time ?? 0,
    time: activeTime(events),
    questions: 0,
  };
  let debriefed = false;
  let seenEarlier = false;
  for (const event of events) {
    if (event.type === "said" && event.question !== undefined) work.questions++;
    if (event.type === "checked") work.checks = event.report.counts ?? work.checks;
    if (event.type === "checkpoint-ended") work.checkpoint = event;
    if (event.type === "debriefed") debriefed = true;
    if (event.type === "reopened") work.assisted ||= debriefed;
    if (event.type === "task") seenEarlier = false;
    if (event.type === "approach-seen-earlier") seenEarlier = true;
  }
  work.assisted ||= seenEarlier;
  return work;
}

const longestTitle = 70;
const longestTask = 2_000;

function exerciseOf(events: readonly JournalEvent[], session: SessionDigest): Exercise | undefined {
  const { lesson } = session;
  if (lesson) return { key: `lesson ${lesson.id}`, title: clip(session.title, longestTitle) };
  const task = events.findLast((event) => event.type === "task");
  if (!task) return undefined;
  const text = maskPrivate(task.text.slice(0, longestTask));
  const title = clip(text.replace(/\s+/g, " ").trim(), longestTitle);
  return { key: `task ${taskIdentity(task.text)}`, title };
}

/** All of one learner's sessions on one exercise. */
export interface Attempt<Session extends Work> {
  exercise: Exercise;
  sessions: Session[];
  /** The session with the strongest outcome; of equals, the first to finish or the last to try. */
  best: Session;
  /** That outcome came with an approach, or after one had been seen. */
  assisted: boolean;
}

export function attemptsOf<Session extends Work>(sessions: readonly Session[]): Attempt<Session>[] {
  const attempts = new Map<string, Attempt<Session>>();
  for (const session of sessions) {
    const { exercise, assisted, outcome } = session;
    if (!exercise) continue;
    const attempt = attempts.get(exercise.key) ?? {
      exercise,
      sessions: [],
      best: session,
      assisted,
    };
    attempts.set(exercise.key, attempt);
    const { outcome: before } = attempt.best;
    if (before === "unfinished" || outcomes.indexOf(outcome) < outcomes.indexOf(before)) {
      attempt.best = session;
      attempt.assisted = assisted || attempt.sessions.some((it) => it.digest.sawReference);
    }
    attempt.sessions.push(session);
  }
  return [...attempts.values()];
}

export function isFinished(outcome: Outcome): boolean {
  return outcome !== "unfinished" && outcome !== "gave-up";
}
