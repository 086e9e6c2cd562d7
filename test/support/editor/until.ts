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

/** Repeats a step that the workbench may drop while it is still loading or moving focus. */
export async function retry<T>(step: (timeout: number) => Promise<T>) {
  const deadline = Date.now() + patience;
  for (let timeout = 2000; ; timeout *= 1.5) {
    try {
      return await step(timeout);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(50);
    }
  }
}

/** The workbench draws spaces as no-break spaces. */
export const plain = (text: string) => text.replaceAll("\u00a0", " ");
