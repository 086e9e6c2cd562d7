import { titleOf } from "../../learning/checkpoint/plan";
import { conceptById, concepts as graph } from "../../learning/concepts";
import { estimateMastery, type Standing } from "../../learning/model/mastery";
import type { Observation } from "../../learning/model/observations";
import type { ErrorKind } from "../../tutor/runs/errorKinds";
import { wordsOfName } from "../folderNames";
import type { Learner } from "../sessionsByLearner";
import { outcomes, type Outcome } from "../reportLabels";
import type { SessionSummary } from "./sessionSummary";
import { attemptsOfClass, isFinished, type Attempt } from "./attempts";
import type { Exercise } from "./exerciseList";
import type { FailedCheck } from "./failure";
import { failedChecksIn, mistakesIn, type Failing, type Mistake } from "./mistakes";
import { groupsOf, sum } from "./tally";

export interface Student extends Learner<SessionSummary> {
  /** Their place in the class list. */
  index: number;
  attempts: Attempt<SessionSummary>[];
  standings: Map<string, Standing>;
}

/** Where a piece of evidence comes from. */
export interface Source {
  student: Student;
  session: SessionSummary;
}

export interface SharedMisconception {
  concept: string;
  /** The concept's. */
  title: string;
  /** In the words of the course or the tutor, and of no learner. Absent for a pool of unlisted ones. */
  belief?: string;
  correction?: string;
  /** One for each learner. `open` means that nothing they have said since answers it. */
  holders: (Source & { quote?: string; open: boolean })[];
}

export interface ExerciseFigures {
  title: string;
  task: string;
  learners: number;
  outcomes: Record<Outcome, number>;
  assisted: number;
  /** Learners who gave up, or ended their session without finishing. */
  stalled: Source[];
  /** Learners who are still working on it. */
  working: Source[];
  /** Learners who were in a stuck loop, each with their longest. */
  looped: Source[];
  medianMs: number;
  /** One for each learner whose code failed, even if it works now. */
  failing: Failing<Source>[];
  mistakes: Mistake<Source>[];
  failedChecks: [FailedCheck, ...FailedCheck[]][];
  errors: ErrorFigures[];
  /** Each question that learners asked, with one entry for each who did. */
  asked: (Source & { text: string })[][];
}

export interface ConceptFigures extends Record<Standing, number> {
  id: string;
  title: string;
}

export interface ErrorFigures {
  kind: ErrorKind;
  /** One for each learner. */
  met: (Source & { message: string })[];
}

/** Each list but the students and the concepts has its most pressing entry first. */
export interface ClassStatistics {
  students: Student[];
  sources: Source[];
  misconceptions: SharedMisconception[];
  exercises: ExerciseFigures[];
  concepts: ConceptFigures[];
  errors: ErrorFigures[];
}

export function classStatistics(learners: readonly Learner<SessionSummary>[]): ClassStatistics {
  const misconceptions = new Map<string, SharedMisconception>();
  const students = [...attemptsOfClass(learners)].map(([learner, attempts], index) => {
    const student: Student = { ...learner, index, attempts, standings: new Map() };
    for (const [concept, estimate] of estimateMastery(learner.sessions.map((it) => it.digest))) {
      student.standings.set(concept, estimate.standing);
      addMisconceptions(misconceptions, student, estimate.observations);
    }
    return student;
  });
  const sources = students.flatMap((student) =>
    student.sessions.map((session) => ({ student, session })),
  );
  return {
    students,
    sources,
    misconceptions: [...misconceptions.values()].toSorted(
      (a, b) => stillHeld(b) - stillHeld(a) || b.holders.length - a.holders.length,
    ),
    exercises: exerciseFigures(students),
    concepts: conceptFigures(students),
    errors: errorFigures(sources),
  };
}

export function stillHeld({ holders }: SharedMisconception): number {
  return holders.filter(({ open }) => open).length;
}

function addMisconceptions(
  all: Map<string, SharedMisconception>,
  student: Student,
  observations: Observation[],
): void {
  for (const seen of observations) {
    const { kind, concept, misconception, quote } = seen;
    const session = student.sessions.find(({ digest }) => digest.id === seen.session);
    if (kind !== "contradicted" || !session) continue;
    const own = session.digest.lesson?.ownConcepts;
    const known = conceptById(concept, own)?.misconceptions.find(
      ({ id }) => id === misconception?.id,
    );
    // The model words an unlisted belief anew for each learner, so those are pooled by concept.
    const key = misconception?.id === undefined ? `concept ${concept}` : `id ${misconception.id}`;
    const belief = misconception?.id === undefined ? undefined : (known ?? misconception).belief;
    const shared = all.get(key) ?? {
      concept,
      title: titleOf(concept, own),
      belief,
      correction: known?.correction,
      holders: [],
    };
    all.set(key, shared);
    const open = seen.correction === undefined;
    if (shared.holders.at(-1)?.student === student) shared.holders.pop();
    shared.holders.push({ student, session, quote, open });
  }
}

