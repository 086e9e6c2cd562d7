import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../scripts/editor/browser.mjs";
import type { RecordedRun } from "../src/protocol/stepper";
import { record } from "../src/recording/record";
import { recordingLimits } from "../src/tutor/steps/format";
import { percentile, report } from "./figures";
import { loneFile } from "./recordingCost";

const frameMs = 16;
const dist = join(import.meta.dirname, "..", "dist");

/** Each runs past the limit on steps. */
const programs = {
  "a long loop": `items = [3, 1, 4, 1, 5]
total = 0
for i in range(5000):
    total += items[i % 5]
    print(total)`,
  "a 10 by 10 grid": `grid = [[0] * 10 for _ in range(10)]
for turn in range(50):
    for row in grid:
        for i in range(10):
            row[i] += 1`,
  "a tree of calls": `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(18))`,
};

async function recordToLimit(code: string): Promise<RecordedRun> {
  const { signal } = new AbortController();
  const recording = await record(loneFile("python", "main.py", code), {}, { signal });
  if ("problem" in recording) throw new Error(recording.problem);
  if (recording.steps.length < recordingLimits.steps)
    throw new Error(`Only ${recording.steps.length} steps were recorded.`);
  return { recording, code, language: "python", input: {} };
}

/** For each step, the time from the key to the new step laid out, with its arrows. */
async function timesOf(browser: Browser, recorded: RecordedRun): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 480, height: 800 } });
  await page.setContent('<!doctype html><body data-page="stepper"></body>');
  // In the editor's place, this only notes that the page is listening. `__name` is for tsx.
  await page.evaluate(`globalThis.__name = (value) => value;
    globalThis.acquireVsCodeApi = () => ({ postMessage: () => (globalThis.isReady = true) })`);
  await page.addStyleTag({ path: join(dist, "webview.css") });
  await page.addScriptTag({ path: join(dist, "webview.js") });
  await page.waitForFunction("globalThis.isReady");
  const stepper = { id: 1, state: "ready", input: {}, step: 0, moves: 1 };
  const view = { id: "bench", files: [{ path: "main.py" }], actions: [], dialogue: [], stepper };
  const message = JSON.stringify({ type: "stepper", view, run: recorded });
  await page.evaluate((text) => postMessage(JSON.parse(text), "*"), message);
  await page.locator("#position").waitFor();
  const times = await page.evaluate(async (steps) => {
    const taken: number[] = [];
    for (let step = 2; step <= steps; step++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      taken.push(performance.now() - start);
      if (!document.getElementById("position")?.textContent.startsWith(`Step ${step} `))
        throw new Error(`Step ${step} was not drawn in the time that was measured.`);
    }
    return taken;
  }, recorded.recording.steps.length);
  await page.close();
  return times;
}

export async function run(): Promise<boolean> {
  const browser = await launchBrowser();
  const results: boolean[] = [];
  try {
    for (const [name, code] of Object.entries(programs)) {
      const times = await timesOf(browser, await recordToLimit(code));
      const [median, slowest] = [percentile(times, 0.5), percentile(times, 1)];
      const note = `median ${median.toFixed(1)}, slowest ${slowest.toFixed(0)}`;
      results.push(report(`a step of ${name}, p95`, percentile(times, 0.95), "ms", frameMs, note));
    }
  } finally {
    await browser.close();
  }
  return results.every(Boolean);
}
