import { counted, outcomes, type Outcome } from "../reportLabels";
import type { Learner } from "../sessionsByLearner";
import type { Exercise } from "./exerciseList";
import type { SessionResult } from "./sessionResult";
import { commonest } from "./tally";

/** All of one learner's sessions on one exercise. */
export interface Attempt<Session extends SessionResult> {
  exercise: Exercise;
  sessions: Session[];
  /** The session with the strongest outcome; of equals, the first to finish or the last to try. */
  best: Session;
  /** That outcome came with an approach, or after one had been seen. */
  assisted: boolean;
  /** Reasons to look before giving a mark. */
  flags: string[];
  /** How many checks most of the class ran, if this learner passed with fewer. */
  usualChecks?: number;
}

/** Each learner's attempts, flagged by how they compare with the others'. */
export function attemptsOfClass<Session extends SessionResult>(
  learners: readonly Learner<Session>[],
): Map<Learner<Session>, Attempt<Session>[]> {
  const all = new Map(learners.map((learner) => [learner, attemptsOf(learner)]));
  const totals = new Map<string, number[]>();
  for (const { exercise, best } of [...all.values()].flat()) {
    if (!best.graded || exercise.isPractice) continue;
    if (!totals.has(exercise.key)) totals.set(exercise.key, []);
    totals.get(exercise.key)?.push(best.graded.most);
  }
  const usual = new Map(
    [...totals].map(([key, counts]) => [key, commonest(counts.toSorted((a, b) => b - a)) ?? 0]),
  );
  for (const attempt of [...all.values()].flat()) {
    const { graded } = attempt.best;
    const expected = usual.get(attempt.exercise.key) ?? 0;
    // A file that cannot be imported also runs fewer tests, but it passes none.
    if (!graded || graded.passed === 0 || graded.total >= expected) continue;
    attempt.usualChecks = expected;
    attempt.flags.push(`ran ${counted(graded.total, "check")}, where the class ran ${expected}`);
  }
  return all;
}

function attemptsOf<Session extends SessionResult>(learner: Learner<Session>): Attempt<Session>[] {
  const attempts = new Map<string, Attempt<Session>>();
  for (const session of learner.sessions) {
    const { exercise, assisted, outcome } = session;
    if (!exercise) continue;
    const attempt = attempts.get(exercise.key) ?? {
      exercise,
      sessions: [],
      best: session,
      assisted,
      flags: [],
    };
    attempts.set(exercise.key, attempt);
    const { outcome: before } = attempt.best;
    if (before === "unfinished" || outcomes.indexOf(outcome) < outcomes.indexOf(before)) {
      attempt.best = session;
      attempt.assisted = assisted || attempt.sessions.some((it) => it.digest.sawReference);
    }
    attempt.sessions.push(session);
    for (const other of learner.sharedWith?.get(session) ?? []) {
      const flag = `the same session also came in from ${other}`;
      if (!attempt.flags.includes(flag)) attempt.flags.push(flag);
    }
  }
  return [...attempts.values()];
}

export function isFinished(outcome: Outcome): boolean {
  return outcome !== "unfinished" && outcome !== "gave-up";
}
