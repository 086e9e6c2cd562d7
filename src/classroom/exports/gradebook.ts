import { levelNames, resultNames } from "../../learning/recordMarkdown";
import type { Learner } from "../roster";
import { sum } from "../statistics/classStatistics";
import { attemptsOf, type Work } from "../statistics/work";
import { localTime, outcomeNames } from "../wording";
import type { Row } from "./rows";

const header = [
  "Learner",
  "Exercise",
  "Outcome",
  "Assisted",
  "Checks passed",
  "Checks in all",
  "Checkpoint",
  "Level met",
  "Sessions",
  "Questions from the tutor",
  "Active minutes",
  "Last worked",
];

/** A header, then a row for each learner and exercise. */
export function gradebookRows(learners: readonly Learner<Work>[]): Row[] {
  const levels = Object.keys(levelNames);
  const height = (checkpoint: Work["checkpoint"]): number =>
    checkpoint?.result === "met" ? levels.indexOf(checkpoint.level ?? "") : -1;
  const rows = learners.flatMap(({ name, sessions: all }) =>
    attemptsOf(all).map(({ exercise, sessions, best, assisted }) => {
      const checkpoint = sessions
        .flatMap((session) => session.checkpoint ?? [])
        .toSorted((a, b) => height(a) - height(b))
        .at(-1);
      return [
        name,
        exercise.title,
        outcomeNames[best.outcome],
        assisted ? "yes" : "no",
        best.checks?.passed,
        best.checks?.total,
        resultNames[checkpoint?.result ?? "skipped"],
        checkpoint?.result === "met" && checkpoint.level ? levelNames[checkpoint.level] : "",
        sessions.length,
        sum(sessions, ({ questions }) => questions),
        Math.round(sum(sessions, ({ time }) => time.totalMs) / 60_000),
        localTime(Math.max(...sessions.map(({ lastAt }) => lastAt))),
      ];
    }),
  );
  return [header, ...rows];
}
