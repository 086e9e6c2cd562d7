import { basics } from "./graph/basics";
import type { Concept, Misconception } from "./graph/concept";
import { repetition } from "./graph/repetition";
import { sciences } from "./graph/sciences";
import { structure } from "./graph/structure";

export type { Concept, Misconception };

/** Every concept comes after its prerequisites. */
export const concepts: readonly Concept[] = [...basics, ...repetition, ...structure, ...sciences];

const byId: ReadonlyMap<string, Concept> = new Map(concepts.map((it) => [it.id, it]));

export function conceptById(id: string): Concept | undefined {
  return byId.get(id);
}
