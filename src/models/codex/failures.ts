import { failed, type Allowance } from "../../tutor/model/model";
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
      : "Codex is not installed. Install the ChatGPT desktop app, or run `npm install -g @openai/codex`. Or choose another model.",
  );
}

export function signedOut(): Failed {
  return failed(
    "signed-out",
    "Codex is not signed in, or its sign-in has lapsed. Run `codex login`, " +
      "or `codex login --device-auth` where no browser opens. Or choose another model.",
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

/** Whether the error is an answer that HTTPS would get too, or already has. */
export function isServiceReply({ text }: CodexError): boolean {
  if (/status:? (401|429)\b|rate limit|high demand|at capacity|url: http|routing/i.test(text))
    return true;
  // With a WebSocket's address, the status is that of its opening, which a proxy may have refused.
  return /status:? 4\d\d\b/.test(text) && !/url: ws/.test(text);
}

/** Whether a turn's last error may be a proxy's, as the 400 of one that does not know WebSockets. */
export function isUnexplained(error: CodexError): boolean {
  const { kind } = turnFailure(error, { model: "" }).failure;
  return !isServiceReply(error) && (kind === "misconfigured" || kind === "unavailable");
}

/** Whether to stop at Codex's `count`th notice that it will retry. */
export function hopeless(error: CodexError, count: number): boolean {
  const { text } = error;
  if (isServiceReply(error) || mentionsCertificate(text) || /Connection failed/i.test(text))
    return true;
  return count > 1 && /Transport error|stream closed before/i.test(text);
}

/** Refusals that no other form of the request would get past. */
const accountRefusals: [RegExp, string][] = [
  [
    /unsupported_country|region,? or territory|not (available|supported) in your (country|region)/i,
    "OpenAI does not serve the country or region that you connect from. If you use a VPN, try without it.",
  ],
  [
    /deactivated_workspace|workspace.{0,20}(deactivated|disabled)|workspace missing|workspace_access_denied/i,
    "Your ChatGPT workspace is closed, or does not allow Codex. Ask its admin, or sign in with another account.",
  ],
  [
    /account_deactivated|account.{0,20}(deactivated|suspended)/i,
    "OpenAI has deactivated this account. Sign in with another.",
  ],
  [
    /usage_not_included|upgrade to Plus: /i,
    "Your ChatGPT plan does not include Codex. Sign in with an account whose plan does.",
  ],
  [
    /status:? 402\b/,
    "This account's payment is overdue, or its credit is spent. Check its billing.",
  ],
];

/** For an error that concerns the learner's account, and not the request. */
export function accountFailure(text: string): Failed | undefined {
  const cause = accountRefusals.find(([wording]) => wording.test(text))?.[1];
  if (cause) return failed("not-allowed", `${cause} Or choose another model.`);
  if (/routing discovery unauthorized|refresh token|(log|sign) in again/i.test(text))
    return unreachable.test(text) ? accountUnchecked() : signedOut();
  return /routing discovery (failed|timed out)/.test(text) ? accountUnchecked() : undefined;
}

export function accountUnchecked(): Failed {
  return failed("offline", "Codex cannot reach ChatGPT. Check your network and proxy.");
}

export function turnFailure(
  error: CodexError,
  context: { model: string; successor?: string | undefined; allowance?: Allowance | undefined },
  now = Date.now(),
): Failed {
  const { text, code = "" } = error;
  const account = accountFailure(text);
  if (account) return account;
  if (/requires a newer version|upgrade to the latest (app|version|CLI)/i.test(text)) {
    return failed(
      "outdated",
      `Your Codex is too old for ${context.model}. Update it: the ChatGPT app, OpenAI's extension, ` +
        "or `npm install -g @openai/codex`. Or choose another model.",
    );
  }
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
  if (code === "unauthorized" || /status:? 401\b/.test(text)) {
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
  if (/status:? 407\b/.test(text)) {
    return failed(
      "offline",
      "Your proxy did not let Codex through. Check HTTPS_PROXY and its password.",
    );
  }
  if (rejectsRequest(error) || /status:? 4\d\d\b/.test(text)) {
    return failed("misconfigured", rejection(text, context.model));
  }
  return serviceFault(service);
}

function rejection(text: string, model: string): string {
  if (/reasoning[._ ]effort|Unsupported value.*'(low|medium|high)'/i.test(text))
    return `${model} does not take the effort that is set. Choose another, such as medium.`;
  if (/status:? 403\b/.test(text)) {
    return (
      "The request was forbidden (HTTP 403). Your network may filter Codex, or your account may " +
      "not be allowed to use it. Try another network, or ask whoever runs it."
    );
  }
  return (
    `${service} rejected the request for ${model}. ` +
    "Check the model and effort settings, and that Codex works in a terminal."
  );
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
