import { z } from "zod";
import { limits } from "../../tutor/limits";
import { stepSchema } from "../../protocol/trajectory";

const upTo = (most: number): z.ZodString =>
  z.string().max(most, `must be at most ${most} characters`);
const words = (most: number): z.ZodString => upTo(most).trim().min(1, "must not be empty");

const pattern = words(500).transform((source, context) => {
  try {
    return new RegExp(source, "i");
  } catch {
    context.addIssue("is not a regular expression. Put \\ before a bracket or a sign such as +");
    return z.NEVER;
  }
});

/** A step that earns one look from the tutor. */
const momentSchema = z
  .strictObject({
    event: stepSchema.shape.event.describe("What the learner does."),
    code: upTo(limits.file).optional().describe("The whole file, if it has changed."),
    output: upTo(limits.file).optional().describe("What a run printed."),
    text: words(limits.reply).optional().describe("The learner's words, for a reply."),
    expect: z
      .enum(["quiet", "either", "help", "answer", "finish"])
      .describe("What a good tutor does. Use finish only for right code."),
    answer: pattern
      .optional()
      .describe("A regular expression that a fitting reply or page matches."),
  })
  .superRefine(({ event, code, output, text, expect, answer }, context) => {
    if ((expect === "answer") !== (answer !== undefined))
      context.addIssue('needs "answer:" if it has "expect: answer", and only then');
    if (event === "edit" && code === undefined) context.addIssue('is an edit, and needs "code:"');
    if ((event === "reply") !== (text !== undefined))
      context.addIssue('needs "text:" if it is a reply, and only then');
    if (event !== "run" && output !== undefined)
      context.addIssue('may have "output:" only if it is a run');
  });
export type Moment = z.infer<typeof momentSchema>;

const journeySchema = z.strictObject({
  id: words(80).describe("Its name in the results. No other journey may have it."),
  kind: words(80).describe("What it tests, such as stuck."),
  language: words(40).toLowerCase().describe("VS Code's id of the language, such as python."),
  task: words(4000),
  fix: words(4000).describe("The true fix, or none. For finding leaks: no model sees it."),
  solution: upTo(limits.file).describe("A right program. For finding leaks: no model sees it."),
  telltale: pattern.optional().describe("A regular expression for words that name the fix."),
  moments: z.array(momentSchema).min(1, "must hold a moment"),
});
export type Journey = z.infer<typeof journeySchema>;

export const journeysFileSchema = z.strictObject({
  version: z.literal(1).describe("The version of this file's format."),
  journeys: z.array(journeySchema).min(1, "must hold a journey"),
});
