import type { ExerciseInfo } from "../exercise";
import type { ConceptGraph } from "./graph";
import type { Learner } from "./learner";
import type { Need } from "./needs";

/** How one exercise stands to another. */
export interface Relation {
  shared: string[];
  /** From 0 to 1: how near its concepts lie to the other's, by prerequisite steps. */
  nearness: number;
  sameMisconception: boolean;
  /** Positive when it is the harder one. */
  difficultyStep: number;
  /** From 0 to 1: how much of it is a new setting for a shared concept. */
  transferValue: number;
}

export function relate(exercise: ExerciseInfo, to: ExerciseInfo, graph: ConceptGraph): Relation {
  const { concepts, misconception, difficulty } = exercise;
  const shared = concepts.filter((id) => to.concepts.includes(id));
  const steps = concepts.map((id) => Math.min(...to.concepts.map((it) => graph.distance(id, it))));
  const all = new Set([...concepts, ...to.concepts]).size;
  return {
    shared,
    nearness: mean(steps.map((count) => 1 / (1 + count))),
    sameMisconception: misconception?.id !== undefined && misconception.id === to.misconception?.id,
    difficultyStep: difficulty - to.difficulty,
    transferValue: shared.length > 0 && exercise.id !== to.id ? 1 - shared.length / (all + 1) : 0,
  };
}

/** How well one exercise could stand in for another. */
export function likeness({ nearness, sameMisconception, difficultyStep }: Relation): number {
  return 2 * nearness + (sameMisconception ? 1 : 0) - 0.5 * Math.abs(difficultyStep);
}

export interface Match {
  exercise: ExerciseInfo;
  score: number;
  aimsAtMisconception: boolean;
}

/** The exercises on a need's concept, best first. */
export function matchesFor(
  need: Need,
  learner: Learner,
  exercises: readonly ExerciseInfo[],
): Match[] {
  const finished = exercises.filter(({ id }) => learner.spent.has(id));
  const reached = Math.max(0, ...finished.map(({ difficulty }) => difficulty));
  const fitting = need.cause ? reached : reached + 1;
  const source = exercises.find(({ id }) => id === need.cause?.task);
  const belief = need.cause?.concept === need.concept ? need.cause?.misconception?.id : undefined;

  return exercises
    .filter(({ concepts }) => concepts.includes(need.concept))
    .map((exercise) => {
      const aimsAtMisconception = belief !== undefined && exercise.misconception?.id === belief;
      const relation = source && relate(exercise, source, learner.graph);
      const score =
        fitToLearner(exercise, learner) +
        (exercise.concepts[0] === need.concept ? 0.5 : 0) +
        (aimsAtMisconception ? 3 : 0) -
        0.5 * Math.abs(exercise.difficulty - Math.min(5, Math.max(1, fitting))) +
        (relation
          ? need.kind === "transfer"
            ? 2 * relation.transferValue
            : relation.nearness
          : 0);
      return { exercise, score, aimsAtMisconception };
    })
    .toSorted(
      (a, b) =>
        Number(learner.spent.has(a.exercise.id)) - Number(learner.spent.has(b.exercise.id)) ||
        b.score - a.score,
    );
}

/** Open concepts count for an exercise, and prerequisites that it leaves unmet count against it. */
function fitToLearner({ concepts }: ExerciseInfo, learner: Learner): number {
  const unmet = new Set(concepts.flatMap((id) => learner.missingFor(id)));
  for (const id of concepts) unmet.delete(id);
  return concepts.reduce((sum, id) => sum + learner.doubtAbout(id), 0) - unmet.size;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
