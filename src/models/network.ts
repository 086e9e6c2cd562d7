import { Agent, EnvHttpProxyAgent, fetch, type Dispatcher } from "undici";
import { isLoopback } from "./address";
import { mentionsCertificate } from "./connectionFailures";

/** Connections to `url`, through the environment's proxy unless it is on this machine. */
export function dispatcherFor(url: string): Dispatcher {
  // The caller's deadline is the only one: a slow model may say nothing for minutes.
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  return isLoopback(url) ? new Agent(patient) : new EnvHttpProxyAgent(patient);
}

/** The codes and messages of an error and its causes, for matching and never for showing. */
export function causesOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return `${(error as NodeJS.ErrnoException).code ?? ""} ${error.message} ${causesOf(error.cause)}`;
}

/** Finds out with a request that carries neither code nor key. */
export async function hasUntrustedCertificate(url: string, signal: AbortSignal): Promise<boolean> {
  const dispatcher = dispatcherFor(url);
  const timer = setTimeout(() => void dispatcher.destroy(), 3_000);
  try {
    await fetch(new URL(url).origin, { method: "HEAD", redirect: "manual", dispatcher, signal });
    return false;
  } catch (error) {
    return mentionsCertificate(causesOf(error));
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
  }
}
