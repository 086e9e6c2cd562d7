import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../../scripts/editor/browser.mjs";
import { axeViolations } from "../../support/editor/webview";
import { writeSimulatedClass } from "../../support/simulatedClass";
import {
  care,
  checked,
  checkpoint,
  completed,
  failedRun,
  journal,
} from "../../unit/classroom/events";
import { reply, revision, said, task } from "../../unit/classroom/events";
import { needs } from "../../support/needs";
import { classFolder, lines, socratic } from "./classFolder";

needs("chromium");

let browser: Browser;
beforeEach(async () => {
  browser ??= await launchBrowser();
});
afterAll(() => browser?.close());

const markup = `</script></pre>"'><img src=x onerror="document.title='ran'">`;
const awkward = journal(
  "awkward",
  task(markup),
  revision(`${markup}\npassword = "hunter2222"`),
  failedRun(markup),
  checked(1, { failures: [{ id: "a", input: markup, inputKind: "stdin", actual: markup }] }),
  {
    type: "recorded",
    input: { stdin: markup },
    outcome: "finished",
    table: { start: markup, rows: [{ line: 1, changed: markup, printed: markup }], ending: markup },
  },
  reply(`Why ${markup}`),
  said(markup),
  reply("private words"),
  care("safety"),
  reply(markup),
  care("provoking", true),
  completed(),
  ...checkpoint("contradicted", markup),
).map((event) => (event.type === "started" ? { ...event, learner: markup } : event));

async function reportOn(learners: number, journals: number) {
  const { folder, beside } = classFolder({ "a.jsonl": lines(awkward), "torn.jsonl": "{" });
  writeSimulatedClass(folder, learners, journals);
  await socratic("report", folder, "--out", beside("r.html"));
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  onTestFinished(() => page.close());
  const url = pathToFileURL(beside("r.html")).href;
  const incidents: string[] = [];
  page.on("request", (request) => request.url() === url || incidents.push(request.url()));
  page.on("console", (message) => incidents.push(message.text()));
  page.on("pageerror", (error) => incidents.push(error.message));
  await page.goto(url);
  return { page, incidents };
}

async function expectOnlyText(page: Page) {
  const own = await page.locator("#learner-1").textContent();
  expect(own!.split(markup).length).toBeGreaterThan(8);
  expect(await page.locator("body").textContent()).not.toMatch(/private words|hunter2222/);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.title()).toBe("Class report");
}

test("a small class's page is whole, accessible and self-contained", async () => {
  const { page, incidents } = await reportOn(6, 2);
  await expectOnlyText(page);
  expect(await page.locator("#noted a").allInnerTexts()).toEqual([markup]);
  expect(await page.locator("#tomorrow li").count()).toBeGreaterThan(0);
  const dangling = await page.evaluate(
    `[...document.links].map((link) => link.hash).filter((hash) => !document.querySelector(hash))`,
  );
  expect(dangling).toEqual([]);
  expect(incidents).toEqual([]);

  const figure = page.locator("#mistakes-1-1 figure");
  const shown = async () => [
    await figure.locator(".next").getAttribute("value"),
    await figure.locator("tbody tr:visible").count(),
  ];
  expect(await shown()).toEqual(["4", 0]);
  await figure.getByRole("button", { name: "Fill the screen" }).click();
  for (const name of ["Next step", "Next step", "Back"])
    await figure.getByRole("button", { name }).click();
  expect([...(await shown()), await figure.locator(".ending").isVisible()]).toEqual([
    "5",
    1,
    false,
  ]);
  await figure.getByRole("slider").press("End");
  expect(await figure.locator(".ending").isVisible()).toBe(true);
  const [line, code] = await figure.locator("tbody tr:first-child td").allInnerTexts();
  expect(code).toBe((await figure.locator(`li[value="${line}"]`).innerText()).trim());
  expect(await figure.locator("tbody td").allInnerTexts()).not.toContain("");
  await page.keyboard.press("Escape");
  expect(await page.locator("#mistakes").innerText()).not.toMatch(/Learner \d/);
  expect(incidents).toEqual([]);

  await page.evaluate(`document.querySelectorAll("details").forEach((it) => (it.open = true))`);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page.mainFrame())).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
});

test("a large class's page unpacks a learner when a link leads there", async () => {
  const { page, incidents } = await reportOn(45, 7);
  expect(await page.locator(".timeline").count()).toBe(0);
  await page.locator("#noted a").click();
  await page.locator("#learner-1-1 .timeline").waitFor();
  await expectOnlyText(page);
  await page.locator("#concepts summary").click();
  await page.locator(".map").waitFor();
  expect(await page.locator(".map tbody tr").count()).toBe(46);
  expect(incidents).toEqual([]);
});
