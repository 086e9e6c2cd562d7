import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { AxeResults } from "axe-core";
import type { Frame, Page } from "playwright-core";
import { until } from "./until";

async function shows(frame: Frame, selector: string) {
  const host = frame.parentFrame();
  if (!host?.parentFrame()) return false;
  try {
    return (
      (await frame.locator(selector).count()) > 0 &&
      (await (await frame.frameElement()).getAttribute("id")) === "active-frame" &&
      (await (await host.frameElement()).isVisible())
    );
  } catch {
    return false; // Frames come and go while a webview loads.
  }
}

/** The visible webview that contains `selector`. Ask again after it is hidden or reloaded. */
export function findWebview(page: Page, selector: string) {
  return until(`a webview with ${selector}`, async () => {
    for (const frame of page.frames()) if (await shows(frame, selector)) return frame;
    return undefined;
  });
}

/** Runs axe in a webview, and gives a line for each violation. */
export async function axeViolations(frame: Frame) {
  const source = readFileSync(
    createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
    "utf8",
  );
  // Evaluated from outside, so the page's content security policy stays as it ships.
  const { violations } = await frame.evaluate<AxeResults>(
    `${source}; axe.run(document, { iframes: false, preload: false })`,
  );
  return violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ html }) => `${id}: ${help}: ${html.slice(0, 200)}`),
  );
}
