import type { Concept } from "../concepts";

/** Questions about prerequisites. A concept that the graph lacks has none, and is far from all. */
export class ConceptGraph {
  private readonly byId: Map<string, Concept>;
  private readonly steps = new Map<string, Map<string, number>>();

  constructor(readonly concepts: readonly Concept[]) {
    this.byId = new Map(concepts.map((concept) => [concept.id, concept]));
  }

  get(id: string): Concept | undefined {
    return this.byId.get(id);
  }

  titleOf(id: string): string {
    return this.get(id)?.title ?? id;
  }

  prerequisitesOf(id: string): readonly string[] {
    return this.get(id)?.prerequisites ?? [];
  }

  /** Everything that a concept builds on, with the fewest steps down to each. */
  foundationsOf(id: string): ReadonlyMap<string, number> {
    let found = this.steps.get(id);
    if (!found) {
      found = new Map(this.prerequisitesOf(id).map((below) => [below, 1]));
      // A map's loop also visits what is added on the way, which makes this breadth first.
      for (const [above, steps] of found) {
        for (const below of this.prerequisitesOf(above)) {
          if (!found.has(below)) found.set(below, steps + 1);
        }
      }
      this.steps.set(id, found);
    }
    return found;
  }

  /** Prerequisite steps from one to the other. Infinite when neither builds on the other. */
  distance(a: string, b: string): number {
    if (a === b) return 0;
    return this.foundationsOf(a).get(b) ?? this.foundationsOf(b).get(a) ?? Infinity;
  }
}
