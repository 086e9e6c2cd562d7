import { z } from "zod";
import { checkReportSchema } from "../tutor/completion/checkReport";
import { event, eventSchema, type Timed } from "../tutor/state/events";
import { runTableSchema } from "../tutor/steps/format";
import { conceptSchema } from "./concepts";

/** Each level's bar takes in one more stage than the last. */
export const levelSchema = z.enum(["explain", "apply", "retain"]);
export type Level = z.infer<typeof levelSchema>;

export const stageSchema = z.enum(["explain", "transfer", "closed-book"]);
export type Stage = z.infer<typeof stageSchema>;

export const barsSchema = z.object({ explain: z.string(), apply: z.string(), retain: z.string() });

const misconceptionSchema = z.object({
  /** From the concept graph or the course, when it is a known one. */
  id: z.string().optional(),
  /** As someone who holds it would put it. */
  belief: z.string(),
});

/** What a task is meant to teach, as its exercise or its course says. */
export const lessonSchema = z.object({
  /** The exercise's id, the same in every language. */
  id: z.string(),
  title: z.string(),
  concepts: z.array(z.string()),
  /** Those of them that the course defines, so that a journal can be read without its course. */
  ownConcepts: z.array(conceptSchema).optional(),
  misconception: misconceptionSchema.optional(),
  /** The same idea in a changed problem, to be answered in words. */
  transfer: z.string().optional(),
  bars: barsSchema.optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;

/** What the course file said of the task's file, so that reports can tell assignments apart. */
const courseEntrySchema = z.object({
  /** The `path` of each entry that matched it. */
  patterns: z.array(z.string()),
  /** The teacher's name for it. */
  name: z.string().optional(),
});
export type CourseEntry = z.infer<typeof courseEntrySchema>;

export const evidenceSchema = z.object({
  concept: z.string(),
  verdict: z.enum(["demonstrated", "contradicted", "missing"]),
  /** The learner's own words, from the answer that was judged. Absent for `missing`. */
  quote: z.string().optional(),
  /** What the words show that they believe, for `contradicted`. */
  misconception: misconceptionSchema.optional(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

const pageSchema = z.object({ id: z.string(), title: z.string() });

/** A question on one run of the learner's own code, with what that run did. */
const predictionCaseSchema = z.object({
  version: z.enum(["before", "now"]),
  concept: z.string(),
  /** Stands for the code and its input, so that no run is asked about twice. */
  run: z.string(),
  /** The part of the file that is shown, and the number of its first line. */
  code: z.string(),
  firstLine: z.int(),
  /** A line whose data was changed for this question. */
  changedLine: z.int().optional(),
  kind: z.enum(["value", "next-line", "passes", "result"]),
  question: z.string(),
  answer: z.string(),
  fact: z.string(),
  /** The answer is one of two, or the task gives it away. */
  easy: z.boolean().optional(),
  steps: runTableSchema,
  page: pageSchema.optional(),
});
export type PredictionCase = z.infer<typeof predictionCaseSchema>;

const learningEventSchema = z.discriminatedUnion("type", [
  event("lesson", { lesson: lessonSchema }),
  event("checkpoint-began", {
    level: levelSchema,
    /** False for self-checks, which earn no credit. */
    judged: z.boolean(),
    concepts: z.array(z.string()),
    misconception: misconceptionSchema,
    /** What the learner had not understood at first, in the model's words. */
    gap: z.string().optional(),
    prompts: z.object({ explain: z.string(), transfer: z.string(), "closed-book": z.string() }),
    bars: barsSchema,
  }),
  event("checkpoint-answer", { stage: stageSchema, text: z.string() }),
  event("checkpoint-evidence", {
    stage: stageSchema,
    /** One for each concept, as the host accepted it. */
    evidence: z.array(evidenceSchema),
    /** Why the host turned down the rest of what the model proposed. */
    rejected: z.array(z.string()),
    /** Asked when the stage gets a second try. */
    followUp: z.string().optional(),
    /** The answer came soon after an explanation of the same thing, and so earns no credit. */
    justExplained: z.boolean().optional(),
  }),
  /** The idea was explained, after the last try or because they asked. `text` answers `prompt`. */
  event("checkpoint-taught", {
    stage: stageSchema,
    prompt: z.string(),
    text: z.string(),
    page: pageSchema.optional(),
  }),
  /** Another go at a checkpoint that had ended, with a new changed problem. */
  event("checkpoint-again", { transfer: z.string() }),
  event("checkpoint-cases", { cases: z.array(predictionCaseSchema) }),
  /** The next of those cases was answered. `shown`: they chose to see the answer. */
  event("checkpoint-predicted", {
    concept: z.string(),
    result: z.enum(["right", "wrong", "shown"]),
    said: z.string().optional(),
    easy: z.boolean().optional(),
  }),
  event("checkpoint-cases-closed", {}),
  event("checkpoint-stage", { stage: stageSchema }),
  event("checkpoint-cleared", { level: levelSchema }),
  event("checkpoint-stepped-up", { level: levelSchema }),
  /** The last answer was about a person's safety, not about the task, and is not judged. */
  event("checkpoint-answer-withdrawn", {}),
  /** The tutor's words went somewhere that a closed book cannot clear, such as a chat. */
  event("other-surface", { surface: z.string() }),
  /** Another session showed an approach to the latest task, or talked its solution through. */
  event("approach-seen-earlier", {}),
  /** The tutor helped with this task in an earlier session, on which this one builds. */
  event("helped-earlier", {}),
  /** The learner came back to the session, which undoes the `ended` before it. */
  event("returned", {}),
  /** Without `approval`, the checks were switched off. `path` is the task's file at that time. */
  event("checks-approved", {
    approval: z
      .object({
        fingerprint: z.string(),
        command: z.string().optional(),
        source: checkReportSchema.shape.source,
        path: z.string(),
      })
      .optional(),
  }),
  /** Which course's rules applied. */
  event("course", { name: z.string(), entry: courseEntrySchema.optional() }),
  event("alert", { state: z.enum(["queued", "delivered", "failed"]) }),
  event("checkpoint-ended", {
    result: z.enum(["met", "not-met", "predicted", "self-checked", "skipped"]),
    /** The highest bar that stands at the end. */
    level: levelSchema.optional(),
  }),
  /** An answer to a quick question. Such answers have a journal of their own. */
  event("practised", {
    template: z.string(),
    language: z.string(),
    concept: z.string(),
    result: z.enum(["right", "wrong", "unsure"]),
    /** The chance of a right answer without knowing. */
    guess: z.number().gt(0.1).lt(0.8),
    /** The belief that leads to the very answer that they gave. */
    misconception: misconceptionSchema.optional(),
  }),
  /** Spaced recall of a bug from an earlier session. It is rated by the learner, so it is no evidence. */
  event("recalled", {
    session: z.string(),
    obstacle: z.int(),
    answer: z.string(),
    rating: z.enum(["again", "hard", "good", "easy"]),
  }),
]);

export type LearningEvent = z.infer<typeof learningEventSchema>;
export type LearningEventOf<Type extends LearningEvent["type"]> = Extract<
  LearningEvent,
  { type: Type }
>;

export const journalEventSchema = z.discriminatedUnion("type", [
  ...eventSchema.options,
  ...learningEventSchema.options,
]);
export type JournalEvent = Timed | Timed<LearningEvent>;

const tutorTypes: ReadonlySet<string> = new Set(
  eventSchema.options.map(({ shape }) => shape.type.value),
);

export function isTutorEvent(candidate: JournalEvent): candidate is Timed {
  return tutorTypes.has(candidate.type);
}
