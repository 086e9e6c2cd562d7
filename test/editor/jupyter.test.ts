import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../../scripts/editor/browser.mjs";
import { tools } from "../../scripts/testing/tools.mjs";
import { answers, credit, plan } from "../support/checkpointScript";
import { folderWith, socratic } from "../support/cli";
import { question, reply, silent } from "../support/decisions";
import { eventually } from "../support/eventually";
import { demo, fixedAverage } from "../support/jupyter/demo";
import { installWheel, type Environment } from "../support/jupyter/environment";
import { openNotebook, type NotebookPage } from "../support/jupyter/notebookPage";
import { startJupyter } from "../support/jupyter/server";
import { startModelServer, type ModelServer } from "../support/modelServer";
import { needs } from "../support/needs";
import { descendantsOf, isAlive } from "../support/processes";

// The tests of this file are the steps of one learner's visit to the demonstration notebook, in order.
needs("unix", "jupyter");

const asked = "Which positions does `readings` have when it holds two numbers?";
const askedOnPage = asked.replaceAll("`", "");
const answered = "You can check that on a short list.";

let environment: Environment;
let model: ModelServer;
let server: Awaited<ReturnType<typeof startJupyter>>;
let browser: Browser;
let lab: NotebookPage;
let base: string;
let folder: string;

let concept: string;

function decide(packet: any) {
  if (packet.stage) return credit(packet, { concept });
  if (!packet.trigger) return { ...plan, concepts: [(concept = packet.concepts[0])] };
  if (packet.trigger === "reply") return reply(answered);
  const note = "Drop the extra pass: the zebra bound is one too high.";
  if (packet.trigger === "nudge") return question("What is `i` on the last pass?", 3, { note });
  const isFirstError = packet.run?.exitCode === 1 && !packet.dialogue?.length;
  return isFirstError ? question(asked, 4, { note }) : silent();
}

beforeAll(async () => {
  if (!tools.jupyter.isReady()) return;
  base = realpathSync(mkdtempSync(join(tmpdir(), "socratic-lab-")));
  folder = join(base, "week 1");
  mkdirSync(folder);
  for (const name of ["demo.ipynb", "other.ipynb"]) writeFileSync(join(folder, name), demo);
  model = await startModelServer(({ input }) => ({ json: decide(JSON.parse(input)) }));
  [environment, browser] = await Promise.all([installWheel(), launchBrowser()]);
  const env = { SOCRATIC_MODEL: `${model.url} scripted`, SOCRATIC_API_KEY: "made-up-key" };
  server = await startJupyter(environment, { folder, home: join(base, "home"), env });
  lab = await openNotebook(browser, server.address("lab/tree/demo.ipynb"));
}, 600_000);

afterEach(async ({ task }) => {
  if (task.result?.state === "fail") await lab.screenshot(`failed ${task.name}`);
});

afterAll(async () => {
  await browser?.close();
  await Promise.all([server?.stop(), model?.close()]);
  environment?.remove();
  if (base) rmSync(base, { recursive: true, force: true });
});

async function firstSteps(notebook: NotebookPage, name: string) {
  await notebook.run("%load_ext");
  await eventually(() => notebook.outputOf("%load_ext")).toContain("Your code goes to");
  await notebook.run("week = [");
  await notebook.run("def average");
  await eventually(() => notebook.outputOf("def average")).toContain("IndexError");
  await eventually(notebook.viewText).toContain(askedOnPage);
  expect(await notebook.viewText()).toContain("returns the mean of a list");
  expect(await notebook.viewIsUnder("def average")).toBe(true);
  expect(await notebook.viewHasFocus()).toBe(false);

  await notebook.screenshot(`question in ${name}`);

  // Among these letters are the notebook's own keys for adding and deleting cells.
  await notebook.view.getByPlaceholder("Answer, or ask something").click();
  await notebook.page.keyboard.type("I added 0 and 1, maybe\n");
  await eventually(notebook.viewText).toContain(answered);
}

test("a traceback brings a question under its cell, and a reply is answered", async () => {
  await firstSteps(lab, "lab");
  expect(model.requests).toHaveLength(2);
  expect(await lab.accessibilityProblems()).toEqual([]);
  await lab.press("What was sent");
  await eventually(() => lab.view.locator("#trace li").count()).toBeGreaterThan(1);
  await lab.screenshot("trace");
  await lab.press("Conversation");
});

