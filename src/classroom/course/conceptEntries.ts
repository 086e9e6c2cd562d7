import { z } from "zod";
import { concepts } from "../../learning/concepts";

export const shippedIds = concepts.map(({ id }) => id);

const text = (most: number): z.ZodString =>
  z.string().trim().min(1, "must not be empty").max(most, `must be at most ${most} characters`);

const misconception = z.strictObject({
  id: text(60).toLowerCase().describe("Its name in lessons and exercises. Do not change it later."),
  belief: text(400).describe("The wrong belief, as a confident learner would put it."),
  correction: text(400).describe("Why it is wrong, in a sentence or two."),
});

const entry = z.strictObject({
  id: text(60)
    .toLowerCase()
    .describe("Its name in lessons and exercises. A built-in id adds to that concept."),
  title: text(60).optional().describe("Its name as learners see it."),
  summary: text(300).optional().describe("What it is about, in one sentence."),
  subject: text(40)
    .optional()
    .describe("Its heading on the map, such as programming. Without one, the course's name."),
  prerequisites: z
    .array(text(60).toLowerCase().meta({ examples: shippedIds }))
    .max(6, "may name at most six concepts")
    .optional()
    .describe("Concepts that it builds on: built-in ones, or your own from higher in this list."),
  misconceptions: z
    .array(misconception)
    .max(10, "may have at most ten entries")
    .optional()
    .describe("The wrong beliefs to listen for."),
});

/** The ids in what could be read of a course file, whatever else is wrong with it. */
export function ownIdsIn(unchecked: unknown): string[] {
  const listed = z.object({ concepts: z.array(z.unknown()) }).safeParse(unchecked).data?.concepts;
  const named = z.object({ id: entry.shape.id });
  return (listed ?? []).flatMap((it) => named.safeParse(it).data?.id ?? []);
}

/** The `concepts` of a course file. Prerequisites must come first, which rules out a cycle. */
export const conceptEntries = z
  .array(entry)
  .max(60, "may have at most 60 entries")
  .superRefine((entries, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    const defined = new Set<string>();
    const beliefs = new Set(concepts.flatMap((it) => it.misconceptions.map(({ id }) => id)));
    for (const [index, { id, prerequisites = [], misconceptions = [] }] of entries.entries()) {
      if (defined.has(id)) refuse([index, "id"], `is "${id}" a second time. Join the two entries`);
      const unknown = prerequisites.find((it) => !defined.has(it) && !shippedIds.includes(it));
      if (unknown !== undefined) {
        const message = `has "${unknown}", which is neither built in nor defined higher in this list`;
        refuse([index, "prerequisites"], message);
      }
      defined.add(id);
      for (const [place, { id: belief }] of misconceptions.entries()) {
        const path = [index, "misconceptions", place, "id"];
        if (beliefs.has(belief)) refuse(path, `is "${belief}", which is taken. Choose another`);
        beliefs.add(belief);
      }
    }
  })
  .optional()
  .describe("The course's own concepts and misconceptions.");
