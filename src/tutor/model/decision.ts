import { z } from "zod";
import { programmingConcepts } from "./conceptIds";

export const actionSchema = z.enum(["silent", "question", "complete"]);
export const learnerStateSchema = z.enum([
  "progressing",
  "experimenting",
  "self-correcting",
  "uncertain",
  "stuck",
  "mistaken",
  "finished",
]);
export const rungSchema = z.enum(["orient", "locate", "trace", "explain"]);
export type Rung = z.infer<typeof rungSchema>;

export const careSchema = z.enum([
  "cleared-bar",
  "stalling",
  "off-task",
  "frustrated",
  "stuck",
  "provoking",
  "safety",
]);
export type Care = z.infer<typeof careSchema>;

/** Strict services want every key; weaker models leave out the ones that they would null. */
function optional<Inner extends z.ZodType>(inner: Inner): z.ZodDefault<z.ZodNullable<Inner>> {
  return inner.nullable().default(null);
}

/** The note comes before the visible texts, so that the model has settled on the fix first. */
export const decisionSchema = z.object({
  state: learnerStateSchema,
  action: actionSchema,
  note: optional(z.string()),
  obstacle: optional(z.enum(["same", "new", "cleared"])),
  concept: optional(z.enum(programmingConcepts)),
  rung: optional(rungSchema),
  messageKind: optional(z.enum(["general", "answer", "other"])),
  reply: optional(z.string()),
  page: optional(z.string()),
  plan: optional(z.array(z.string())),
  question: optional(z.string()),
  spare: optional(z.string()),
  file: optional(z.string()),
  startLine: optional(z.int()),
  endLine: optional(z.int()),
  point: optional(z.string()),
  input: optional(z.string()),
  step: optional(z.int()),
  predict: optional(z.string()),
  care: optional(careSchema),
  lookAgain: optional(z.enum(["sooner", "later"])),
});
export type Decision = z.infer<typeof decisionSchema>;

const longestNote = 2_000;

/** Weaker models fill these with "none" or a word of their own, which spoils only that field. */
const labels = [
  "obstacle",
  "concept",
  "rung",
  "messageKind",
  "page",
  "plan",
  "file",
  "startLine",
  "endLine",
  "point",
  "input",
  "step",
  "predict",
  "care",
  "lookAgain",
] as const;

const chosenFromList = [
  "state",
  "action",
  "obstacle",
  "concept",
  "rung",
  "messageKind",
  "care",
  "lookAgain",
];

/** Undefined when the answer is not a decision, or speaks without the note that the guard needs. */
export function parseDecision(value: unknown): Decision | undefined {
  const fields: Record<string, unknown> = typeof value === "object" ? { ...value } : {};
  for (const name of chosenFromList) {
    const choice = fields[name];
    if (typeof choice === "string") fields[name] = choice.trim().toLowerCase();
  }
  for (const label of labels) {
    fields[label] = decisionSchema.shape[label].safeParse(fields[label]).data;
  }
  // A sign of harm must get through, however poor the rest of the answer is.
  if (fields.care === "safety") {
    const state = learnerStateSchema.safeParse(fields.state).data ?? "uncertain";
    return decisionSchema.parse({ state, action: "silent", care: "safety" });
  }
  const { data } = decisionSchema.safeParse(fields);
  if (!data) return undefined;
  // A model that calls the learner stuck and the task complete has not judged it complete.
  if (data.action === "complete" && data.state !== "finished")
    return decisionSchema.parse({ state: data.state, action: "silent", care: data.care });
  const note = data.note?.slice(0, longestNote).trim() || null;
  const asks = data.action === "question";
  const decision: Decision = {
    ...data,
    note,
    // A completion stands without its reply, which cannot be guarded without a note.
    reply: data.action === "complete" && !note ? null : textOrNull(data.reply),
    question: asks ? textOrNull(data.question) : null,
    spare: asks ? textOrNull(data.spare) : null,
  };
  if (asks && decision.question === null) return undefined;
  return (asks || decision.reply !== null) && decision.note === null ? undefined : decision;
}

/** Weaker models write a word for nothing where they should write null. */
export function textOrNull(text: string | null | undefined): string | null {
  const trimmed = text?.trim() ?? "";
  return /^(?:null|none|nil|undefined|n\/?a|-)?\.?$/i.test(trimmed) ? null : trimmed;
}
