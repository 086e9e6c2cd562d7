import { z } from "zod";
import { conceptById, conceptsWith, ownAmong, type Concept, type Misconception } from "./concepts";
import type { Lesson } from "./events";

export interface ExerciseInfo extends Lesson {
  /** From 1 to 5. */
  difficulty: number;
  /** VS Code's language ids. */
  languages: string[];
}

const text = (most: number): z.ZodString =>
  z
    .string({ error: "must be text" })
    .trim()
    .min(1, "must not be empty")
    .max(most, `must be at most ${most} characters`);

const difficultyRange = "must be a whole number from 1 to 5";

const metadataSchema = z.strictObject({
  title: text(80),
  difficulty: z.int(difficultyRange).min(1, difficultyRange).max(5, difficultyRange),
  /** The main one first. */
  concepts: z
    .array(text(60).toLowerCase(), "must be a list, such as [loops, lists]")
    .min(1, "must name a concept")
    .refine((ids) => new Set(ids).size === ids.length, "names a concept twice"),
  /** The id of a misconception of one of the concepts. */
  misconception: text(60).toLowerCase(),
  transfer: text(1000),
  bars: z.strictObject(
    { explain: text(400), apply: text(400), retain: text(400) },
    "must hold explain, apply and retain",
  ),
  /** Runs the checks from the starter's folder, where the tutor cannot detect them. */
  command: text(400).optional(),
});
export type ExerciseMetadata = z.infer<typeof metadataSchema>;

/**
 * An exercise's `exercise.yaml`, which may name its course's `own` concepts. Its id and languages
 * come from the names of its folders.
 */
export function exerciseSchema(own: readonly Concept[] = []): z.ZodType<ExerciseMetadata> {
  const graph = conceptsWith(own).map(({ id }) => id);
  return metadataSchema.superRefine(({ concepts: ids, misconception }, context) => {
    const refuse = (path: (string | number)[], given: string, known: string[]): void => {
      const message = `${given}, which is not one of ${known.join(", ")}`;
      context.addIssue({ code: "custom", path, message });
    };
    for (const [index, id] of ids.entries()) {
      if (!graph.includes(id)) refuse(["concepts", index], `has "${id}"`, graph);
    }
    const beliefs = misconceptionsOf(ids, own).map(({ id }) => id);
    if (beliefs.length > 0 && !beliefs.includes(misconception))
      refuse(["misconception"], `is "${misconception}"`, beliefs);
  });
}

export function lessonOf(
  id: string,
  metadata: ExerciseMetadata,
  own: readonly Concept[] = [],
): Lesson {
  const { title, concepts, transfer, bars } = metadata;
  const held = misconceptionsOf(concepts, own).find((it) => it.id === metadata.misconception);
  const misconception = held && { id: held.id, belief: held.belief };
  const ownConcepts = ownAmong(concepts, own);
  return { id, title, concepts, ownConcepts, misconception, transfer, bars };
}

function misconceptionsOf(ids: readonly string[], own: readonly Concept[]): Misconception[] {
  return ids.flatMap((id) => conceptById(id, own)?.misconceptions ?? []);
}
