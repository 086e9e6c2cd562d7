import { z } from "zod";

export const courseRequests = {
  /** Accepts the course's alerts under a name, declines them, or withdraws an earlier yes. */
  "socratic/answerAlerts": z.object({ accepted: z.boolean(), name: z.string().optional() }),
};

export interface CourseResults {
  /** Why the answer could not be taken, or null. */
  "socratic/answerAlerts": string | null;
}

export interface CourseView {
  name: string;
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
}
