import { failed } from "../../tutor/model/model";
import type { Failed } from "../backend";
import { accountUnchecked, codexCertificateFailure } from "./failures";
import { readCodexHome } from "./home";

/** Over HTTPS, Codex does not say why a connection failed, so the tutor knocks for itself. */
export async function explainOffline(result: Failed, signal: AbortSignal): Promise<Failed> {
  const { baseUrl, accountUrl, env } = readCodexHome();
  const atAccount = result.failure.message === accountUnchecked().failure.message;
  const url = atAccount ? accountUrl : baseUrl;
  if (!url?.startsWith("https:")) return result;
  const { knock } = await import("../network");
  const found = await knock(url, env.CODEX_CA_CERTIFICATE ?? env.SSL_CERT_FILE, signal);
  if (found === "untrusted") return codexCertificateFailure();
  if (found === "unreachable" || !atAccount) return result;
  return failed(
    "unavailable",
    "ChatGPT can be reached, but did not confirm your account. It may be down, your network may " +
      "filter it, or your workspace may be closed. Check that ChatGPT works in your browser.",
  );
}
