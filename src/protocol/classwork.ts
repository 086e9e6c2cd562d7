import { z } from "zod";
import { handInSchema } from "../classroom/handIn";
import type { Refusal } from "../tutor/refusal";

export const classRequests = {
  /** `roots` are the workspace's folders, as paths. `name` is who hands in, once that is known. */
  "socratic/handInChoices": z.object({ roots: z.array(z.string()), name: z.string().optional() }),
  "socratic/handIn": z.object({
    journals: z.array(z.string()).min(1),
    learner: handInSchema.shape.learner,
    withCode: z.boolean(),
    /** The ids of unread messages that the learner has ticked. The rest are left out. */
    include: z.array(z.string()).optional(),
  }),
  /**
   * Writes a hand-in's `text` at `path`, or in `folder` under the learner's name, and notes whose its
   * sessions are. With neither, the front end has written the file itself.
   */
  "socratic/saveHandIn": z.object({
    text: z.string(),
    path: z.string().optional(),
    folder: z.string().optional(),
  }),
  /** `folder` may be a zip, and `roster` is a CSV file. */
  "socratic/classReport": z.object({
    folder: z.string(),
    out: z.string(),
    roster: z.string().optional(),
  }),
  /** The points come from the course file of the first of `roots` that has one. */
  "socratic/canvasMarks": z.object({
    folder: z.string(),
    out: z.string(),
    roster: z.string(),
    roots: z.array(z.string()),
  }),
};

export type Learner = z.infer<typeof handInSchema.shape.learner>;

export interface HandInChoice {
  journal: string;
  title: string;
  /** When it was, and how it ended. */
  description: string;
  /** It is taken to be this learner's, and wanted: it starts ticked. */
  nearby: boolean;
}

/** A message of the learner's that no model has read. */
export interface UnreadChoice {
  id: string;
  text: string;
  /** When it was written. */
  description: string;
}

type OrProblem<Value> = Value | Refusal | { problem: string };

export interface ClassResults {
  /** Newest first. `earlierNames` were used on this login, not always by this learner. `damaged` is a notice of journals that are not listed. */
  "socratic/handInChoices": OrProblem<{
    choices: HandInChoice[];
    earlierNames: Learner[];
    damaged?: string;
  }>;
  "socratic/saveHandIn": { path?: string; notes: string[] } | { problem: string };
  /** `text` is the file to save, and `preview` is the same in Markdown. */
  "socratic/handIn": OrProblem<{ text: string; preview: string; unread: UnreadChoice[] }>;
  "socratic/classReport": OrProblem<{ problems: number }>;
  "socratic/canvasMarks": OrProblem<{ remarks: string[] }>;
}
