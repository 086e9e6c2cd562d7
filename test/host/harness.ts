import { appendFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { inspect } from "node:util";

type Step = () => unknown;
interface TestContext {
  /** Runs when the test ends, even if it fails. The last one registered runs first. */
  after: (cleanUp: Step) => void;
}

// The limits only stop a hang.
const testLimit = 180_000;
const waitLimit = 60_000;

const tests: { name: string; body: (context: TestContext) => unknown }[] = [];

/** Registers a test. Tests run one at a time, in order, in one editor window. */
export function test(name: string, body: (context: TestContext) => unknown) {
  tests.push({ name, body });
}

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<T>(what: string, probe: () => T | PromiseLike<T>) {
  const deadline = Date.now() + waitLimit;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await delay(50);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function failureOf(step: Step) {
  let timer;
  const overdue = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("The test did not finish.")), testLimit);
  });
  try {
    await Promise.race([step(), overdue]);
    return undefined;
  } catch (error) {
    return inspect(error);
  } finally {
    clearTimeout(timer);
  }
}

/** The editor's entry point. Results go to a file, which reads the same from any editor. */
export async function run() {
  let failed = 0;
  for (const { name, body } of tests) {
    const cleanUps: Step[] = [];
    let error = await failureOf(() => body({ after: (cleanUp) => cleanUps.unshift(cleanUp) }));
    for (const cleanUp of cleanUps) {
      const cleanUpError = await failureOf(cleanUp);
      error ??= cleanUpError;
    }
    if (error !== undefined) failed += 1;
    appendFileSync(process.env.SOCRATIC_HOST_RESULTS, `${JSON.stringify({ name, error })}\n`);
  }
  if (failed > 0) throw new Error(`${failed} of ${tests.length} Extension Host tests failed.`);
}
