import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../support/needs";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";

// The tests of this file are the steps of one learner's practice, in order.
const tutor = useTutoredEditor({ files: { "notes.txt": "" } });
const { editor } = tutor;
const copy = "socratic-practice/tea-timer-python";
const solution =
  'def brew_seconds(tea, strong):\n    return (120 if tea == "green" else 240) + 60 * strong\n';
const checked = () =>
  tutor
    .journals()
    .at(-1)
    ?.match(/"outcome":"[\w-]+"/g)
    ?.at(-1);

async function choose(title: string) {
  const { quickInput } = editor();
  await eventually(() => quickInput.input.getAttribute("placeholder")).toBe(
    "Search by name or concept",
  );
  await quickInput.input.fill(title);
  await quickInput.pick(title);
}

async function practise(title: string) {
  await editor().command("Socratic: Practise an exercise");
  await choose(title);
}

async function approveChecks(title: string) {
  await editor().command("Socratic: Set up checks");
  await editor().quickInput.pick(title);
  await editor().answerDialog("Approve");
}

test("a first exercise asks for the language, opens a copy and starts tutoring", async () => {
  await practise("Tea timer");
  await eventually(() => editor().quickInput.labels()).toEqual(["JavaScript", "Python"]);
  await editor().quickInput.pick("Python");
  await eventually(tutor.viewText).toContain("Green tea brews for 120 seconds");
  expect(readdirSync(join(editor().workspace, copy)).toSorted()).toEqual([
    ".socratic-exercise.json",
    "tea_timer.py",
    "test_tea_timer.py",
  ]);
  expect(tutor.journals()[0]).toContain("printing-is-returning");
  await editor().screenshot("practice opened");
});

test("the checks wait for approval, then fail the starter and pass a solution", async () => {
  needs("python3");
  expect(checked()).toBeUndefined();
  await approveChecks("Tests, with unittest");
  await eventually(checked).toContain("failed");
  await editor().code.replace(solution);
  await editor().save();
  await eventually(checked).toContain("passed");
});

test("a worksheet opens without a question, and is checked too", async () => {
  needs("python3");
  await practise("Oil slick");
  await eventually(tutor.viewText).toContain("A round oil slick");
  await approveChecks("Answers in oilSlick.answers.yaml");
  await eventually(tutor.viewText).toContain("0 of 3 pass");
  await editor().screenshot("practice worksheet");
  await editor().code.replace("Radius: 11\nRadius rate: 3\nArea rate: 207\n");
  await eventually(checked).toContain("passed");
});

test("coming back uses the last language, and keeps the work", async () => {
  await practise("Tea timer");
  await eventually(tutor.viewText).toContain("brew_seconds");
  expect(editor().readFile(`${copy}/tea_timer.py`)).toBe(solution);
});

test("another language can be chosen", async () => {
  await editor().command("Socratic: Practise an exercise");
  await eventually(() => editor().quickInput.labels()).toContain("Use another language…");
  await editor().screenshot("practice list");
  await editor().quickInput.pick("Use another language…");
  await eventually(() => editor().quickInput.labels()).not.toContain("Use another language…");
  await choose("Tea timer");
  await editor().quickInput.pick("JavaScript");
  await eventually(tutor.viewText).toContain("brewSeconds");
});

test("one click in the Progress view opens an exercise", async () => {
  await editor().command("Socratic: End Socratic session");
  await editor().command("Socratic: Show my progress");
  const before = tutor.journals().length;
  const page = await editor().webview("#progress");
  const button = page.getByRole("button", { name: /^Practise ./ }).first();
  const title = (await button.getAttribute("aria-label"))?.replace("Practise ", "");
  await button.click();
  await eventually(() => tutor.journals()[before]).toContain(`"title":"${title}"`);
});

test("quick questions open from Progress, teach after a miss, and close for a task", async () => {
  await editor().command("Socratic: End Socratic session");
  await editor().command("Socratic: Show my progress");
  const progress = await editor().webview("#progress");
  await progress.getByRole("button", { name: "Start quick questions" }).click();
  const page = await editor().webview("#questions");
  const press = (name: string | RegExp) => page.getByRole("button", { name }).first().click();
  const feedback = page.getByRole("region", { name: "Feedback" });

  const seen = new Set<string>();
  const themes = { choose: "light", type: "dark", order: "high contrast" } as const;
  for (let count = 0; seen.size < 3; count++) {
    expect(count).toBeLessThan(60);
    await page.getByRole("button", { name: "Check" }).waitFor();
    const has = async (selector: string) => (await page.locator(selector).count()) > 0;
    const kind = (await has(".option")) ? "choose" : (await has(".lines")) ? "order" : "type";
    if (kind === "choose") await page.getByRole("radio").first().check();
    if (kind === "type") await page.getByLabel("Your answer").fill("<b>no idea</b>");
    if (kind === "order") {
      const [top, second] = await page.locator(".lines samp").allInnerTexts();
      await press(/^Move line 1 down/);
      await eventually(async () =>
        (await page.locator(".lines samp").allInnerTexts()).slice(0, 2),
      ).toEqual([second, top]);
    }
    await press("Check");
    await feedback.waitFor();
    if (kind === "type")
      expect(await feedback.innerText()).toMatch(/Not this time[^]*From the handbook/);
    if (!seen.has(kind)) {
      await editor().setTheme(themes[kind]);
      await editor().screenshot(`quick question ${kind}`);
      await eventually(() => editor().axe("#questions")).toEqual([]);
    }
    seen.add(kind);
    await press("Next question");
  }
  expect(tutor.journals().join()).toContain('"type":"practised"');
  await page.getByLabel("Language").selectOption("Java");
  await page.locator(".question", { hasText: /System\.out|static / }).waitFor();

  await practise("Carousel");
  await eventually(tutor.viewText).toContain("Three children ride");
  await editor().page.locator(".tab", { hasText: "Quick questions" }).click();
  const reopened = await editor().webview("#questions");
  await eventually(() => reopened.getByRole("alert").innerText()).toContain(
    "until your task is over",
  );
  expect(await reopened.locator("pre").count()).toBe(0);
});
