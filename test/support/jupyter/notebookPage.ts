import { join } from "node:path";
import axe from "axe-core";
import type { Browser } from "playwright-core";
import { root } from "../../../scripts/lib/project.mjs";
import { patience } from "../editor/until";

const frame = 'iframe[title="Socratic Tutor"]';

/** A headless browser has no voice, so this one notes what it is given to say. */
function lendVoice() {
  const spoken: string[] = [];
  Object.assign(window, {
    spoken,
    SpeechSynthesisUtterance: function (text) {
      this.text = text;
    },
  });
  speechSynthesis.getVoices = () => [{ localService: true, lang: "en" } as SpeechSynthesisVoice];
  speechSynthesis.speak = ({ text }) => void spoken.push(text);
}

/** A notebook in JupyterLab or in Notebook 7. A cell is named by some of its code. */
export async function openNotebook(browser: Browser, address: string) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 1100 } });
  page.setDefaultTimeout(patience);
  await page.addInitScript(lendVoice);
  await page.goto(address, { timeout: 3 * patience });
  // JupyterLab drops a cell that is run earlier than this, and shows an idle kernel all the while.
  const isIdle = () => {
    const context = (window as any).jupyterapp?.shell.currentWidget?.sessionContext;
    return context?.isReady && context.kernelDisplayStatus === "idle";
  };
  const kernelIsIdle = () =>
    page.waitForFunction(isIdle, undefined, { timeout: 3 * patience, polling: 100 });
  await kernelIsIdle();

  const view = page.frameLocator(frame);
  const cell = (code: string) =>
    page.locator(".jp-CodeCell").filter({ has: page.locator(".cm-content", { hasText: code }) });
  const menu = async (...path: string[]) => {
    for (const name of path)
      await page
        .locator(".lm-MenuBar-itemLabel, .lm-Menu-itemLabel")
        .getByText(name, { exact: true })
        .click();
  };
  const inView = async <Value>(read: () => Promise<Value>) =>
    (await page.locator(frame).count()) === 1 ? read() : undefined;
  return {
    page,
    view,
    menu,
    /** With `text`, that replaces the cell's code first. */
    async run(code: string, text?: string) {
      await cell(code).locator(".cm-content").click();
      if (text !== undefined) {
        await page.keyboard.press("ControlOrMeta+a");
        await page.keyboard.insertText(text);
      }
      await page.keyboard.press("ControlOrMeta+Enter");
    },
    async restartKernel() {
      await menu("Kernel", "Restart Kernel…");
      const restarted = page.waitForResponse(/\/restart/);
      await page.locator(".jp-Dialog button.jp-mod-accept").click();
      await restarted;
      await kernelIsIdle();
    },
    outputOf: (code: string) => cell(code).locator(".jp-OutputArea").first().innerText(),
    viewText: async () =>
      ((await inView(() => view.locator("body").innerText())) ?? "").replace(/\s+/g, " "),
    viewIsUnder: async (code: string) =>
      (await inView(() => cell(code).locator(frame).count())) === 1,
    viewHasFocus: () => page.evaluate(() => document.activeElement?.tagName === "IFRAME"),
    press: (name: string | RegExp) => view.getByRole("button", { name, exact: true }).click(),
    spoken: () => page.evaluate(() => (window as any).spoken),
    async accessibilityProblems() {
      const inner = (await (await page.locator(frame).elementHandle()).contentFrame())!;
      await inner.evaluate(axe.source);
      const { violations } = await inner.evaluate(() =>
        (window as any).axe.run({ runOnly: ["wcag2a", "wcag2aa"] }),
      );
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
    async screenshot(name: string) {
      await inView(() =>
        page.locator(frame).evaluate((it) => it.scrollIntoView({ block: "center" })),
      );
      await page.screenshot({
        path: join(root, "test-results", `jupyter ${name.slice(0, 60)}.png`),
      });
    },
  };
}

export type NotebookPage = Awaited<ReturnType<typeof openNotebook>>;