function exerciseFigures(students: Student[]): ExerciseFigures[] {
  const all = students.flatMap((student) => student.attempts.map((it) => ({ ...it, student })));
  return groupsOf(all, ({ exercise }) => exercise.key)
    .map(([, attempts]) => figuresOf(attempts[0].exercise, attempts))
    .toSorted(
      (a, b) =>
        b.failing.length - a.failing.length ||
        b.stalled.length - a.stalled.length ||
        b.looped.length - a.looped.length,
    );
}

function figuresOf(
  { title, heading, text: task }: Exercise,
  attempts: (Attempt<SessionSummary> & { student: Student })[],
): ExerciseFigures {
  const bests = attempts.map(({ student, best }) => ({ student, session: best }));
  const open = bests.filter(({ session }) => !isFinished(session.outcome));
  const count = (outcome: Outcome): number =>
    bests.filter(({ session }) => session.outcome === outcome).length;
  const sources = attempts.flatMap(({ student, sessions }) =>
    sessions.map((session) => ({ student, session })),
  );
  const failing = attempts.flatMap(({ student, sessions, best }): Failing<Source> | [] => {
    const session = sessions.findLast(({ failure }) => failure);
    if (!session?.failure) return [];
    // A learner may call it done while the checks still fail.
    const isMended = isFinished(best.outcome) && best.checks?.passed === best.checks?.total;
    return { who: { student, session }, failure: session.failure, isMended };
  });
  const asked = sources.flatMap((it) => it.session.asked.map((text) => ({ ...it, text })));
  return {
    title: heading ?? title,
    task,
    learners: attempts.length,
    outcomes: Object.fromEntries(outcomes.map((it) => [it, count(it)])) as Record<Outcome, number>,
    assisted: attempts.filter(({ assisted, best }) => assisted && isFinished(best.outcome)).length,
    stalled: open.filter(({ session }) => !session.inProgress),
    working: open.filter(({ session }) => session.inProgress),
    looped: attempts.flatMap(({ student, sessions }) => {
      const [longest] = sessions.toSorted((a, b) => (b.loop?.times ?? 0) - (a.loop?.times ?? 0));
      return longest?.loop ? { student, session: longest } : [];
    }),
    medianMs: median(attempts.map(({ sessions }) => sum(sessions, ({ time }) => time.totalMs))),
    failing,
    mistakes: mistakesIn(failing),
    failedChecks: failedChecksIn(failing),
    errors: errorFigures(sources),
    asked: groupsOf(asked, ({ text }) => wordsOfName(text).join(" "))
      .map(([, same]) => groupsOf(same, ({ student }) => student).map(([, [first]]) => first))
      .toSorted((a, b) => b.length - a.length),
  };
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** In teaching order, with a course's own concepts last. */
function conceptFigures(students: Student[]): ConceptFigures[] {
  const all = new Map<string, ConceptFigures | undefined>(graph.map(({ id }) => [id, undefined]));
  const own = students.flatMap(({ sessions }) =>
    sessions.flatMap((it) => it.digest.lesson?.ownConcepts ?? []),
  );
  for (const [id, standing] of students.flatMap(({ standings }) => [...standings])) {
    const figures = all.get(id) ?? { id, title: titleOf(id, own), shaky: 0, growing: 0, solid: 0 };
    figures[standing]++;
    all.set(id, figures);
  }
  return [...all.values()].filter((figures) => figures !== undefined);
}

function errorFigures(sources: Source[]): ErrorFigures[] {
  const all = new Map<ErrorKind, ErrorFigures>();
  for (const { student, session } of sources) {
    for (const [kind, message] of session.errors) {
      const figures = all.get(kind) ?? { kind, met: [] };
      all.set(kind, figures);
      if (figures.met.at(-1)?.student !== student) figures.met.push({ student, session, message });
    }
  }
  return [...all.values()].toSorted((a, b) => b.met.length - a.met.length);
}
