import type { companionRequests } from "../protocol/companion";
import type { Handlers } from "../protocol/methods";
import { assistRefusal } from "./assistRules";
import type { TutorHost } from "./tutorHost";
import { takeStep } from "./walk/takeStep";

export function companionHandlers(host: TutorHost): Handlers<keyof typeof companionRequests> {
  return {
    "socratic/walk": (params, signal) => takeStep(host, params, signal),
    "socratic/assistRefusal": (params) => assistRefusal(host, params),
  };
}
