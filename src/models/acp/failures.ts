import { RequestError } from "@agentclientprotocol/sdk";
import { failed } from "../../tutor/model/model";
import { mentionsOverflow, tooLong } from "../answer";
import { FailureError, type Failed } from "../backend";
import { mentionsCertificate, rateLimited, serviceFault } from "../connectionFailures";

const authRequiredCode = -32000;

export function requestFailure(error: unknown, agent: string): Failed {
  if (error instanceof FailureError) return { ok: false, failure: error.failure };
  if (!(error instanceof RequestError)) {
    return failed(
      "unavailable",
      `${agent} stopped unexpectedly. If this goes on, check that the command starts an ACP agent.`,
    );
  }
  if (error.code === authRequiredCode) return signedOut(agent);
  return (
    reportedFailure(`${error.message} ${JSON.stringify(error.data ?? "")}`, agent) ??
    serviceFault(agent)
  );
}

/** The protocol has no codes for these, and some agents report them as an ordinary message. */
export function reportedFailure(text: string, agent: string): Failed | undefined {
  if (/usage ?limit|quota exceeded|credit balance/i.test(text)) {
    return failed(
      "usage-limit",
      `The usage limit of ${agent} is reached. Check your plan, or choose another model.`,
    );
  }
  if (/status:? 429\b|rate.limit|too many requests/i.test(text)) return rateLimited(agent);
  if (/status:? 401\b|invalid api key/i.test(text)) return signedOut(agent);
  if (mentionsOverflow(text)) return tooLong();
  if (mentionsCertificate(text)) {
    return failed(
      "offline",
      `${agent} does not trust its service's certificate. Give it your network's certificate, as its manual describes.`,
    );
  }
  if (/Connection (failed|refused)|ENOTFOUND|ECONNREFUSED|waiting for network/i.test(text)) {
    return failed("offline", `${agent} cannot reach its model. Check your network and proxy.`);
  }
  const fault = /stream disconnected|unexpected status|high demand|at capacity|overloaded/i;
  return fault.test(text) ? serviceFault(agent) : undefined;
}

function signedOut(agent: string): Failed {
  return failed(
    "signed-out",
    `${agent} is not signed in. Sign in with that agent in a terminal, and try again.`,
  );
}
