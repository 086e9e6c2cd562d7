import { z } from "zod";
import type { TeachingRules } from "../rules";
import type { Cue } from "../view/sessionView";

/** A walk so far. It ends with the learner's words, unless it has just begun. */
export const walkSchema = z.object({
  /** What the learner wants to understand. Empty for the project as a whole. */
  goal: z.string(),
  turns: z.array(
    z.object({
      role: z.enum(["learner", "tutor"]),
      text: z.string(),
      at: z.object({ path: z.string(), start: z.int(), end: z.int() }).optional(),
    }),
  ),
});
export type Walk = z.infer<typeof walkSchema>;

export interface WalkStep {
  explanation: string;
  question: string;
  cue: Cue;
  /** The URIs of the files whose text the model was sent. */
  read: string[];
}

/** A problem is in the host's own words. */
export type WalkOutcome = { step: WalkStep } | { problem: string };

export interface SourceFile {
  path: string;
  uri: string;
  text: string;
  /** Those of the course that the file belongs to. */
  rules: TeachingRules;
}

/** The part of a workspace that may be sent to the model. Neither method rejects. */
export interface Codebase {
  /** Paths, nearest first. A folder that did not fit ends with a slash, and can be listed in turn. */
  list(under?: string): Promise<string[]>;
  /** Undefined for a file that is missing, is not text, or may not be read. */
  read(path: string): Promise<SourceFile | undefined>;
}
