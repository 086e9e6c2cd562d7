import { assignmentFor } from "../course/assignment";
import type { Course, PointsRule } from "../course/schema";
import { wordsOfName } from "../folderNames";
import type { Enrolled, Roster } from "../roster";
import type { Learner } from "../sessionsByLearner";
import { attemptsOfClass, isFinished, type Attempt } from "../statistics/attempts";
import type { Exercise } from "../statistics/exerciseList";
import type { SessionResult } from "../statistics/sessionResult";
import { groupsOf, sum } from "../statistics/tally";
import type { Row } from "./rows";

export interface CanvasMarks {
  rows: Row[];
  /** What the teacher should know before importing them. */
  remarks: string[];
}

/** Canvas wants these first, and in this order. */
const studentColumns = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
/** So that stopping after one right answer is not worth all the points. */
const fewestPredictions = 3;
const parts = ["handIn", "finished", "checks", "verified", "checkpoint"] as const;

/** A row for each student on the roster, and a column for each exercise, as Canvas imports them. */
export function canvasMarks(
  learners: readonly Learner<SessionResult>[],
  roster: Roster,
  course: Course | undefined,
): CanvasMarks {
  const attempts = [...attemptsOfClass(learners)].flatMap(([{ enrolled }, own]) =>
    own.map((attempt) => ({ enrolled, attempt })),
  );
  const remarks: string[] = [];
  const unruled: string[] = [];
  const taken = new Set<number>();
  const { compare } = new Intl.Collator("en", { numeric: true });
  const columns = groupsOf(attempts, ({ attempt }) => attempt.exercise.key)
    .map(([, own]) => ({ own, exercise: own[0].attempt.exercise }))
    .toSorted((a, b) => compare(a.exercise.title, b.exercise.title))
    .map(({ own, exercise: { title } }) => {
      const place = roster.columns.findIndex((it, at) => !taken.has(at) && isColumnOf(it, title));
      taken.add(place);
      const inCanvas = Number(roster.pointsPossible?.[place]?.replace(",", ".")) || undefined;
      const stated = course && ruleOf(course, new Set(own.map(({ attempt }) => attempt.exercise)));
      if (!stated) unruled.push(`“${title}”`);
      const rule = stated ?? { verified: inCanvas ?? 1 };
      const possible = rounded(sum(parts, (part) => rule[part] ?? 0));
      if (inCanvas !== undefined && inCanvas !== possible)
        remarks.push(
          `“${title}” is out of ${possible} by the course's rule, but ${inCanvas} in Canvas.`,
        );
      const marks = new Map(own.map((it) => [it.enrolled, pointsFor(it.attempt, rule)]));
      // To Canvas an empty cell means that the mark is to be removed.
      const markOf = (student: Enrolled): Row[number] => marks.get(student) ?? student.cells[place];
      return { heading: roster.columns[place] ?? title, possible, markOf };
    });
  if (unruled.length > 0) {
    const advice = course
      ? "Add “points” to the course file to change that."
      : "None was found from here: if you have one, name it with --course.";
    remarks.push(
      `No course file gives points for ${unruled.join(", ")}, so verified work gets full marks and other work 0. ${advice}`,
    );
  }
  const strangers = learners.flatMap(({ name, enrolled }) => (enrolled ? [] : name));
  if (strangers.length > 0) {
    remarks.push(
      `Left out of the marks for Canvas: ${strangers.join("; ")}. Put each name beside its student in a column “Alias” of the roster.`,
    );
  }
  const places = studentColumns.slice(2).map((name) => roster.columns.indexOf(name));
  const isCanvas = ["Student", "LastName"].some((name) => roster.columns.includes(name));
  if (!isCanvas) {
    remarks.push(
      "This roster has no Canvas IDs, so Canvas must match students by name. Use its own export (Grades, then Export) to be sure.",
    );
  }
  const rows = [
    [...studentColumns, ...columns.map(({ heading }) => heading)],
    ["Points Possible", "", "", "", "", ...columns.map(({ possible }) => possible)],
    ...roster.students.map((student) => [
      student.name,
      // Another list's ID is not Canvas's, and could be another student's there.
      ...(isCanvas
        ? [student.id, ...places.map((place) => student.cells[place])]
        : ["", "", "", ""]),
      ...columns.map(({ markOf }) => markOf(student)),
    ]),
  ];
  return { rows, remarks };
}

/** Canvas heads an assignment's column with its title and number, as in "Loops (4711)". */
function isColumnOf(column: string, title: string): boolean {
  const own = /^(.*) \(\d+\)$/.exec(column)?.[1];
  return own !== undefined && wordsOfName(own).join(" ") === wordsOfName(title).join(" ");
}

/** The rule comes from the teacher's copy of the course file, never from a hand-in. */
function ruleOf(course: Course, wordings: Set<Exercise>): PointsRule | undefined {
  const isFor = ({ path, lesson }: NonNullable<Course["tasks"]>[number]): boolean =>
    [...wordings].some(({ patterns, name, file }) => {
      if (patterns.length > 0) return patterns.includes(path);
      if (name !== undefined && lesson?.id !== undefined) return name === lesson.id;
      // A hand-in of the first release holds the file's name, but not its folder.
      const tasks = [{ path: path.split(/[\\/]/).at(-1) ?? "", task: path }];
      return assignmentFor({ ...course, tasks }, file).task !== undefined;
    });
  return course.tasks?.find((entry) => entry.points && isFor(entry))?.points ?? course.points;
}

export function pointsFor(attempt: Attempt<SessionResult>, rule: PointsRule): number {
  const { best, sessions, assisted, usualChecks } = attempt;
  const isVerified = best.outcome === "verified" && usualChecks === undefined;
  const { passed = 0, total = 1 } =
    best.graded ?? sessions.findLast((it) => it.graded)?.graded ?? {};
  const shares: Record<(typeof parts)[number], number> = {
    handIn: 1,
    finished: Number(isFinished(best.outcome)),
    checks: isVerified ? 1 : Math.min(1, Math.max(0, passed / (usualChecks ?? (total || 1)))),
    verified: Number(isVerified),
    checkpoint: Math.max(...sessions.map(checkpointShare)),
  };
  const earned = sum(parts, (part) => (rule[part] ?? 0) * shares[part]);
  return rounded(earned * (assisted ? (rule.assistedShare ?? 1) : 1));
}

function checkpointShare({ checkpoint, predictions }: SessionResult): number {
  if (checkpoint?.result === "met") return 1;
  return predictions ? predictions.right / Math.max(fewestPredictions, predictions.total) : 0;
}

function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
