import type { classRequests } from "../protocol/classwork";
import type { Handlers } from "../protocol/methods";
import type { TutorHost } from "./tutorHost";

export function classHandlers(_host: TutorHost): Handlers<keyof typeof classRequests> {
  return {};
}
