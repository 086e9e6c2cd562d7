import { z } from "zod";
import type { Completion } from "../classroom/course/completions";
import type { Mistake } from "../classroom/course/parseCourse";
import type { Refusal } from "../tutor/refusal";

export const courseRequests = {
  /** Accepts the course's alerts under a name, declines them, or withdraws an earlier yes. */
  "socratic/answerAlerts": z.object({
    accepted: z.boolean(),
    name: z.string().optional(),
    /** The host that the learner was shown. A yes is refused if the course has since changed it. */
    host: z.string().optional(),
  }),
  "socratic/hasUnsentAlerts": z.object({}),
  /** Answers the invitation that was shown under this `id`. */
  "socratic/join": z.object({
    id: z.string(),
    accepted: z.boolean(),
    apiKey: z.string().optional(),
    /** The front end has no secret storage, so the engine keeps the key in the data folder. */
    keepKey: z.boolean().optional(),
  }),
  /** Chooses the course's model at this `server`, or without one, the learner's own. */
  "socratic/useCourseModel": z.object({
    server: z.string().optional(),
    /** Whose course is meant, outside a tutoring session. */
    folder: z.string().optional(),
  }),
  /** The name of the course that sets a file as work. */
  "socratic/assignedBy": z.object({ path: z.string() }),
  /** The rules for a folder, outside a tutoring session. */
  "socratic/course": z.object({ folder: z.string() }),
  /** Where code from a folder would go, before any session has started there. */
  "socratic/modelIn": z.object({ folder: z.string() }),
  "socratic/createCourse": z.object({ folder: z.string() }),
  "socratic/courseMistakes": z.object({
    text: z.string(),
    folder: z.string().optional(),
    name: z.string().optional(),
  }),
  /** `before` is a course file's text up to the caret. */
  "socratic/courseCompletions": z.object({ before: z.string() }),
  "socratic/draftExercise": z.object({
    folder: z.string(),
    objective: z.string(),
    /** `markdown` asks for a worksheet. An objective that rules out programming gets one anyway. */
    language: z.enum(["python", "javascript", "markdown"]),
  }),
  /** Moves a draft's folder into the course's exercises. */
  "socratic/approveDraft": z.object({ draft: z.string() }),
};

export interface CourseResults {
  "socratic/answerAlerts": Refusal | undefined;
  "socratic/hasUnsentAlerts": boolean;
  "socratic/join": Refusal | undefined;
  "socratic/useCourseModel": Refusal | undefined;
  "socratic/assignedBy": string | null;
  "socratic/course": CourseView | null;
  /** The built-in tutor has no `model`. `server` is the one that the course suggests. */
  "socratic/modelIn": {
    model?: { name: string; destination: string };
    server?: string;
    isUnanswered: boolean;
  };
  "socratic/createCourse": { path: string; existed: boolean } | { problem: string };
  "socratic/courseMistakes": Mistake[];
  "socratic/courseCompletions": Completion[];
  /** The paths of the draft's files, its exercise.yaml first. */
  "socratic/draftExercise": { files: string[] } | { problem: string };
  "socratic/approveDraft": { folder: string } | { problem: string };
}

/** What a course asks the learner to accept with one click, or else the key that its server needs. */
export interface CourseInvitation {
  /** Changes with anything that the card says, so that a yes covers only what was read. */
  id: string;
  /** Until it is answered, nothing is sent to this model or any other. */
  model?: { name?: string; destination: string; hasKey: boolean };
  /** The checks that would run. */
  command?: string;
  key?: { server: string; host: string; help?: string; wasRefused: boolean };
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
  /** What was refused is only the default. */
  choseNoModel?: boolean;
  /** The course file's list of the only models that may be used. */
  providers?: string[];
  invitation?: CourseInvitation;
  /** Present until the learner has answered it. `text` says exactly what would be sent. */
  alertOffer?: { host: string; text: string };
  /** The offer, once it has been answered. `name` is present when it was accepted. */
  alertAnswer?: { host: string; text: string; name?: string };
  /** True only once the course's server has taken this session's alert. */
  alertDelivered?: boolean;
  /** Until then: on its first attempt, being retried, or given up. */
  alertUnsent?: "sending" | "unreached" | "failed";
}
