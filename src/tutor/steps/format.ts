import { z } from "zod";

// One run of a learner's program, in the same form for every language.

/** A plain value as a programmer would write it (`3`, `'hi'`, `None`), or an arrow to an object. */
const valueSchema = z.union([z.object({ text: z.string() }), z.object({ ref: z.int() })]);
export type Value = z.infer<typeof valueSchema>;

const variableSchema = z.object({ name: z.string(), value: valueSchema });
export type Variable = z.infer<typeof variableSchema>;

const objectSchema = z.object({
  /** As the language names it: `list`, `Array`, `int[5]`, `Dog`. */
  type: z.string(),
  /** Entries are named by index in a sequence, by key in a mapping, by field in a record, and not in a set. */
  shape: z.enum(["sequence", "set", "mapping", "record"]),
  entries: z.array(variableSchema),
  /** How many entries were left out. */
  more: z.int().optional(),
});
export type HeapObject = z.infer<typeof objectSchema>;

const frameSchema = z.object({
  /** Counts calls from 1, so that two calls of one function differ. The top level is 0. */
  id: z.int(),
  /** The function's name. Empty for the top level. */
  name: z.string(),
  /** 0 for the top level while a call is recorded, since none of its lines is running. */
  line: z.int(),
  /** Parameters first. A variable that has no value yet is left out. */
  variables: z.array(variableSchema),
});
export type Frame = z.infer<typeof frameSchema>;

export const stateSchema = z.object({
  /** Outermost first. Of a deep stack, only the outermost frame and the innermost few. */
  stack: z.array(frameSchema),
  /** How many frames were left out after the first. */
  hiddenFrames: z.int().optional(),
  /** What the stack and `returned` reach, by `ref`. An object keeps its number for the whole run. */
  objects: z.record(z.string(), objectSchema),
  /** How many characters of the output had been printed. */
  printed: z.int(),
  /** Calls that returned since the step before, innermost first. No `value`: it gave back nothing. */
  returned: z.array(z.object({ frame: z.int(), value: valueSchema.optional() })).optional(),
});
export type State = z.infer<typeof stateSchema>;

/** The state just before `line` of the learner's file runs. */
export const stepSchema = stateSchema.extend({ line: z.int() });
export type Step = z.infer<typeof stepSchema>;

export const recordingSchema = z.object({
  outcome: z.enum(["finished", "raised", "limit", "build-failed"]),
  /** The call's result, as the language prints it for a programmer. */
  value: z.string().nullable(),
  /** Starts with the error's type. For `limit`, it says which limit was met. */
  error: z.string().nullable(),
  /** The line of the learner's file that the error points at, when one does. */
  errorLine: z.int().optional(),
  output: z.string(),
  steps: z.array(stepSchema),
  /** The program ran on after the last step that was kept. */
  stepsCut: z.boolean().optional(),
  /** The state after the last step: the outermost call as it ended, or the stack that raised. */
  end: stateSchema.optional(),
});
export type Recording = z.infer<typeof recordingSchema>;

/** What the program is run on. With neither, it runs as it is, with nothing to read. */
export const runInputSchema = z.object({
  call: z.string().optional(),
  stdin: z.string().optional(),
});
export type RunInput = z.infer<typeof runInputSchema>;

/** A run as a table. Unlike a recording, it is small enough for a journal and a hand-in. */
export const runTableSchema = z.object({
  /** The variables that were set before the first step. */
  start: z.string(),
  /** What each step changed and printed. */
  rows: z.array(z.object({ line: z.int(), changed: z.string(), printed: z.string() })),
  /** The program ran on after the last row. */
  cut: z.boolean().optional(),
  ending: z.string(),
});
export type RunTable = z.infer<typeof runTableSchema>;

export const recordingLimits = {
  steps: 2_000,
  /** Of all the steps together, as JSON. */
  bytes: 16_000_000,
  /** The time that writing the steps may take from the program. */
  writingMs: 2_000,
  frames: 12,
  variables: 60,
  objects: 40,
  entries: 30,
  textLength: 120,
  /** Of the call's result. */
  valueLength: 1_000_000,
  errorLength: 2_000,
};
