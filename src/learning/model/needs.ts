import type { Learner } from "./learner";
import type { Estimate } from "./mastery";
import type { Observation } from "./observations";

/** Most pressing first. */
export const needKinds = [
  "contradiction",
  "prerequisite",
  "transfer",
  "shaky",
  "next",
  "strengthen",
  "further",
] as const;
export type NeedKind = (typeof needKinds)[number];

const setbacks = new Set<Observation["kind"]>(["obstacle", "contradicted", "practice-missed"]);

/** A reason to work on one concept. */
export interface Need {
  kind: NeedKind;
  concept: string;
  /** What raised it. For a prerequisite, that is the trouble with the concept above. */
  cause?: Observation;
}

/** At most one for each concept. Within a kind, the latest cause comes first. */
export function needsOf(learner: Learner): Need[] {
  const { graph, estimates, subjects } = learner;
  const isNext = (id: string): boolean => !estimates.has(id) && learner.missingFor(id).length === 0;
  const onward = graph.concepts
    .filter(({ subject }) => subjects.has(subject) || subject === graph.concepts[0]?.subject)
    .filter(({ languages }) => languages?.some((it) => learner.languages.has(it)) ?? true)
    .map(({ id }): Need => ({ kind: isNext(id) ? "next" : "further", concept: id }));
  const needs = [...estimates]
    .flatMap(([concept, estimate]) => needsFrom(concept, estimate, learner))
    .concat(onward)
    .toSorted(
      (a, b) =>
        needKinds.indexOf(a.kind) - needKinds.indexOf(b.kind) ||
        (b.cause?.time ?? 0) - (a.cause?.time ?? 0),
    );
  return needs.filter((need) => need === needs.find(({ concept }) => concept === need.concept));
}

function needsFrom(concept: string, estimate: Estimate, learner: Learner): Need[] {
  const { contradiction, transferGap, standing, observations } = estimate;
  const needs: Need[] = [];
  if (contradiction) needs.push({ kind: "contradiction", concept, cause: contradiction });
  if (transferGap) needs.push({ kind: "transfer", concept, cause: transferGap });
  if (standing === "growing") needs.push({ kind: "strengthen", concept });
  if (standing !== "shaky") return needs;

  const cause = observations.findLast(({ kind }) => setbacks.has(kind));
  needs.push({ kind: "shaky", concept, cause });
  for (const below of learner.missingFor(concept)) {
    // A weak prerequisite with a weak one of its own waits for that one.
    const waits = learner.estimates.has(below) && learner.missingFor(below).length > 0;
    if (!waits) needs.push({ kind: "prerequisite", concept: below, cause });
  }
  return needs;
}
