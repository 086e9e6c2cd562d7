import { z } from "zod";
import { conceptById, concepts, type Misconception } from "./concepts";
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

const conceptId = text(60)
  .toLowerCase()
  .refine((id) => conceptById(id) !== undefined, {
    error: ({ input }) =>
      `has "${String(input)}", which is not one of ${concepts.map(({ id }) => id).join(", ")}`,
  });

const difficultyRange = "must be a whole number from 1 to 5";

/** An exercise's `exercise.yaml`. Its id and languages come from the names of its folders. */
export const exerciseSchema = z
  .strictObject({
    title: text(80),
    difficulty: z.int(difficultyRange).min(1, difficultyRange).max(5, difficultyRange),
    /** The main one first. */
    concepts: z
      .array(conceptId, "must be a list, such as [loops, lists]")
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
  })
  .superRefine(({ concepts: ids, misconception }, context) => {
    const known = misconceptionsOf(ids).map(({ id }) => id);
    if (known.length === 0 || known.includes(misconception)) return;
    const message = `is "${misconception}", which is not one of ${known.join(", ")}`;
    context.addIssue({ code: "custom", path: ["misconception"], message });
  });
export type ExerciseMetadata = z.infer<typeof exerciseSchema>;

export function lessonOf(id: string, metadata: ExerciseMetadata): Lesson {
  const { title, concepts: ids, transfer, bars } = metadata;
  const held = misconceptionsOf(ids).find((it) => it.id === metadata.misconception);
  const misconception = held && { id: held.id, belief: held.belief };
  return { id, title, concepts: ids, misconception, transfer, bars };
}

function misconceptionsOf(ids: readonly string[]): Misconception[] {
  return ids.flatMap((id) => conceptById(id)?.misconceptions ?? []);
}
