import type { SessionDigest } from "./digest";
import type { ConceptGraph } from "./graph";
import { estimateMastery, type Estimate } from "./mastery";

/** What the recommender knows of one learner. */
export class Learner {
  readonly estimates: Map<string, Estimate>;
  /** Ids of the lessons that they finished, or whose reference they saw. Little is left to prove there. */
  readonly spent = new Set<string>();
  /** Subjects that they have worked in. */
  readonly subjects = new Set<string>();
  readonly languages: ReadonlySet<string | undefined>;
  private readonly presumed = new Set<string>();

  constructor(
    digests: readonly SessionDigest[],
    readonly graph: ConceptGraph,
  ) {
    this.estimates = estimateMastery(digests);
    this.languages = new Set(
      digests.flatMap((it) => [it, ...(it.practice ?? [])].map(({ language }) => language)),
    );
    for (const { lesson, completion, sawReference } of digests) {
      if (lesson && (completion || sawReference)) this.spent.add(lesson.id);
    }
    for (const [id, { standing }] of this.estimates) {
      const subject = graph.get(id)?.subject;
      if (subject !== undefined) this.subjects.add(subject);
      if (standing === "shaky") continue;
      for (const below of graph.foundationsOf(id).keys()) this.presumed.add(below);
    }
  }

  /**
   * Whether work may build on a concept. With no evidence of its own, success further up will do.
   * That only steers recommendations: it is never shown as an estimate.
   */
  canBuildOn(concept: string): boolean {
    const estimate = this.estimates.get(concept);
    return estimate ? estimate.standing !== "shaky" : this.presumed.has(concept);
  }

  missingFor(concept: string): string[] {
    return this.graph.prerequisitesOf(concept).filter((below) => !this.canBuildOn(below));
  }

  /** From 0 to 1: how much is still to learn, or to find out, about a concept. */
  doubtAbout(concept: string): number {
    const estimate = this.estimates.get(concept);
    return estimate ? 1 - estimate.known : 1;
  }
}
