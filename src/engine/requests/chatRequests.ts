import type { chatRequests } from "../../protocol/chat";
import type { Handlers } from "../../protocol/methods";
import { assistRefusal } from "../chat/assistRules";
import type { SessionManager } from "../sessionManager";
import { takeStep } from "../chat/takeStep";

export function chatHandlers(manager: SessionManager): Handlers<keyof typeof chatRequests> {
  return {
    "socratic/walk": (params, signal) =>
      takeStep(manager, params, manager.untilModelChanges(signal)),
    "socratic/assistRefusal": (params) => assistRefusal(manager, params),
  };
}