test("the view follows the dark theme, and reads new words aloud once asked", async () => {
  await lab.menu("Settings", "Theme", "JupyterLab Dark");
  await eventually(() => lab.view.locator("html").getAttribute("data-theme")).toBe("dark");
  await lab.screenshot("dark");
  expect(await lab.accessibilityProblems()).toEqual([]);
  await lab.menu("Settings", "Theme", "JupyterLab Light");

  expect(await lab.spoken()).toEqual([]);
  await lab.press("Read aloud");
  await lab.press("Request a nudge");
  await eventually(lab.spoken).toHaveLength(1);
  await lab.press("Read aloud");
});

test("watching it run asks for a prediction, with the data from an earlier cell", async () => {
  await lab.press(/^Watch it run/);
  const box = lab.view.getByPlaceholder("Your prediction");
  await box.waitFor();
  expect(await lab.view.locator("#stepper").innerText()).toContain("20");
  await lab.screenshot("prediction");
  await box.fill("7");
  await box.press("Enter");
  await eventually(() => lab.view.locator("#prediction").innerText()).toMatch(/\b7\b/);
  await box.waitFor({ state: "detached" });
  await lab.press("Conversation");
});

test("a restart of the kernel ends its engine, and brings the conversation back", async () => {
  const engines = descendantsOf(server.pid).filter(({ command }) =>
    command.includes("jupyter.cjs"),
  );
  expect(engines).toHaveLength(1);
  await lab.restartKernel();
  await eventually(() => isAlive(engines[0].pid)).toBe(false);
  for (const cell of ["%load_ext", "week = [", "def average"]) await lab.run(cell);
  await eventually(() => lab.viewIsUnder("def average")).toBe(true);
  await eventually(lab.viewText).toMatch(/I added 0 and 1, maybe.*asks.*what line 3 should do/);
});

test("approved checks verify the fix with no call to the model", async () => {
  await lab.press("Set up checks");
  await eventually(lab.viewText).toContain("Let the tutor run this?");
  await lab.screenshot("approval");
  await lab.press("Yes");
  await eventually(lab.viewText).toContain("0 of 2 pass");
  const calls = model.requests.length;
  await lab.run("def average", fixedAverage);
  await eventually(lab.viewText).toContain("Verified by checks");
  expect(await lab.view.locator(".celebration").count()).toBe(1);
  expect(model.requests).toHaveLength(calls);
  await lab.screenshot("verified");
});

test("the checkpoint takes the learner's own words", async () => {
  await lab.view.getByRole("radio", { name: /^Explain it/ }).check();
  await lab.press("Start the checkpoint");
  const box = lab.view.locator("#checkpoint textarea");
  await box.fill(answers.explain);
  await lab.screenshot("checkpoint");
  await lab.view.locator("#checkpoint button[type=submit]").click();
  await eventually(() => model.requests.at(-1)?.input).toContain(answers.explain);
  await box.waitFor({ state: "detached" });
});

test("the hand-in is in the class report, and the saved notebook holds nothing of the tutor's", async () => {
  await lab.run("assert average", "%socratic_hand_in Test Learner");
  await eventually(() => lab.outputOf("%socratic_hand_in Test")).toContain("Saved");
  const name = readdirSync(folder).find((file) => file.endsWith(".socratic.json"))!;
  const handIn = readFileSync(join(folder, name), "utf8");
  expect(handIn).toContain(answers.explain);

  const cwd = folderWith({ [`class/${name}`]: handIn });
  expect(await socratic(["report", "class", "--out", "report.html"], { cwd })).toMatchObject({
    exitCode: 0,
  });
  const report = readFileSync(join(cwd, "report.html"), "utf8");
  expect(report).toContain("Test Learner");
  expect(report).toContain("Exercise 1");
  expect(report).toMatch(/verified/i);

  await lab.page.keyboard.press("ControlOrMeta+s");
  const saved = () => readFileSync(join(folder, "demo.ipynb"), "utf8");
  await eventually(saved).toContain("Test Learner");
  expect(saved()).not.toMatch(/zebra|made-up-key|Which positions/);
});

test("Notebook 7 takes the same first steps, in a conversation of its own", async () => {
  await lab.page.close();
  lab = await openNotebook(browser, server.address("notebooks/other.ipynb"));
  await firstSteps(lab, "notebook");
  expect(await lab.viewText()).not.toContain("Verified");

  await lab.run("def warm_days");
  await eventually(lab.viewText).toMatch(/^Socratic Tutor Quiet\./);
  expect(await lab.viewIsUnder("def warm_days")).toBe(true);
  await lab.screenshot("quiet");
  await lab.press("Open");
  await lab.page.setViewportSize({ width: 480, height: 900 });
  await lab.screenshot("narrow");
});
