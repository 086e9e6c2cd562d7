import { z } from "zod";

const plain = z.enum([
  "nudge",
  "pause",
  "resume",
  "dismiss",
  "helpful",
  "not-now",
  "done",
  "not-done",
  "reveal",
  "give-up",
  "checks",
  "retry",
  "end",
]);

/** Everything that a learner can do to a tutoring session, from any surface. */
export const actionSchema = z.union([
  z.object({ kind: plain }),
  z.object({ kind: z.enum(["reply", "set-task"]), text: z.string() }),
  z.object({ kind: z.literal("remove-file"), path: z.string() }),
]);
export type Action = z.infer<typeof actionSchema>;
