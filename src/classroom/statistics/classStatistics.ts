import { titleOf } from "../../learning/checkpoint/plan";
import { conceptById, concepts as graph } from "../../learning/concepts";
import { estimateMastery, type Standing } from "../../learning/model/mastery";
import type { Observation } from "../../learning/model/observations";
import type { ErrorKind } from "../../tutor/errorKinds";
import type { Learner } from "../roster";
import { outcomes, type Outcome } from "../wording";
import type { SessionSummary } from "./sessionSummary";
import { attemptsOf, isFinished, type Attempt, type Exercise } from "./work";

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
  belief: string;
  correction?: string;
  /** One for each learner. `open` means that nothing they have said since answers it. */
  holders: (Source & { quote?: string; open: boolean })[];
}

export interface ExerciseFigures extends Exercise {
  learners: number;
  outcomes: Record<Outcome, number>;
  assisted: number;
  /** Learners who did not finish. */
  stalled: Source[];
  /** Learners who were in a stuck loop, each with their longest. */
  looped: Source[];
  medianMs: number;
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
  const students = learners.map((learner, index) => {
    const attempts = attemptsOf(learner.sessions);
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

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

function addMisconceptions(
  all: Map<string, SharedMisconception>,
  student: Student,
  observations: Observation[],
): void {
  for (const [index, seen] of observations.entries()) {
    const { kind, concept, misconception, quote } = seen;
    const session = student.sessions.find(({ digest }) => digest.id === seen.session);
    if (kind !== "contradicted" || !session) continue;
    const known = conceptById(concept)?.misconceptions.find(({ id }) => id === misconception?.id);
    // The model words an unlisted belief anew for each learner, so those are pooled by concept.
    const key = misconception?.id === undefined ? `concept ${concept}` : `id ${misconception.id}`;
    const belief =
      misconception?.id === undefined
        ? `Other mistaken ideas about ${titleOf(concept).toLowerCase()}`
        : `“${(known ?? misconception).belief}”`;
    const shared = all.get(key) ?? { concept, belief, correction: known?.correction, holders: [] };
    all.set(key, shared);
    const open = !observations.slice(index + 1).some((later) => answers(later, seen));
    if (shared.holders.at(-1)?.student === student) shared.holders.pop();
    shared.holders.push({ student, session, quote, open });
  }
}

/** As in the learner model: within one session, only the same stage answers a contradiction. */
function answers({ kind, session, stage }: Observation, contradiction: Observation): boolean {
  const comparable = session !== contradiction.session || stage === contradiction.stage;
  return kind === "demonstrated" && comparable;
}

function exerciseFigures(students: Student[]): ExerciseFigures[] {
  const all = new Map<string, { figures: ExerciseFigures; times: number[] }>();
  for (const student of students) {
    for (const { exercise, sessions, best, assisted } of student.attempts) {
      const { figures, times } = all.get(exercise.key) ?? { figures: blank(exercise), times: [] };
      all.set(exercise.key, { figures, times });
      figures.learners++;
      figures.outcomes[best.outcome]++;
      if (assisted && isFinished(best.outcome)) figures.assisted++;
      if (!isFinished(best.outcome)) figures.stalled.push({ student, session: best });
      const [longest] = sessions.toSorted((a, b) => (b.loop?.times ?? 0) - (a.loop?.times ?? 0));
      if (longest?.loop) figures.looped.push({ student, session: longest });
      times.push(sum(sessions, ({ time }) => time.totalMs));
    }
  }
  return [...all.values()]
    .map(({ figures, times }) => ({ ...figures, medianMs: median(times) }))
    .toSorted((a, b) => b.stalled.length - a.stalled.length || b.looped.length - a.looped.length);
}

function blank(exercise: Exercise): ExerciseFigures {
  const none = Object.fromEntries(outcomes.map((it) => [it, 0])) as Record<Outcome, number>;
  const counts = { learners: 0, outcomes: none, assisted: 0, medianMs: 0 };
  return { ...exercise, ...counts, stalled: [], looped: [] };
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** In teaching order, with a course's own concepts last. */
function conceptFigures(students: Student[]): ConceptFigures[] {
  const all = new Map<string, ConceptFigures | undefined>(graph.map(({ id }) => [id, undefined]));
  for (const [id, standing] of students.flatMap(({ standings }) => [...standings])) {
    const figures = all.get(id) ?? { id, title: titleOf(id), shaky: 0, growing: 0, solid: 0 };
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
