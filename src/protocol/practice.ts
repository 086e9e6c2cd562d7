import { z } from "zod";
import type { Feedback } from "../learning/practice/feedback";
import { replySchema, type Question, type Reply, type Shown } from "../learning/practice/item";
import { practiceLanguages, type PracticeLanguage } from "../learning/practice/template";
import type { Refusal } from "../tutor/refusal";

export type { PracticeLanguage, Reply, Shown };

const wishSchema = z.object({
  /** Without one, the language that they last worked in. */
  language: z.enum(practiceLanguages).optional(),
  /** Without one, the tutor chooses. */
  concept: z.string().optional(),
});
export type PracticeWish = z.infer<typeof wishSchema>;

export const practiceRequests = {
  "socratic/practiceQuestion": wishSchema,
  "socratic/practiceReply": z.object({ id: z.string(), reply: replySchema }),
};

export interface PracticeQuestion extends Question {
  id: string;
  language: PracticeLanguage;
  /** The title of its concept. */
  about: string;
  /** They missed one like it before, and it is due again. */
  again: boolean;
}

export interface PracticeFeedback extends Feedback {
  /** Why the answer was not saved, although the journal is on. */
  unsaved?: string;
}

export interface PracticeResults {
  "socratic/practiceQuestion": PracticeQuestion | Refusal;
  "socratic/practiceReply": PracticeFeedback | Refusal;
}

/** All that the page of quick questions draws. */
export interface QuestionsState {
  wish: PracticeWish;
  question?: PracticeQuestion;
  feedback?: PracticeFeedback;
  problem?: string;
}

export type FromQuestionsPage =
  | { type: "ready" }
  | { type: "next"; wish: PracticeWish }
  | { type: "reply"; id: string; reply: Reply };
