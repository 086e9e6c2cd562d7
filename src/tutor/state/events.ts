import { z } from "zod";
import { checkReportSchema } from "../completion/checkReport";
import { actionSchema, careSchema, learnerStateSchema, rungSchema } from "../model/decision";
import { recordingSchema, runInputSchema, runTableSchema } from "../steps/format";
import { runErrorSchema } from "../runs/errorKinds";
import { allowanceSchema, failureSchema, providerSchema, usageSchema } from "../model/model";

export const triggerSchema = z.enum(["revision", "run", "checks", "nudge", "reply", "done"]);
export type Trigger = z.infer<typeof triggerSchema>;

/** Whether the learner asked, and so must get an answer. */
export function isRequest(trigger: Trigger): boolean {
  return trigger !== "revision" && trigger !== "run";
}

const fileSchema = z.object({ uri: z.string(), path: z.string(), language: z.string() });
export type FileIdentity = z.infer<typeof fileSchema>;

const anchorSchema = z.object({
  path: z.string(),
  start: z.int(),
  end: z.int(),
  /** An expression on those lines, exactly as the learner wrote it. */
  point: z.string().optional(),
});
export type Anchor = z.infer<typeof anchorSchema>;

const verdictSchema = z.object({
  text: z.enum(["reply", "question", "spare", "reply and question", "task"]),
  allowed: z.boolean(),
  reasons: z.array(z.string()),
});
export type TracedVerdict = z.infer<typeof verdictSchema>;

export const planStepSchema = z.object({ text: z.string(), done: z.boolean() });
export type PlanStep = z.infer<typeof planStepSchema>;

export const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> =>
  z.object({ type: z.literal(type), ...shape });

/** All that happens in a tutoring session. No event holds a private note, a reference or blocked text. */
export const eventSchema = z.discriminatedUnion("type", [
  event("started", {
    session: z.string(),
    /** Only a replayed trajectory has one. A learner's own journal names nobody. */
    learner: z.string().optional(),
    file: fileSchema,
    mode: z.enum(["task", "explore"]),
  }),
  event("task-proposed", { text: z.string().nullable() }),
  event("task", {
    text: z.string(),
    /** `set` is by a course or an exercise; `given` is by the learner. */
    source: z.enum(["comment", "selection", "notebook", "inferred", "given", "set"]),
  }),
  event("file-joined", { file: fileSchema }),
  event("file-moved", { from: z.string(), file: fileSchema }),
  event("file-left", { path: z.string(), byLearner: z.boolean() }),
  event("revision", { path: z.string(), code: z.string() }),
  event("run", {
    source: z.enum(["terminal", "task", "debugger", "notebook", "replay"]),
    exitCode: z.int().optional(),
    output: z.string(),
    error: runErrorSchema.optional(),
  }),
  /** `error` is one that the learner's code met under the checks. A wrong result is none. */
  event("checked", { report: checkReportSchema, error: runErrorSchema.optional() }),
  event("checks-off", {}),
  /** Steps are kept only of a run on a failing check's input, for the class report. */
  event("recorded", {
    input: runInputSchema,
    outcome: recordingSchema.shape.outcome,
    table: runTableSchema.optional(),
  }),
  /** `id` is the question's. `shown`: the learner chose to see the answer, which counts as help. */
  event("predicted", { id: z.int(), result: z.enum(["right", "wrong", "shown"]) }),
  event("asked", {
    kind: z.enum(["nudge", "reply", "done", "checks"]),
    text: z.string().optional(),
    /** A nudge that asks for something easier than the last. */
    smaller: z.boolean().optional(),
    /** A prediction that is only a value, which no model needs to read. */
    bare: z.boolean().optional(),
  }),
  /** The whole plan as it now stands, in the learner's own words. */
  event("planned", { steps: z.array(planStepSchema) }),
  event("call", {
    id: z.int(),
    purpose: z.enum([
      "assess",
      "rewrite",
      "review",
      "general-answer",
      "after-task",
      "infer-task",
      "reference",
      "cases",
      "checkpoint",
      "trial",
    ]),
    trigger: triggerSchema.optional(),
    provider: providerSchema,
    model: z.string(),
    latencyMs: z.number(),
    /** The input, with labelled placeholders for its private parts. Empty when nothing was sent. */
    sent: z.string(),
    diff: z.string().optional(),
    failure: failureSchema.optional(),
    usage: usageSchema.optional(),
    allowance: allowanceSchema.optional(),
    remarks: z.array(z.string()).optional(),
  }),
  event("decided", {
    call: z.int(),
    action: actionSchema,
    /** Absent for the built-in tutor, which cannot tell. */
    state: learnerStateSchema.optional(),
    /** A placeholder that shows that there was one. */
    note: z.literal("[private note withheld]").optional(),
    /** How many of the learner's latest messages this model was not shown whole, nor any before it. */
    unread: z.int().optional(),
  }),
  event("guarded", { call: z.int(), verdicts: z.array(verdictSchema) }),
  event("dropped", { call: z.int(), why: z.enum(["stale", "blocked", "overruled"]) }),
  event("said", {
    id: z.int(),
    call: z.int(),
    /** `care` is for the fixed words that answer a provocation or a sign of harm. */
    author: z.enum(["model", "builtin", "care"]),
    reply: z.string().optional(),
    question: z.string().optional(),
    /** A handbook page that was shown under the reply. */
    page: z.object({ id: z.string(), title: z.string() }).optional(),
    /** The reply answers a general question, which holds for any program. */
    general: z.boolean().optional(),
    /** An input that the learner can watch the program run on. */
    input: runInputSchema.optional(),
    /** The question is marked against a recorded run. */
    prediction: z.boolean().optional(),
    anchor: anchorSchema.optional(),
    rung: rungSchema.optional(),
    /** What the obstacle is about, for the learner model. No surface shows it during the task. */
    concept: z.string().optional(),
    obstacle: z.int(),
  }),
  event("obstacle-cleared", { obstacle: z.int() }),
  event("question-closed", { id: z.int(), why: z.enum(["answered", "dismissed", "overtaken"]) }),
  event("feedback", { id: z.int(), value: z.enum(["helpful", "not-now"]) }),
  event("paused", {}),
  event("resumed", {}),
  event("completed", {
    basis: z.enum(["verified", "generated-checks", "judged", "self-declared", "gave-up"]),
  }),
  event("revealed", {
    reference: z.literal("[reference withheld]"),
    /** Its sentences as unordered hashes: enough to recognise an echo, not enough to read. */
    wordings: z.array(z.array(z.string())),
  }),
  /** A model has discussed the finished task, so carrying on with it counts as assisted. */
  event("debriefed", {}),
  event("care", { tag: careSchema, notedForTeacher: z.boolean().optional() }),
  event("reopened", {}),
  /** Only the learner's own End is final. `closed` is for a terminal or an editor that was quit. */
  event("ended", { why: z.enum(["learner", "replaced", "file-gone", "closed"]) }),
]);

export type TutorEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends TutorEvent["type"]> = Extract<TutorEvent, { type: Type }>;
/** `time` is in milliseconds since the epoch. */
export type Timed<Event = TutorEvent> = Event & { time: number };
