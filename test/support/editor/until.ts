import { setTimeout as delay } from "node:timers/promises";

/** Long enough for a loaded machine; it only stops a hang. */
export const patience = 60_000;

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<T>(what: string, probe: () => T | Promise<T>, limit = patience) {
  const deadline = Date.now() + limit;
  do {
    const value = await probe();
    if (value) return value;
    await delay(50);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The workbench draws spaces as no-break spaces. */
export const plain = (text: string) => text.replaceAll("\u00a0", " ");
