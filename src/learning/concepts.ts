import { z } from "zod";
import calculus from "../../concepts/calculus.json";
import chemistry from "../../concepts/chemistry.json";
import programming from "../../concepts/programming.json";

const misconceptionSchema = z.object({
  /** Unique in the whole graph. Journals store it, so it is never changed. */
  id: z.string(),
  /** In the first person, as a confident classmate would say it. */
  belief: z.string(),
  correction: z.string(),
});
export type Misconception = z.infer<typeof misconceptionSchema>;

export const conceptSchema = z.object({
  id: z.string(),
  title: z.string(),
  subject: z.string(),
  summary: z.string(),
  prerequisites: z.array(z.string()),
  /** VS Code's language ids, for a concept that only some languages have. */
  languages: z.array(z.string()).optional(),
  misconceptions: z.array(misconceptionSchema),
});
export type Concept = z.infer<typeof conceptSchema>;

/** Those that ship. Every concept comes after its prerequisites. */
export const concepts: readonly Concept[] = [...programming, ...calculus, ...chemistry];

/** `own` are a course's concepts. One with the id of a shipped concept takes its place. */
export function conceptById(id: string, own: readonly Concept[] = []): Concept | undefined {
  return own.findLast((it) => it.id === id) ?? concepts.find((it) => it.id === id);
}

/** What a lesson on `ids` must carry of a course's concepts. */
export function ownAmong(ids: readonly string[], own: readonly Concept[]): Concept[] | undefined {
  const named = own.filter(({ id }) => ids.includes(id));
  return named.length > 0 ? named : undefined;
}

/** The shipped concepts, then a course's own. Of two with one id, the later is kept. */
export function conceptsWith(own: readonly Concept[] = []): Concept[] {
  return [...new Map([...concepts, ...own].map((it) => [it.id, it])).values()];
}
