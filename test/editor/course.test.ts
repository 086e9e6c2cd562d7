import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { draftAnswer } from "../integration/course/draftAnswer";
import { startWebhook } from "../integration/course/webhook";
import { silent } from "../support/decisions";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

// The tests of this file are the steps of one course, in order: first its teacher, then a learner.
const webhook = await startWebhook(503);
afterAll(webhook.close);
const tutor = useTutoredEditor({ files: { "vowels.py": vowels.starter } });
const { editor } = tutor;
const file = "socratic.course.yaml";
const course = `version: 1
name: <b>Python</b> 1
contact: The support desk, room 12
help:
  highestRung: trace
  reference: false
webhook: ${webhook.url}
`;

async function endSession() {
  await editor().command("Socratic: End Socratic session");
  await eventually(tutor.viewText).toContain("has ended");
}

test("a teacher creates a course file, drafts an exercise and approves it", async () => {
  await editor().setTheme("dark");
  await editor().command("Socratic: Teacher: create a course file");
  await eventually(() => editor().page.locator(".tab.active").innerText()).toContain(file);
  tutor.answer(draftAnswer);
  await editor().command("Socratic: Teacher: draft an exercise");
  await editor().quickInput.fill("Return a value");
  await editor().quickInput.pick("Python");
  const lens = editor().code.codeLens("Approve and add to the course");
  await lens.waitFor();
  await editor().screenshot("course draft");
  const approved = () => existsSync(join(editor().workspace, "exercises", "double-trouble"));
  expect(approved()).toBe(false);
  await lens.click();
  await eventually(approved).toBe(true);
  await eventually(async () => (await editor().notifications()).join()).toContain("Added");
  await editor().command("Notifications: Clear All Notifications");
});

test("the open file gets completion, and a diagnostic on a mistake's line", async () => {
  await editor().openFile(file);
  await editor().code.replace("version: 1\nname: Python\nhelp:\n  refrence: false\n  highestR");
  await editor().page.keyboard.press("Control+End");
  await editor().page.keyboard.press("Control+Space");
  await editor().page.locator(".suggest-widget").getByText("highestRung").waitFor();
  await editor().page.keyboard.press("Enter");
  await editor().code.type("trace");
  await editor().save();
  expect(editor().readFile(file)).toContain("  highestRung: trace");
  await editor().command("Problems: Focus on Problems View");
  const problems = () => editor().page.locator(".markers-panel").innerText();
  await eventually(problems).toMatch(/Did you mean "reference"\?[^]*Ln 4/);
});

test("the learner sees the mistake, even on an unsaved file", async () => {
  await editor().newFile("Python");
  await editor().code.replace(vowels.starter);
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toMatch(/line 4: "refrence"[^]*no reference approach is shown/);
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().screenshot("course mistake");
  await endSession();
});

test("a default model that is not allowed is replaced in plain sight", async () => {
  editor().writeFile(file, `${course}providers: [editor]\n`);
  await editor().openFile("vowels.py");
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toMatch(
    /Choose a model for this course[^]*allows only the editor/,
  );
  await (await tutor.view()).getByText("Course rules: <b>Python</b> 1").click();
  await eventually(tutor.viewText).toContain("No reference approach is shown.");
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await eventually(() => editor().axe("#tutor")).toEqual([]);
    await editor().screenshot(`course ${theme}`);
  }
  await editor().resizeSideBar(180);
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await (await tutor.view()).evaluate(overflow)).toBe(0);
  await editor().screenshot("course narrow");
  await editor().resizeSideBar(320);
  await endSession();
});

test("an accepted alert is claimed only once delivered, across a reload", async () => {
  editor().writeFile(file, course);
  await tutor.startOn("vowels.py");
  await eventually(tutor.viewText).toContain(`alerted at ${webhook.host}`);
  await tutor.press("Accept or decline…");
  await editor().dialog.waitFor();
  await editor().screenshot("course consent");
  expect(await editor().answerDialog("Accept alerts…")).toContain(webhook.host);
  await editor().quickInput.fill("Learner 7");
  await eventually(tutor.viewText).not.toContain("May your course be alerted?");

  tutor.answer(silent({ care: "safety" }));
  await tutor.say("I am scared to go home tonight");
  await eventually(tutor.viewText).toMatch(/room 12[^]*has not got through/);
  expect(await tutor.viewText()).not.toContain("was alerted");
  await editor().reload();
  await eventually(tutor.viewText).toContain("has not got through");
  webhook.status = 200;
  await expect.poll(tutor.viewText, { timeout: 120_000 }).toContain("your course was alerted");
  expect(webhook.posts.at(-1)?.body).toMatchObject({ learner: "Learner 7", category: "safety" });
  await editor().screenshot("course alerted");

  await editor().command("Socratic: Show my course's rules");
  expect(await editor().answerDialog("Stop alerts")).toContain("as Learner 7");
  await (await tutor.view()).getByText("Course rules:").click();
  await eventually(tutor.viewText).toContain("You declined safety alerts");
});

test("an unsent alert outlives its session and its window", async () => {
  webhook.status = 503;
  await endSession();
  await tutor.startOn("vowels.py");
  await editor().command("Socratic: Show my course's rules");
  await editor().answerDialog("Accept alerts…");
  await editor().quickInput.fill("Learner 8");
  await (await tutor.view()).getByText("Course rules:").click();
  await eventually(tutor.viewText).toContain("as Learner 8");
  tutor.answer(silent({ care: "safety" }));
  await tutor.say("I am still scared");
  await eventually(tutor.viewText).toContain("has not got through");
  await endSession();
  await editor().reload();
  webhook.status = 200;
  const outbox = join(editor().socraticHome, "alerts", "outbox");
  const delivered = () => readdirSync(outbox).filter((name) => name.includes("delivered"));
  await expect.poll(delivered, { timeout: 120_000 }).toHaveLength(2);
  expect(webhook.posts.at(-1)?.body.learner).toBe("Learner 8");
});
