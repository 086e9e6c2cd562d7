import { readFileSync } from "node:fs";
import tls from "node:tls";
import { Agent, EnvHttpProxyAgent, fetch, type Dispatcher } from "undici";
import { isLoopback } from "./address";
import { mentionsCertificate } from "./connectionFailures";

/** Connections to `url`, through the environment's proxy unless it is on this machine. */
export function dispatcherFor(
  url: string,
  certificateFile = process.env.NODE_EXTRA_CA_CERTS,
): Dispatcher {
  // The caller's deadline is the only one: a slow model may say nothing for minutes.
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  const connect = url.startsWith("https:") ? { ca: authorities(certificateFile) } : {};
  return isLoopback(url)
    ? new Agent({ ...patient, connect })
    : new EnvHttpProxyAgent({ ...patient, connect, requestTls: connect, proxyTls: connect });
}

/**
 * Node's own authorities, with those that a school has put in the system's store or in a file.
 * The file is read here because Electron ignores the variable that names it.
 */
function authorities(file: string | undefined): string[] | undefined {
  // From Node 22.15 on, and so in every VS Code that the extension runs in.
  const { getCACertificates } = tls as { getCACertificates?: (store: string) => string[] };
  const added = [...(getCACertificates?.("system") ?? []), ...(file ? readIfThere(file) : [])];
  return added.length > 0 ? [...tls.rootCertificates, ...added] : undefined;
}

function readIfThere(file: string): string[] {
  try {
    return [readFileSync(file, "utf8")];
  } catch {
    // The connection then fails with advice on this very variable.
    return [];
  }
}

/** The codes and messages of an error and its causes, for matching and never for showing. */
export function causesOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return `${(error as NodeJS.ErrnoException).code ?? ""} ${error.message} ${causesOf(error.cause)}`;
}

/** How a server stands, found with a request that carries neither code nor key. */
export async function knock(
  url: string,
  certificateFile: string | undefined,
  signal: AbortSignal,
): Promise<"answers" | "untrusted" | "unreachable"> {
  const dispatcher = dispatcherFor(url, certificateFile);
  const timer = setTimeout(() => void dispatcher.destroy(), 3_000);
  try {
    await fetch(new URL(url).origin, { method: "HEAD", redirect: "manual", dispatcher, signal });
    return "answers";
  } catch (error) {
    return mentionsCertificate(causesOf(error)) ? "untrusted" : "unreachable";
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
  }
}
