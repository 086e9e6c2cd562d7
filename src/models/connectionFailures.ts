import { failed } from "../tutor/model/model";
import type { Failed } from "./backend";

export function mentionsCertificate(text: string): boolean {
  return /certificate|self.signed|UnknownIssuer|\bCERT_|UNABLE_TO_(?:VERIFY|GET_ISSUER)/i.test(
    text,
  );
}

/** `variable` is the one through which the client in question takes further certificates. */
export function untrustedCertificate(service: string, variable: string): Failed {
  return failed(
    "offline",
    `The certificate of ${service} is not trusted, which is common behind a school's proxy. ` +
      `Set ${variable} to the file with your network's certificate, and restart the editor.`,
  );
}

export function rateLimited(service: string, retryAfterMs?: number): Failed {
  return failed(
    "rate-limit",
    `Too many requests have reached ${service}. Wait a little, or choose another model.`,
    retryAfterMs === undefined ? {} : { retryAfterMs },
  );
}

export function serviceFault(service: string): Failed {
  return failed(
    "unavailable",
    `The answer from ${service} failed or broke off. Try again soon, or choose another model.`,
  );
}
