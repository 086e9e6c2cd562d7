import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { shippedFolder } from "../../system/shippedFolder";
import { readTextFile } from "../../system/textFile";

const maxBytes = 2_000_000;
/** Every order of a template's lines is run, and six would have 720. */
const mostLinesToOrder = 5;

const text = z.string().transform((it) => it.trimEnd());
const data = z.record(z.string(), z.string()).default({});
/** Pairs: a piece of the code, then what takes its place. */
const edits = z
  .array(z.string())
  .refine(({ length }) => length > 0 && length % 2 === 0, "needs pairs");
const common = {
  data,
  concept: z.string().optional(),
  define: text.default(""),
  input: text.default(""),
};

/** Under a handbook page's id, with a dot and a word added for each further template. */
export const pageTemplates = z.record(
  z.string(),
  z.union([
    z.strictObject({
      ...common,
      code: text.default(""),
      value: z.string().optional(),
      fails: z.stringbool().default(false),
      wrong: z.record(z.string(), z.union([edits, text])),
    }),
    z.strictObject({
      ...common,
      task: text,
      fix: edits,
      calls: z.array(z.string()),
      misconception: z.string(),
    }),
    z.strictObject({
      ...common,
      order: text.refine((it) => it.split("\n").length <= mostLinesToOrder, "is too long"),
    }),
  ]),
);
export type PageEntry = z.infer<typeof pageTemplates>[string];

/** Under an exercise's id. Calls are written as in Python, and serve its other language too. */
export const exerciseTemplates = z.record(
  z.string(),
  z.strictObject({
    data,
    /** The first that the language has is shown, in place of the concept's own page. */
    pages: z.array(z.string()).default([]),
    /** A call to predict. Someone with the exercise's misconception expects what the reference gives. */
    predict: z.string().optional(),
    calls: z.array(z.string()).optional(),
    /** For a starter with no bug of its own: by language, the edits that put one into the reference. */
    bug: z.record(z.string(), edits).optional(),
    /** Behind that bug, if it is not the exercise's own. */
    misconception: z.string().optional(),
  }),
);
export type ExerciseEntry = z.infer<typeof exerciseTemplates>[string];

/** Those that are finer than the concept graph's. */
export const finerMisconceptions = z.record(
  z.string(),
  z.strictObject({ belief: z.string(), correction: z.string() }),
);

export const storedKeys = z.record(z.string(), z.array(z.array(z.string())));

export function practicePath(name: string): string {
  return join(shippedFolder("practice"), name);
}

/** Throws an error that names the file and the entry. */
export async function readPracticeFile<Value>(
  name: string,
  schema: z.ZodType<Value>,
): Promise<Value> {
  const source = await readTextFile(practicePath(name), maxBytes);
  // Every value is read as text, so that an expected 4.0 or True stays as it was typed.
  const read = schema.safeParse(
    name.endsWith(".json") ? JSON.parse(source) : parse(source, { schema: "failsafe" }),
  );
  if (!read.success) throw new Error(`${practicePath(name)}: ${z.prettifyError(read.error)}`);
  return read.data;
}
