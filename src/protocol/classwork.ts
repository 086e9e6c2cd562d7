import { z } from "zod";
import { handInSchema } from "../classroom/handIn";

export const classRequests = {
  /** `roots` are the workspace's folders, as paths. */
  "socratic/handInChoices": z.object({ roots: z.array(z.string()) }),
  "socratic/handIn": z.object({
    journals: z.array(z.string()).min(1),
    learner: handInSchema.shape.learner,
    withCode: z.boolean(),
  }),
  "socratic/classReport": z.object({ folder: z.string(), out: z.string() }),
};

export interface HandInChoice {
  journal: string;
  title: string;
  /** When it was, and how it ended. */
  description: string;
  /** It is from this workspace, or from a course that this workspace's sessions belong to. */
  nearby: boolean;
}

type OrProblem<Value> = Value | { problem: string };

export interface ClassResults {
  /** Newest first. */
  "socratic/handInChoices": OrProblem<{ choices: HandInChoice[] }>;
  /** `text` is the file to save, and `preview` is the same in Markdown. */
  "socratic/handIn": OrProblem<{ text: string; preview: string }>;
  "socratic/classReport": OrProblem<{ problems: number }>;
}
