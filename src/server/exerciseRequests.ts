import type { exerciseRequests } from "../protocol/exercises";
import type { Handlers } from "../protocol/methods";
import type { TutorHost } from "./tutorHost";

export function exerciseHandlers(_host: TutorHost): Handlers<keyof typeof exerciseRequests> {
  return {};
}
