import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLine } from "../../src/journal/format";
import { simulatedSession } from "../support/simulatedClass";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";

const tutored = useTutoredEditor({
  files: {
    "double.py": "# @socratic-task Double a number.\ndef double(quantity):\n    return quantity\n",
  },
  settings: { "socratic.provider": "builtin" },
});
const { editor } = tutored;

async function accept(title: string) {
  const { widget, input } = editor().quickInput;
  await widget.locator(".quick-input-title", { hasText: title }).waitFor();
  await input.press("Enter");
}

async function acceptPath(title: string, ending: RegExp) {
  const { widget, input } = editor().quickInput;
  await widget.locator(".quick-input-title", { hasText: title }).waitFor();
  await eventually(() => input.inputValue()).toMatch(ending);
  await widget.getByRole("button", { name: "OK" }).click();
}

test("a learner hands in this workspace's work, and a teacher makes a report of it", async () => {
  const { quickInput, socraticHome, workspace } = editor();
  mkdirSync(join(socraticHome, "journals"), { recursive: true });
  const elsewhere = simulatedSession(1, 0).map(formatLine).join("");
  writeFileSync(join(socraticHome, "journals", "0-elsewhere.jsonl"), elsewhere);
  await tutored.startOn("double.py");

  await editor().command("Socratic: Hand in my work");
  await quickInput.pick("Under a pseudonym");
  const pseudonym = await quickInput.value();
  await quickInput.fill(pseudonym);
  await eventually(() => quickInput.labels()).toEqual(["Double a number.", "Sum to a limit"]);
  await accept("2 of 4");
  await quickInput.pick("Without code");

  const preview = await (await editor().webview("h1#your-hand-in")).locator("body").innerText();
  expect(preview).toContain(`Pseudonym: ${pseudonym}`);
  expect(preview).toContain("Double a number.");
  expect(preview).not.toMatch(/quantity|Sum to a limit/);
  await editor().screenshot("hand-in-preview");
  const name = `${pseudonym.replaceAll(" ", "-")}.socratic.json`;
  expect(existsSync(join(workspace, name))).toBe(false);

  await quickInput.pick("Save the file…");
  await acceptPath("Save your hand-in", /socratic\.json$/);
  await eventually(() => existsSync(join(workspace, name))).toBe(true);
  const saved = editor().readFile(name);
  expect(JSON.parse(saved).sessions).toHaveLength(1);
  expect(saved).not.toContain("quantity");
  expect(saved).not.toContain(workspace);
  expect(tutored.journals().at(-1)).toContain('"surface":"a hand-in"');

  writeFileSync(join(workspace, "roster.csv"), `${pseudonym}\nAbsent Learner\n`);
  await editor().command("Socratic: Teacher: make a class report");
  await acceptPath("The folder with the class's hand-ins", /\/$/);
  await acceptPath("Save the class report", /class-report\.html$/);
  await editor().answerNotification("Add a roster…");
  await quickInput.pick("roster.csv");
  await editor().answerNotification("Save marks for Canvas…");
  await acceptPath("Save the marks for Canvas", /canvas-marks\.csv$/);
  await eventually(() => existsSync(join(workspace, "canvas-marks.csv"))).toBe(true);
  expect(editor().readFile("canvas-marks.csv")).toContain(`${pseudonym},,,,,0`);

  const report = await editor().webview("#tomorrow");
  expect(await report.locator("#check").innerText()).toContain("Absent Learner");
  await report.locator("#stalls a").first().click();
  await report.locator("#learner-1-1 .timeline").waitFor();
  await editor().screenshot("class-report");
  expect(editor().readFile("class-report.html")).toContain(pseudonym);
}, 400_000);
