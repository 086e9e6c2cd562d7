import type { courseRequests } from "../protocol/course";
import type { Handlers } from "../protocol/methods";
import type { TutorHost } from "./tutorHost";

export function courseHandlers(_host: TutorHost): Handlers<keyof typeof courseRequests> {
  return {
    "socratic/answerAlerts": () => "This tutoring session has no course that sends alerts.",
  };
}
