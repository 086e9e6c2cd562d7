import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  dayMs,
  simulatedJournal,
  writeJournal,
  type SessionPlan,
} from "../support/simulatedJournal";
import { listExercises } from "../../src/library/exercises/loadExercises";
import { useEditor } from "../support/editorSuite";
import { needs } from "../support/needs";
import { eventually } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

// The tests of this file are the steps of one learner's visit, in order. Their past is simulated.
const editor = useEditor({
  files: {
    "vowels.py": vowels.buggy,
    "total.py":
      "# @socratic-task Add up the prices in a list and return the total.\n\ndef total(prices):\n    return 0\n",
  },
  settings: {
    "socratic.provider": "builtin",
    "socratic.readRuns": "off",
    "socratic.snoozeCompletions": "off",
  },
});
const page = () => editor().webview("#progress");
const text = async () => (await page()).locator("#progress").innerText();
const button = async (name: string | RegExp) =>
  (await page()).getByRole("button", { name, exact: true });
const press = async (name: string | RegExp) => (await button(name)).first().click();
const pressInTutor = async (name: string | RegExp) =>
  (await editor().webview("#tutor")).getByRole("button", { name }).first().click();
const folder = () => join(editor().socraticHome, "journals");
const show = () => editor().command("Socratic: Show my progress");
const wrongWords = "The last pass uses the stop value too, so `range(1, 5)` runs five times.";

async function simulatePast() {
  const exercises = await listExercises();
  const on = (concept: string) => exercises.find(({ concepts }) => concepts[0] === concept);
  const quote = "It is worked out once, when that line runs, so a later change does not reach it.";
  const sound = (concept: string): Partial<SessionPlan> => ({
    lesson: on(concept),
    findings: (["explain", "transfer"] as const).map((stage) => ({
      stage,
      concept,
      verdict: "demonstrated",
      quote,
    })),
  });
  const plans: Partial<SessionPlan>[] = [
    ...["syntax", "variables", "types", "booleans", "conditionals"].map(sound),
    ...["arithmetic", "strings", "functions", "loops"].map((concept) => ({ lesson: on(concept) })),
    {
      lesson: on("accumulation"),
      obstacles: ["accumulation"],
      findings: [
        {
          stage: "explain",
          concept: "accumulation",
          verdict: "contradicted",
          quote: "It does not matter where I set the total to 0.",
        },
        {
          stage: "transfer",
          concept: "accumulation",
          verdict: "demonstrated",
          quote: "Inside the loop it is wiped on every pass, so only the last price is left.",
        },
      ],
    },
    {
      lesson: on("loop-bounds"),
      findings: [
        { stage: "explain", concept: "loop-bounds", verdict: "contradicted", quote: wrongWords },
      ],
    },
  ];
  for (const [index, plan] of plans.entries()) {
    const id = `past-${String(index).padStart(2, "0")}`;
    const time = Date.now() - (plans.length + 1 - index) * dayMs;
    writeJournal(folder(), id, simulatedJournal({ id, time, basis: "verified", ...plan }));
  }
}

test("a new learner sees a start, and no estimate", async () => {
  await editor().setTheme("dark");
  await editor().command("View: Toggle Primary Side Bar Visibility");
  await show();
  await eventually(text).toContain("a good place to start");
  expect(await (await page()).locator(".map .estimate").count()).toBe(0);
  await editor().screenshot("progress new");
});

test("a contradiction leads, and the keyboard finds their words on the map", async () => {
  await simulatePast();
  await show();
  await eventually(text).toContain("Something that you wrote about “Loop bounds” does not hold.");
  expect(await text()).toMatch(/^Progress\s+What you have done\s+11 tasks finished\s+1 bug fixed/);

  const { keyboard } = editor().page;
  await (await button(/^Syntax: Solid\. About \d+%, could be/)).focus();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await eventually(async () => (await page()).locator(".detail").innerText()).toContain(
    "Variables · Solid",
  );
  await keyboard.press("Escape");
  await eventually(async () => (await page()).locator(".detail").count()).toBe(0);

  await (
    await button(/^Loop bounds: To revisit\..* Builds on Arithmetic, Loops\.$/)
  ).press("Enter");
  await eventually(async () => (await page()).locator(".detail").innerText()).toContain(
    wrongWords.replaceAll("`", ""),
  );
  const chosen = await (await button(/^Loop bounds:/)).boundingBox();
  const evidence = await (await page()).locator(".detail").boundingBox();
  expect(evidence!.y).toBeGreaterThanOrEqual(chosen!.y + chosen!.height);
  expect(await (await button(/^Loops:/)).innerText()).toContain("needed first");
});

test("it is accessible in every theme, and when narrow", async () => {
  await (await page()).getByText("Evidence and alternatives").first().click();
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await eventually(() => editor().axe("#progress")).toEqual([]);
    await editor().screenshot(`progress ${theme}`);
  }
  await editor().page.setViewportSize({ width: 420, height: 800 });
  await eventually(async () => (await page()).evaluate(() => innerWidth)).toBeLessThan(420);
  await (await button(/^Loops:/)).focus();
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await (await page()).evaluate(overflow)).toBe(0);
  await editor().screenshot("progress narrow");
  await editor().page.setViewportSize({ width: 1280, height: 800 });
});

