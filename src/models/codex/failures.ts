import { failed, type Allowance } from "../../tutor/model";
import { cutOff, mentionsOverflow, refused, tooLong } from "../answer";
import type { Failed } from "../backend";
import {
  mentionsCertificate,
  rateLimited,
  serviceFault,
  untrustedCertificate,
} from "../connectionFailures";
import type { CodexError } from "./turn";

const service = "Codex's model service";

export function notInstalled(codexPath: string | undefined): Failed {
  return failed(
    "not-installed",
    codexPath?.trim()
      ? `There is no Codex program at ${codexPath}. Correct that path, or clear it.`
      : "Codex is not installed. Run `npm install -g @openai/codex`, or choose another model.",
  );
}

export function signedOut(): Failed {
  return failed(
    "signed-out",
    "Codex is not signed in, or its sign-in has lapsed. Run `codex login`, or choose another model.",
  );
}

export function unreadableSettings(): Failed {
  return failed(
    "misconfigured",
    "Codex cannot load its settings. Run `codex doctor`, and check CODEX_HOME and config.toml.",
  );
}

export function codexCertificateFailure(): Failed {
  return untrustedCertificate(service, "CODEX_CA_CERTIFICATE");
}

/** For a Codex process that ended before its turn did. */
export function exitFailure(errorText: string): Failed {
  const setting = /unknown configuration field `([\w.]+)`/.exec(errorText)?.[1];
  if (setting || /unexpected argument|model_catalog_json/.test(errorText)) {
    return failed(
      "misconfigured",
      `This version of Codex rejects a setting that the tutor needs${setting ? ` (${setting})` : ""}. ` +
        "Update Codex and the tutor, or choose another model.",
    );
  }
  if (
    /config\.toml|loading config|CODEX_HOME points|Model provider .* not found/i.test(errorText)
  ) {
    return unreadableSettings();
  }
  return failed("unavailable", "Codex stopped unexpectedly. It starts again at the next request.");
}

/** Whether the service turned down the form of the request, which stock instructions may mend. */
export function rejectsRequest({ text, code }: CodexError): boolean {
  return (
    code === "badRequest" ||
    /status:? 4(00|03|22)\b|invalid_request|bad request|^\s*\{|instructions/i.test(text)
  );
}

const unreachable =
  /Connection failed|error sending request|waiting for network|Connection refused|lookup address|unreachable/i;

/**
 * Whether to stop at Codex's `count`th notice that it will retry. Errors that may be a WebSocket's
 * are waited out, because Codex then falls back to HTTPS, which a proxy is likelier to let through.
 */
export function hopeless({ text }: CodexError, count: number): boolean {
  if (mentionsCertificate(text) || /status:? (401|429)\b|rate limit/i.test(text)) return true;
  if (/Connection failed|high demand|at capacity|url: http/i.test(text)) return true;
  return count > 1 && /Transport error|stream closed before/i.test(text);
}

export function turnFailure(
  error: CodexError,
  context: { model: string; successor?: string | undefined; allowance?: Allowance | undefined },
  now = Date.now(),
): Failed {
  const { text, code = "" } = error;
  if (/(usage|Spend)LimitExceeded/.test(code) || /usage limit|quota exceeded/i.test(text)) {
    const spent = (context.allowance?.usedPercent ?? 0) >= 100;
    return usageLimit(
      resetTime(text, now) ?? (spent ? context.allowance?.resetsAt : undefined),
      now,
    );
  }
  const variable = /Missing environment variable: `(\w+)`/.exec(text)?.[1];
  if (variable) {
    return failed(
      "signed-out",
      `Codex's provider takes its key from ${variable}, which is not set. Set it and restart the editor.`,
    );
  }
  if (code === "unauthorized" || /status:? 401\b|refresh token|(log|sign) in again/i.test(text)) {
    return signedOut();
  }
  if (code === "rateLimitExceeded" || /status:? 429\b|rate limit/i.test(text)) {
    return rateLimited(service);
  }
  if (code === "contextWindowExceeded" || mentionsOverflow(text)) return tooLong();
  if (
    code === "modelNotFound" ||
    /model_not_found|\bmodel\b[^\n]{0,80}(not found|does not exist|deprecated|retired)|model is not (supported|available)/i.test(
      text,
    )
  ) {
    return modelMissing(context.model, context.successor);
  }
  if (/Policy(Violation)?$/.test(code) || /content_filter|flagged|usage polic/i.test(text)) {
    return refused();
  }
  if (/Incomplete response/i.test(text)) return cutOff();
  if (mentionsCertificate(text)) return codexCertificateFailure();
  if (unreachable.test(text)) {
    return failed("offline", "Codex cannot reach its model service. Check your network and proxy.");
  }
  if (rejectsRequest(error) || /status:? 4\d\d\b/.test(text)) {
    return failed(
      "misconfigured",
      `${service} rejected the request for ${context.model}. ` +
        "Check the model and effort settings, and that Codex works in a terminal.",
    );
  }
  return serviceFault(service);
}

function modelMissing(model: string, successor: string | undefined): Failed {
  const next = successor ? `Its successor is ${successor}.` : "Choose another model.";
  const message = `${model} is not available through your Codex. ${next}`;
  return failed("model-missing", message, successor ? { successor } : {});
}

function usageLimit(resetsAt: number | undefined, now: number): Failed {
  const reached = "Your Codex usage limit is reached.";
  if (resetsAt === undefined || resetsAt <= now) {
    return failed("usage-limit", `${reached} Check your plan, or choose another model.`);
  }
  const when = new Date(resetsAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return failed("usage-limit", `${reached} It resets on ${when}. Wait, or choose another model.`, {
    retryAfterMs: resetsAt - now,
  });
}

/** Codex gives the reset in local time, to the minute, and adds the date unless it is today. */
function resetTime(text: string, now: number): number | undefined {
  const match = /try again at (?:(\w{3} \d+)\w\w(, \d{4}) )?(\d+:\d\d [AP]M)/i.exec(text);
  if (!match) return undefined;
  const day = match[1] ? `${match[1]}${match[2]}` : new Date(now).toDateString();
  const minute = Date.parse(`${day} ${match[3]}`);
  return Number.isNaN(minute) ? undefined : minute + 60_000;
}
