import { z } from "zod";
import type { Completion } from "../classroom/course/completions";
import type { Mistake } from "../classroom/course/parseCourse";

export const courseRequests = {
  /** Accepts the course's alerts under a name, declines them, or withdraws an earlier yes. */
  "socratic/answerAlerts": z.object({
    accepted: z.boolean(),
    name: z.string().optional(),
    /** The host that the learner was shown. A yes is refused if the course has since changed it. */
    host: z.string().optional(),
  }),
  "socratic/hasUnsentAlerts": z.object({}),
  /** The rules for a folder, outside a tutoring session. */
  "socratic/course": z.object({ folder: z.string() }),
  "socratic/createCourse": z.object({ folder: z.string() }),
  "socratic/courseMistakes": z.object({ text: z.string() }),
  /** `before` is a course file's text up to the caret. */
  "socratic/courseCompletions": z.object({ before: z.string() }),
  "socratic/draftExercise": z.object({
    folder: z.string(),
    objective: z.string(),
    language: z.enum(["python", "javascript"]),
  }),
  /** Moves a draft's folder into the course's exercises. */
  "socratic/approveDraft": z.object({ draft: z.string() }),
};

export interface CourseResults {
  /** Why the answer could not be taken, or null. */
  "socratic/answerAlerts": string | null;
  "socratic/hasUnsentAlerts": boolean;
  "socratic/course": CourseView | null;
  "socratic/createCourse": { path: string; existed: boolean } | { problem: string };
  "socratic/courseMistakes": Mistake[];
  "socratic/courseCompletions": Completion[];
  /** The paths of the draft's files, its exercise.yaml first. */
  "socratic/draftExercise": { files: string[] } | { problem: string };
  "socratic/approveDraft": { folder: string } | { problem: string };
}

export interface CourseView {
  name: string;
  /** Where the course file is. */
  path: string;
  /** The rules that apply, a sentence each. */
  rules: string[];
  /** Mistakes in the course file, each with its line, and what they mean for the learner. */
  problems: string[];
  /** Why the built-in tutor stands in for the model that the learner chose. */
  modelRefused?: string;
  /** Present until the learner has answered it. `text` says exactly what would be sent. */
  alertOffer?: { host: string; text: string };
  /** The offer, once it has been answered. `name` is present when it was accepted. */
  alertAnswer?: { host: string; text: string; name?: string };
  /** True only once the course's server has taken this session's alert. */
  alertDelivered?: boolean;
  /** Until then: on its first attempt, being retried, or given up. */
  alertUnsent?: "sending" | "unreached" | "failed";
}
