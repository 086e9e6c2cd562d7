import { z } from "zod";
import type { Observation } from "../learning/model/observations";
import type { ConceptProgress, Progress } from "../learning/model/progress";
import type { RecallCard } from "../learning/model/recall";
import type { ExerciseLink, Recommendation } from "../learning/model/recommend";

export type { ConceptProgress, ExerciseLink, Observation, RecallCard, Recommendation };

const recallSchema = z.object({
  session: z.string(),
  obstacle: z.int(),
  answer: z.string(),
  rating: z.enum(["again", "hard", "good", "easy"]),
});
export type RecallAnswer = z.infer<typeof recallSchema>;

export const progressRequests = {
  /** With a workspace folder, its course's own exercises are recommended too. */
  "socratic/progress": z.object({ root: z.string().optional() }),
  "socratic/recall": recallSchema,
};

export interface ProgressReport extends Progress {
  taskOpen: boolean;
  journalOn: boolean;
  unreadable: { name: string; why: string }[];
}

export interface ProgressResults {
  /** Null while a checkpoint's book is closed. */
  "socratic/progress": ProgressReport | null;
  /** Why the answer was not recorded. Null when it was. */
  "socratic/recall": string | null;
}

export type ToProgressPage =
  | { type: "progress"; report: ProgressReport }
  | { type: "closed" }
  | { type: "failed"; why: string }
  | { type: "recall-problem"; problem: string };

export type FromProgressPage =
  | { type: "ready" }
  | { type: "practise"; id: string; language?: string }
  | { type: "recall"; recall: RecallAnswer };
