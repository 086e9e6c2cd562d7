import { z } from "zod";

export const checkSourceSchema = z.enum(["command", "cases", "asserts", "generated"]);
export type CheckSource = z.infer<typeof checkSourceSchema>;

export const checkFailureSchema = z.object({
  /** Stable within its source, so that a generated case can be disputed. */
  id: z.string(),
  /** The call or standard input that failed, else the test's name. Never the expected value. */
  input: z.string(),
  /** Standard input to the letter, when `input` is tidied or cut. Empty when it is too long to keep. */
  exactInput: z.string().optional(),
  /** `result` is the label of a result on a worksheet. */
  inputKind: z.enum(["call", "stdin", "test-name", "result"]),
  /** What the learner's code gave, when known. */
  actual: z.string().optional(),
  /** Present only when the learner can already read it, as in their own `assert`. */
  expected: z.string().optional(),
  /** Present when the output is right but for these, all of which differ. */
  differsOnlyIn: z.array(z.enum(["capitals", "spacing", "punctuation", "prompt"])).optional(),
});
export type CheckFailure = z.infer<typeof checkFailureSchema>;

/** Safe to show, journal and send: it holds no hidden expected value. */
export const checkReportSchema = z.object({
  source: checkSourceSchema,
  outcome: z.enum([
    "passed",
    "failed",
    "build-failed",
    "timeout",
    "waiting-for-input",
    "output-limit",
    "memory-limit",
    /** The checks could not be run, or found no test. It says nothing about the learner's code. */
    "not-run",
  ]),
  /** Absent when a test command gives no counts. */
  counts: z.object({ passed: z.number(), total: z.number() }).optional(),
  failures: z.array(checkFailureSchema),
  /** The failures past the first few, so that a class report can count them. */
  moreFailures: z
    .array(checkFailureSchema.pick({ id: true, input: true, inputKind: true, actual: true }))
    .optional(),
  /** A bounded, cleaned tail with project-relative paths. For `not-run`: the cause and next step. */
  output: z.string(),
  /** A pass proves the task done. False for generated cases and for the learner's own. */
  conclusive: z.boolean(),
});
export type CheckReport = z.infer<typeof checkReportSchema>;

export interface CheckResult {
  report: CheckReport;
  /** For the guard alone. */
  secrets: { expected: string[]; solution?: string | undefined };
}

/** Checks that the learner approved, bound to the session's current text. Never rejects. */
export type RunChecks = (signal: AbortSignal) => Promise<CheckResult>;
