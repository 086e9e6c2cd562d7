import { z } from "zod";
import { event, eventSchema, type Timed } from "../tutor/events";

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
  misconception: misconceptionSchema.optional(),
  /** The same idea in a changed problem, to be answered in words. */
  transfer: z.string().optional(),
  bars: barsSchema.optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;

export const evidenceSchema = z.object({
  concept: z.string(),
  verdict: z.enum(["demonstrated", "contradicted", "missing"]),
  /** The learner's own words, from the answer that was judged. Absent for `missing`. */
  quote: z.string().optional(),
  /** What the words show that they believe, for `contradicted`. */
  misconception: misconceptionSchema.optional(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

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
  }),
  event("checkpoint-stage", { stage: stageSchema }),
  event("checkpoint-cleared", { level: levelSchema }),
  event("checkpoint-stepped-up", { level: levelSchema }),
  /** The last answer was about a person's safety, not about the task, and is not judged. */
  event("checkpoint-answer-withdrawn", {}),
  /** The tutor's words went somewhere that a closed book cannot clear, such as a chat. */
  event("other-surface", { surface: z.string() }),
  /** Another session showed an approach to the latest task, or talked its solution through. */
  event("approach-seen-earlier", {}),
  /** Which course's rules applied. */
  event("course", { name: z.string() }),
  event("alert", { state: z.enum(["queued", "delivered", "failed"]) }),
  event("checkpoint-ended", {
    result: z.enum(["met", "not-met", "self-checked", "skipped"]),
    /** The highest bar that stands at the end. */
    level: levelSchema.optional(),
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