test("an unreadable journal is named, and markup in a journal stays text", async () => {
  writeFileSync(join(folder(), "broken.jsonl"), "not a journal\n");
  const findings = [
    { stage: "explain", concept: "<b>own</b>", verdict: "demonstrated", quote: "x" } as const,
  ];
  writeJournal(
    folder(),
    "course",
    simulatedJournal({ id: "course", time: Date.now() - dayMs, findings }),
  );
  await show();
  await (await page()).getByText("1 journal could not be read").click();
  expect(await text()).toContain("broken.jsonl");
  await press(/^<b>own<\/b>: Growing/);
  expect(await (await page()).locator("b").count()).toBe(0);
});

test("no recall is offered in mid-task, and the closed book closes the view", async () => {
  expect(await text()).toContain("Recall a bug of your own");
  await editor().openFile("total.py");
  await editor().command("Socratic: Start Socratic session");
  await eventually(async () => (await editor().status())?.text).toMatch(/Watching/);
  await show();
  await eventually(text).toContain("will show here once it is over");
  expect(await text()).not.toContain("Recall a bug");

  await pressInTutor("I think I'm done");
  await (await editor().webview("#tutor")).getByRole("radio").last().check();
  await eventually(text).toContain("Recall a bug of your own");
  await pressInTutor("Start the checkpoint");
  for (const stage of ["1 of 3", "2 of 3"]) {
    const tutor = await editor().webview("#tutor");
    await tutor.getByText(stage).waitFor();
    await tutor
      .getByLabel("Your answer, in your own words")
      .fill("Each price joins the total so far.");
    await pressInTutor("Answer");
  }
  await eventually(text).toMatch(/^Progress\s+This view is closed until [^.]+\.$/);
  await pressInTutor("Stop here");
  await eventually(text).toContain("Knowledge map");
});

test("they answer before they see their fix, and the rating schedules the card", async () => {
  await press("Recall");
  expect(await (await button("Show my fix")).isDisabled()).toBe(true);
  expect(await (await page()).locator(".recall pre").count()).toBe(1);
  await (await page()).getByLabel("What was wrong here").fill("I reset the total on every pass.");
  await press("Show my fix");
  await eventually(text).toMatch(/How you fixed it:.*result = 0\n {4}for price/s);
  await eventually(() => editor().axe("#progress")).toEqual([]);
  await editor().screenshot("progress recall");
  await press("Good");
  await eventually(text).toMatch(/Your next recall is (?:tomorrow|on .+) at \d/);
  const own = readdirSync(folder()).find((name) => name.endsWith("-recall.jsonl"))!;
  expect(readFileSync(join(folder(), own), "utf8")).toContain("I reset the total on every pass.");
  expect(await editor().notifications()).toEqual([]);
});

test("with no model, the checkpoint runs their code before and after the fix", async () => {
  needs("python3");
  const tutor = () => editor().webview("#tutor");
  const inTutor = async () => (await tutor()).locator("#checkpoint").innerText();
  const predict = async (answer: string) => {
    const box = (await tutor()).getByLabel("Your prediction");
    await box.fill(answer);
    await box.press("Enter");
  };
  await editor().openFile("vowels.py");
  await editor().command("Socratic: Start Socratic session");
  await eventually(async () => (await editor().status())?.text).toMatch(/Watching/);
  await pressInTutor("Request a nudge");
  await eventually(async () => (await editor().status())?.text).toMatch(/^Built-in tutor: .*input/);
  await editor().code.replace(vowels.fixed);
  await pressInTutor("I think I'm done");
  await eventually(inTutor).toContain("This runs your code");
  await editor().screenshot("checkpoint offer");
  await pressInTutor("Run my code and start");

  await eventually(inTutor).toMatch(/Your code before the fix.*count_vowels\("banana"\)/s);
  await predict("3");
  await eventually(inTutor).toMatch(/You said 3\. The call gives back 0.*letter = 'b'/s);
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await eventually(() => editor().axe("#tutor")).toEqual([]);
    await editor().screenshot(`checkpoint ${theme}`);
  }
  const planned = readdirSync(folder())
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(join(folder(), name), "utf8").split("\n"))
    .find((line) => line.includes('"checkpoint-cases"'))!;
  for (const { answer } of JSON.parse(planned).cases.slice(1)) {
    await pressInTutor("Next");
    await predict(answer);
    await eventually(inTutor).toContain("Yes, that is what happens.");
  }
  await pressInTutor("Finish");
  await eventually(inTutor).toContain("3 of 4 predicted");
  await editor().screenshot("checkpoint over");
});

test("a reasoning record is a page, and can be reached after another task", async () => {
  const record = async () => (await page()).locator("#record").innerText();
  await pressInTutor("Reasoning record");
  await eventually(record).toMatch(/Your first attempt.*You put in.*3 of 4 predicted/s);
  await eventually(() => editor().axe("#progress")).toEqual([]);
  await editor().screenshot("progress record");
  await press("Back to Progress");
  await eventually(text).toContain("3 right predictions");
  await press("Show earlier work");
  const fixed = (await page()).locator("#done li", { hasText: "You fixed a bug: Running totals" });
  await fixed.getByRole("button").click();
  await eventually(record).toMatch(/Explain: corrected.*It does not matter where/s);
  await press("Back to Progress");
  await editor().command("View: Toggle Primary Side Bar Visibility");
  await editor().screenshot("progress");
});

test("one click opens a recommended exercise and starts tutoring", async () => {
  await press(/^Practise /);
  await eventually(async () => (await editor().status())?.text).toMatch(/Watching/);
  const lessons = () =>
    readdirSync(folder())
      .filter((name) => /^\d.*\.jsonl$/.test(name))
      .map((name) => readFileSync(join(folder(), name), "utf8"))
      .join("");
  await eventually(lessons).toMatch(/"type":"lesson".*"loop-bounds"/);
});
