import { levelNames, resultNames } from "../../learning/recordMarkdown";
import type { Roster } from "../roster";
import type { Learner } from "../sessionsByLearner";
import { attemptsOfClass } from "../statistics/attempts";
import type { SessionResult } from "../statistics/sessionResult";
import { sum } from "../statistics/tally";
import type { WrongUpload } from "../wrongUploads";
import { localTime, outcomeNames } from "../reportLabels";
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
export function gradebookRows(learners: readonly Learner<SessionResult>[]): Row[] {
  const levels = Object.keys(levelNames);
  const height = (checkpoint: SessionResult["checkpoint"]): number =>
    checkpoint?.result === "met" ? levels.indexOf(checkpoint.level ?? "") : -1;
  const rows = [...attemptsOfClass(learners)].flatMap(([{ name }, attempts]) =>
    attempts.map(({ exercise, sessions, best, assisted, flags }) => {
      const checkpoint = sessions
        .flatMap((session) => session.checkpoint ?? [])
        .toSorted((a, b) => height(a) - height(b))
        .at(-1);
      return [
        name,
        exercise.title,
        outcomeNames[best.outcome] +
          (flags.length > 0 ? ` (flagged: ${flags.join(", and ")})` : ""),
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

/** A row for each student on the roster who would otherwise have none. */
export function absentRows(
  { students }: Roster,
  learners: readonly Learner<SessionResult>[],
  wrongUploads: readonly WrongUpload[],
): Row[] {
  const own = new Map(learners.map((learner) => [learner.enrolled, learner.sessions]));
  const uploaded = new Set(wrongUploads.map(({ enrolled }) => enrolled));
  return students.flatMap((student) => {
    if (own.get(student)?.some(({ exercise }) => exercise)) return [];
    const sent = uploaded.has(student) ? "Wrong file" : "Nothing handed in";
    const cells = [student.label, "", own.has(student) ? "No work on a task" : sent];
    return [header.map((_, index) => cells[index])];
  });
}
