import { z } from "zod";
import type { Refusal } from "../tutor/refusal";
import { walkSchema, type Walk, type WalkOutcome, type WalkStep } from "../tutor/walk/walk";

export type { Walk, WalkOutcome, WalkStep };

const foldersSchema = z.array(z.object({ name: z.string(), path: z.string() }));

export const chatRequests = {
  /** The next step of a walk. The chat keeps the walk so far, so the engine keeps nothing. */
  "socratic/walk": z.object({
    folders: foldersSchema,
    walk: walkSchema,
    /** The path of the file that the learner is looking at. */
    viewing: z.string().optional(),
    /** The text of files with unsaved changes, by absolute path. */
    unsaved: z.record(z.string(), z.string()),
  }),
  "socratic/assistRefusal": z.object({ folders: foldersSchema, path: z.string() }),
};

export interface ChatResults {
  "socratic/walk": WalkOutcome;
  /** Why Assist may not write this file now. Undefined when it may ask the learner. */
  "socratic/assistRefusal": Refusal | undefined;
}
