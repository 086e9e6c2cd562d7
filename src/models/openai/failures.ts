import { APIConnectionError, APIError } from "openai";
import { failed } from "../../tutor/model";
import { mentionsOverflow, refused, tooLong } from "../answer";
import { FailureError, type Failed } from "../backend";
import {
  mentionsCertificate,
  rateLimited,
  serviceFault,
  untrustedCertificate,
} from "../connectionFailures";
import { causesOf } from "../network";

/** The status and words of a server's error. The words are for matching, never for showing. */
export function complaintOf(error: unknown): { status: number; text: string } {
  if (!(error instanceof APIError)) return { status: 0, text: "" };
  return {
    status: Number(error.status ?? 0),
    text: `${error.message} ${JSON.stringify(error.error ?? "")}`,
  };
}

export function endpointFailure(error: unknown, host: string, model: string | undefined): Failed {
  if (error instanceof FailureError) return { ok: false, failure: error.failure };
  if (error instanceof APIConnectionError) return connectionFailure(causesOf(error), host);
  const { status, text } = complaintOf(error);
  const wait =
    error instanceof APIError ? retryAfterMs(error.headers as Headers | undefined) : undefined;
  const later = wait === undefined ? {} : { retryAfterMs: wait };
  if (status >= 300 && status < 400) {
    return failed(
      "misconfigured",
      `${host} redirects elsewhere, and the tutor sends code only where you said. ` +
        "Set the endpoint to the server's final address.",
    );
  }
  if (status === 402 || /insufficient_quota|usage_limit/.test(text)) {
    const message = `Your allowance at ${host} is used up. Check your plan, or choose another model.`;
    return failed("usage-limit", message, later);
  }
  if (status === 429) return rateLimited(host, wait);
  if (/content_(filter|policy)|moderation/i.test(text)) return refused();
  if (status === 401 || status === 403) {
    return failed("signed-out", `${host} did not let the tutor in. Enter a valid API key for it.`);
  }
  if (status === 407) return connectionFailure("Proxy response (407)", host);
  if (status === 413 || mentionsOverflow(text)) return tooLong();
  if (
    /model_not_found|invalid model|\bmodel\b.{0,120}(not found|not exist)|no models? loaded/i.test(
      text,
    )
  ) {
    return failed(
      "model-missing",
      `${host} does not have ${model ?? "a model"}. Load it there, or choose another model.`,
    );
  }
  if (status >= 400 && status < 500) {
    return failed(
      "misconfigured",
      `${host} rejected the request (HTTP ${status}). Check the model's name and the endpoint, which usually ends in /v1.`,
    );
  }
  return { ok: false, failure: { ...serviceFault(host).failure, ...later } };
}

function connectionFailure(causes: string, host: string): Failed {
  if (mentionsCertificate(causes)) return untrustedCertificate(host, "NODE_EXTRA_CA_CERTS");
  if (/Proxy response/i.test(causes)) {
    return failed(
      "offline",
      `Your proxy did not let the tutor through to ${host}. Check HTTPS_PROXY and its password, or list the host in NO_PROXY.`,
    );
  }
  return failed(
    "offline",
    `The tutor cannot reach ${host}. Check that the server is running, and your network and proxy.`,
  );
}

/** `Retry-After` holds either seconds or a date. */
function retryAfterMs(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const ms = Number.isFinite(Number(value)) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
