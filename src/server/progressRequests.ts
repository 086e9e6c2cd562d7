import type { progressRequests } from "../protocol/progress";
import type { Handlers } from "../protocol/methods";
import type { TutorHost } from "./tutorHost";

export function progressHandlers(_host: TutorHost): Handlers<keyof typeof progressRequests> {
  return {};
}
