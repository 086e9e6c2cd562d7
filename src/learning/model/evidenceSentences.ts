import type { ConceptGraph } from "./graph";
import type { Learner } from "./learner";
import { fewestForFigure, type Estimate } from "./mastery";
import type { Match, Relation } from "./matching";
import type { Need } from "./needs";

export function reasonFor(need: Need, match: Match, learner: Learner): string {
  const again = learner.spent.has(match.exercise.id);
  return [
    needInWords(need, learner),
    match.aimsAtMisconception && "This exercise puts that belief to the test.",
    again && "You have done it before, so it is the checkpoint that counts.",
  ]
    .filter(Boolean)
    .join(" ");
}

function needInWords({ kind, concept, cause }: Need, { graph, estimates }: Learner): string {
  const name = `“${graph.titleOf(concept)}”`;
  switch (kind) {
    case "contradiction":
      return `Something that you wrote about ${name} does not hold.`;
    case "prerequisite": {
      const state = estimates.has(concept) ? "looks shaky too" : "you have not shown yet";
      const above = graph.titleOf(cause?.concept ?? "");
      return `“${above}” gave you trouble. It builds on ${name}, which ${state}.`;
    }
    case "transfer":
      return `You have shown ${name} before, but not in the last changed problem.`;
    case "shaky":
      if (cause?.kind === "practice-missed" && cause.misconception)
        return `In a quick question on ${name}, you seemed to think: “${cause.misconception.belief}”`;
      return `${name} gave you trouble, and has not settled since.`;
    case "strengthen":
      return `${name} is coming along. Another problem would show whether it holds.`;
    case "further":
      return estimates.has(concept)
        ? `More practice with ${name}, in a problem that you have not done.`
        : `${name} lies further on. Choose it if you already know what it builds on.`;
    case "next":
      return graph.prerequisitesOf(concept).length === 0
        ? `${name} builds on nothing else, so it is a good place to start.`
        : `You have not shown ${name} yet, and you look ready for it.`;
  }
}

export function uncertaintyOf(title: string, estimate: Estimate | undefined): string {
  if (!estimate?.counted) return `There is no evidence on “${title}” yet. You may know it already.`;
  const { known, low, high, counted } = estimate;
  const basis = counted === 1 ? "one piece of evidence" : `${counted} pieces of evidence`;
  if (counted < fewestForFigure)
    return `With ${basis} on “${title}”, it is too early for a figure.`;
  const range = `${percent(low)}% to ${percent(high)}%`;
  return `About ${percent(known)}% likely that you know “${title}”. It could be ${range}, and rests on ${basis}.`;
}

/** In steps of five, and never certain. Rounded down, so that no figure outruns its mark. */
export function percent(chance: number): number {
  return Math.min(95, Math.max(5, Math.floor(chance * 20) * 5));
}

export function differenceOf(relation: Relation, graph: ConceptGraph): string {
  const { shared, sameMisconception, difficultyStep } = relation;
  const level = difficultyStep === 0 ? "As hard" : difficultyStep > 0 ? "Harder" : "Easier";
  const names = shared.map((id) => `“${graph.titleOf(id)}”`).join(", ");
  const overlap = shared.length > 0 ? `also on ${names}` : "on a nearby concept";
  return `${level}, ${overlap}${sameMisconception ? ", with the same trap" : ""}.`;
}
