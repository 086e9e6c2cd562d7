import { z } from "zod";
import type { Observation } from "../learning/model/observations";
import type { ConceptProgress, Progress } from "../learning/model/progress";
import type { RecallCard } from "../learning/model/recall";
import type { ExerciseLink, Recommendation } from "../learning/model/recommend";
import type { TaskDone } from "../learning/model/workDone";
import type { ReasoningRecord } from "../learning/reasoningRecord";
import type { Refusal } from "../tutor/refusal";

export type { ConceptProgress, ExerciseLink, Observation, RecallCard, Recommendation, TaskDone };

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
  "socratic/recordPage": z.object({ session: z.string() }),
};

export interface ProgressReport extends Progress {
  taskOpen: boolean;
  journalOn: boolean;
  /** How many quick questions that they missed are due again. */
  questionsDue: number;
  unreadable: { name: string; why: string }[];
}

/** One session's reasoning record, or why it cannot be shown. */
export type RecordPage =
  { record: ReasoningRecord; markdown: string; startedAt: number } | { problem: string };

export interface ProgressResults {
  "socratic/recordPage": RecordPage;
  /** Null while a checkpoint's book is closed. */
  "socratic/progress": ProgressReport | null;
  "socratic/recall": Refusal | undefined;
}

export type ToProgressPage =
  | { type: "progress"; report: ProgressReport; record?: RecordPage }
  | { type: "closed" }
  | { type: "failed"; why: string }
  | { type: "recall-problem"; problem: string };

export type FromProgressPage =
  | { type: "ready" }
  /** Without a session, it goes back to the overview. */
  | { type: "show-record"; session?: string }
  | { type: "save-record" }
  | { type: "questions"; concept?: string }
  | { type: "practise"; id: string; language?: string }
  | { type: "recall"; recall: RecallAnswer };
