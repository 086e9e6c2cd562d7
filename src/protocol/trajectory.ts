import { z } from "zod";
import { limits } from "../tutor/limits";

export const stepSchema = z
  .object({
    /** Seconds since the learner began. */
    time: z.number().min(0).max(1e10),
    event: z.enum(["edit", "run", "nudge", "reply", "done"]),
    /** The whole file at that moment. Absent when it has not changed. */
    code: z.string().max(limits.file).nullish(),
    /** The verdict of the course's checks on a run. */
    passed: z.boolean().nullish(),
    output: z.string().nullish(),
    /** The learner's words, for a reply. */
    text: z.string().trim().min(1).max(limits.reply).nullish(),
  })
  .refine(({ event, text }) => event !== "reply" || text, {
    path: ["text"],
    message: "A reply needs the learner's words",
  })
  .refine(({ event, code }) => event !== "edit" || typeof code === "string", {
    path: ["code"],
    message: "An edit needs the file's text",
  });
export type Step = z.infer<typeof stepSchema>;

export const trajectorySchema = z.object({
  id: z.union([z.string(), z.number()]),
  language: z.string().default("plaintext"),
  task: z.string().nullish(),
  steps: z
    .array(stepSchema)
    .refine(
      (steps) => steps.every((step, index) => step.time >= (steps[index - 1]?.time ?? 0)),
      "Put the steps in order of time",
    ),
});
export type Trajectory = z.infer<typeof trajectorySchema>;
