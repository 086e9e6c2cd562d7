import type { ExerciseInfo } from "../exercise";
import type { Learner } from "./learner";
import { likeness, matchesFor, relate, type Match } from "./matching";
import { needKinds, needsOf, type Need, type NeedKind } from "./needs";
import type { Observation } from "./observations";
import { differenceOf, reasonFor, uncertaintyOf } from "./evidenceSentences";

export type ExerciseLink = Pick<ExerciseInfo, "id" | "title" | "difficulty" | "languages">;

export interface Recommendation {
  kind: Need["kind"];
  /** Whether it is more pressing than a recall that is due. */
  beforeReview: boolean;
  concept: string;
  exercise: ExerciseLink;
  reason: string;
  /** Empty when it rests on the order of the map alone. */
  evidence: Observation[];
  uncertainty: string;
  alternatives: (ExerciseLink & { difference: string })[];
}

const mostRecommendations = 3;
const mostAlternatives = 2;
const mostEvidence = 3;

/** Best first, each with another exercise. A need that no exercise meets is passed over. */
export function recommend(learner: Learner, exercises: readonly ExerciseInfo[]): Recommendation[] {
  const options = needsOf(learner).flatMap((need, order) =>
    matchesFor(need, learner, exercises)
      // A finished exercise earns no more for its run, but its checkpoint can still settle a doubt.
      .filter(({ exercise }) => !learner.spent.has(exercise.id) || isAboutWords(need.kind))
      .map((match, place) => ({ need, match, order, place })),
  );
  const ranked = options.toSorted(
    (a, b) =>
      needKinds.indexOf(a.need.kind) - needKinds.indexOf(b.need.kind) ||
      (a.need.cause ? a.order - b.order || a.place - b.place : b.match.score - a.match.score),
  );

  const chosen: Recommendation[] = [];
  for (const { need, match } of ranked) {
    const taken = ({ concept, exercise }: Recommendation): boolean =>
      concept === need.concept || exercise.id === match.exercise.id;
    if (chosen.some(taken)) continue;
    chosen.push(explain(need, match, learner, exercises));
    if (chosen.length === mostRecommendations) break;
  }
  return chosen;
}

function isAboutWords(kind: NeedKind): boolean {
  return kind === "contradiction" || kind === "transfer";
}

function explain(
  need: Need,
  match: Match,
  learner: Learner,
  exercises: readonly ExerciseInfo[],
): Recommendation {
  const { kind, concept, cause } = need;
  const estimate = learner.estimates.get(concept);
  const support = estimate
    ? estimate.observations.filter(({ counted }) => counted).toReversed()
    : learner.graph
        .prerequisitesOf(concept)
        .flatMap(
          (id) => learner.estimates.get(id)?.observations.findLast((it) => it.counted) ?? [],
        );
  return {
    kind,
    beforeReview: isAboutWords(kind) || kind === "prerequisite",
    concept,
    exercise: linkTo(match.exercise),
    reason: reasonFor(need, match, learner),
    evidence: [...new Set([...(cause ? [cause] : []), ...support])].slice(0, mostEvidence),
    uncertainty: uncertaintyOf(learner.graph.titleOf(concept), estimate),
    alternatives: alternativesTo(match.exercise, concept, learner, exercises),
  };
}

function alternativesTo(
  chosen: ExerciseInfo,
  concept: string,
  { graph, spent }: Learner,
  exercises: readonly ExerciseInfo[],
): Recommendation["alternatives"] {
  return exercises
    .filter(({ id }) => id !== chosen.id && !spent.has(id))
    .map((exercise) => {
      const relation = relate(exercise, chosen, graph);
      const score = likeness(relation) + (exercise.concepts.includes(concept) ? 2 : 0);
      return { exercise, relation, score };
    })
    .filter(({ relation }) => relation.nearness > 0)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, mostAlternatives)
    .map(({ exercise, relation }) => ({
      ...linkTo(exercise),
      difference: differenceOf(relation, graph),
    }));
}

export function linkTo({ id, title, difficulty, languages }: ExerciseInfo): ExerciseLink {
  return { id, title, difficulty, languages };
}
