import type { companionRequests } from "../protocol/companion";
import type { Handlers } from "../protocol/methods";
import type { TutorHost } from "./tutorHost";

export function companionHandlers(_host: TutorHost): Handlers<keyof typeof companionRequests> {
  return {};
}
