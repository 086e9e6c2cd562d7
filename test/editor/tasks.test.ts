import { expect, test } from "vitest";
import { reply } from "../support/decisions";
import { needs } from "../support/needs";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

needs("python3");
const tutor = useTutoredEditor({
  files: {
    "vowels.py": `${vowels.buggy}\n# Test cases\nassert count_vowels("banana") == 3\n`,
    "total.py": "# @socratic-task Add up a list.\ntotal = 0\n",
  },
  settings: { "socratic.attention": "reply-only", "socratic.readRuns": "on" },
});
const { editor } = tutor;
const answer = "That is a fair thing to try.";
const tooLong = "x".repeat(2001);
const box = async () => (await tutor.view()).locator("#reply");
const draft = async () => (await box()).inputValue();

async function startOn(name: string, task: string) {
  await editor().openFile(name);
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toContain(task);
}

test("another task's file does not join, and starts with nothing of the first", async () => {
  tutor.answer(reply(answer));
  await startOn("vowels.py", vowels.task);
  await tutor.press("Set up checks");
  await editor().quickInput.pick("Assertions in this file");
  await editor().answerDialog("Approve");
  await eventually(tutor.viewText).toContain("0 of 1 pass");
  await tutor.say("it gives zero");
  await eventually(tutor.viewText).toContain(answer);
  await tutor.say(tooLong);
  await eventually(tutor.viewText).toContain("at most 2000 characters");

  await editor().openFile("total.py");
  await editor().code.goToLine(3);
  await editor().code.type("more = 1\n");
  await editor().save();
  await editor().code.codeLens("Start Socratic session").click();
  await eventually(tutor.viewText).toContain("Add up a list.");
  expect(await tutor.viewText()).not.toMatch(/it gives zero|at most 2000|of 1 pass/);
  expect(await draft()).toBe("");
  expect(tutor.journals()[0]).not.toContain("total.py");
});

test("the first comes back with its conversation, checks and draft, also after a rename and a reload", async () => {
  const whole = /0 of 1 pass[^]*it gives zero[^]*fair thing/;
  await startOn("vowels.py", vowels.task);
  await eventually(tutor.viewText).toMatch(whole);
  expect(await draft()).toBe(tooLong);
  await (await box()).fill("half a thought");

  const { page } = editor();
  await editor().openFile("vowels.py");
  await editor().command("File: Reveal Active File in Explorer View");
  await page
    .locator(".explorer-folders-view .monaco-list-row.focused", { hasText: "vowels.py" })
    .click();
  await page.keyboard.press("F2");
  await page.locator(".explorer-item-edited input").fill("renamed.py");
  await page.keyboard.press("Enter");
  await eventually(() => tutor.journals()[0]).toContain('"path":"renamed.py"');
  const runs = () => tutor.journals()[0].split('"outcome":"failed"').length;
  const before = runs();
  await editor().reload();
  await eventually(runs).toBeGreaterThan(before);
  await editor().command("Socratic: Reply to the tutor");
  await eventually(tutor.viewText).toMatch(whole);
  await eventually(draft).toBe("half a thought");
  expect(tutor.journals()).toHaveLength(2);
  await editor().screenshot("task back");
});

test("a hand-in leaves out what no model has read, unless it is ticked", async () => {
  editor().updateSettings({ "socratic.provider": "builtin" });
  await eventually(tutor.viewText).not.toContain("code goes to");
  for (const words of ["a private thought", "is it the loop"]) {
    await tutor.say(words);
    await eventually(draft).toBe("");
  }
  await (await box()).fill("another half");
  const { widget, input } = editor().quickInput;
  const step = (title) => widget.locator(".quick-input-title", { hasText: title }).waitFor();
  await editor().command("Socratic: Hand in my work");
  await editor().quickInput.pick("Under my name");
  await editor().quickInput.fill("Ana Sá");
  await step("which tutoring sessions");
  await input.press("Enter");
  await editor().quickInput.pick("Without code");
  await step("no model has read");
  expect(await editor().quickInput.labels()).toEqual(["a private thought", "is it the loop"]);
  await editor().quickInput.pick("is it the loop");
  await editor().screenshot("hand-in unread");
  await widget.getByRole("button", { name: "OK" }).click();
  const preview = await (await editor().webview("h1#your-hand-in")).locator("body").innerText();
  expect(preview).toMatch(/it gives zero[^]*\[left out\][^]*is it the loop/);
  expect(preview).not.toContain("a private thought");
  await editor().quickInput.pick("Cancel");
});

test("Delete everything does all that it says, and confirms it", async () => {
  await editor().command("Socratic: Luna decision trace");
  const trace = async () => (await editor().webview("#trace")).locator("#trace").textContent();
  await eventually(trace).toContain("count_vowels");
  await editor().command("Socratic: Manage my data");
  await editor().quickInput.pick("Delete everything");
  await editor().dialog.waitFor();
  await editor().screenshot("delete everything");
  await editor().answerDialog("Delete");
  await eventually(() => editor().notifications()).toContainEqual(
    expect.stringContaining("has been deleted"),
  );
  await eventually(trace).not.toMatch(/count_vowels|it gives zero/);
  expect(tutor.journals()).toEqual([]);

  await startOn("renamed.py", vowels.task);
  await eventually(tutor.viewText).toMatch(/Set up checks/);
  await eventually(tutor.viewText).toMatch(/May the tutor see the result/);
  expect(await tutor.viewText()).not.toMatch(/it gives zero|of 1 pass/);
  expect(await draft()).toBe("");
});
