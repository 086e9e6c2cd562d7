import { APIConnectionError, APIError } from "openai";
import { failed } from "../../tutor/model/model";
import { mentionsOverflow, refused, tooLong } from "../answer";
import { FailureError, type Failed } from "../backend";
import {
  mentionsCertificate,
  rateLimited,
  serviceFault,
  untrustedCertificate,
} from "../connectionFailures";
import { causesOf } from "../network";

/** A server's error. Its words are for matching, never for showing. */
export interface Complaint {
  /** 0 when there is none. */
  status: number;
  text: string;
  /** It came in the body of a response that began well. */
  midAnswer: boolean;
}

export function complaintOf(error: unknown): Complaint {
  if (!(error instanceof APIError)) return { status: 0, text: "", midAnswer: false };
  // Some servers quote the request back as `input`, and its words are not theirs.
  const text = JSON.stringify(error.error ?? error.message, (key, value: unknown) =>
    key === "input" ? undefined : value,
  );
  const status = Number(error.status ?? /"(?:code|status)":"?([45]\d\d)\b/.exec(text)?.[1] ?? 0);
  return { status, text, midAnswer: error.status === undefined && error.error !== undefined };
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
  if (
    status === 402 ||
    /insufficient[_ ](quota|credit|balance|funds)|usage_limit|budget_exceeded|credit balance/i.test(
      text,
    )
  ) {
    const message = `Your allowance at ${host} is used up. Check your plan, or choose another model.`;
    return failed("usage-limit", message, later);
  }
  if (status === 413 && /per minute|\bTPM\b|rate.limit/i.test(text)) {
    return failed(
      "rate-limit",
      `Your plan at ${host} allows fewer tokens a minute than the request had, so the next will be smaller. If this goes on, choose another model.`,
      { ...later, smallerMayFit: true },
    );
  }
  if (status === 429 || (status === 0 && /rate.limit/i.test(text))) return rateLimited(host, wait);
  if (/unsupported_country|(location|territory) (is )?not supported/i.test(text)) {
    return failed(
      "not-allowed",
      `${host} does not serve the country or region that you connect from. Choose another model.`,
    );
  }
  if (/content_(filter|policy)|moderation/i.test(text)) return refused();
  const badKey =
    /API.?key.{0,12}(not valid|invalid|expired)|(invalid|incorrect|valid).{0,3}API.?key/i;
  if (status === 401 || status === 403 || badKey.test(text)) {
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
