import { expect, test } from "vitest";
import { question, silent } from "../support/decisions";
import { codeRunnerExtension } from "../support/editor";
import { needs } from "../support/needs";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";

needs("python3");

const tutor = useTutoredEditor({
  files: {
    "half.py": "# @socratic-task Print half of 8.\nprint(8 / 0)\n",
    ".vscode/settings.json": '{ "code-runner.runInTerminal": false }',
  },
  extensions: [codeRunnerExtension],
  settings: {
    "socratic.readRuns": "on",
    // Like Command Prompt, this shell has no integration.
    "terminal.integrated.profiles.linux": { plain: { path: "/bin/sh" } },
    "terminal.integrated.defaultProfile.linux": "plain",
    "terminal.integrated.enablePersistentSessions": false,
  },
});
const { editor } = tutor;

async function typeInNewTerminal(command: string) {
  const previous = await editor().terminal.root.elementHandles();
  await editor().command("Terminal: Create New Terminal");
  for (const terminal of previous) await terminal.waitForElementState("hidden");
  await eventually(() => editor().terminal.text()).toMatch(/[#$]$/);
  await editor().terminal.root.locator(".xterm-helper-textarea").focus();
  await editor().page.keyboard.type(`${command}\n`);
}

test("Code Runner's hidden runs are named, and one click moves them to the terminal", async () => {
  await tutor.startOn("half.py");
  await eventually(() => tutor.viewText()).toContain("cannot see Code Runner's runs");
  await tutor.press("Make Code Runner use the terminal");
  await eventually(() => editor().readFile(".vscode/settings.json")).toContain("true");
  await eventually(() => tutor.viewText()).not.toContain("Code Runner");
});

test("Ctrl+K H asks for a nudge, and so does Ctrl+K N", async () => {
  const asked = { h: "What does the last line print?", n: "Which number did you expect to see?" };
  for (const [key, words] of Object.entries(asked)) {
    tutor.answer(({ trigger }) => (trigger === "nudge" ? question(words, 2) : silent()));
    await editor().openFile("half.py");
    await editor().page.keyboard.press("Control+k");
    await editor().page.keyboard.press(key);
    await eventually(() => tutor.viewText()).toContain(words);
  }
});

test("a terminal with no shell integration is named, and the one on offer is read", async () => {
  await typeInNewTerminal("echo plain");
  await eventually(() => tutor.viewText()).toContain("cannot see runs in this terminal");
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().screenshot("no shell integration");
  await tutor.press("Open a readable terminal");
  await editor().terminal.run("python3 half.py");
  await eventually(() => tutor.viewText()).toContain("Run read.");
  expect(await tutor.viewText()).not.toContain("cannot see");
});

test("the notice comes once in a window, and No thanks outlasts a reload", async () => {
  const afterNextView = async (words: string) => {
    await tutor.say(words);
    await eventually(() => tutor.viewText()).toContain(words);
    return tutor.viewText();
  };
  await editor().command("Terminal: Focus Previous Terminal Group");
  await eventually(() => editor().terminal.text()).toContain("plain");
  expect(await afterNextView("what now")).not.toContain("cannot see");

  const reload = async () => {
    await editor().reload();
    await eventually(() => tutor.viewText()).toContain("Print half of 8");
  };
  editor().writeFile(".vscode/settings.json", "{}");
  await reload();
  await eventually(() => tutor.viewText()).toContain("cannot see Code Runner's runs");
  await tutor.press("No thanks");
  await eventually(() => tutor.viewText()).not.toContain("Code Runner");
  await afterNextView("and then");
  await reload();
  expect(await tutor.viewText()).not.toContain("Code Runner");
});

test("the extension's page has no broken picture and no dead link", async () => {
  await editor().command("Extensions: Show Installed Extensions");
  await editor()
    .page.locator(".extension-list-item", { hasText: "Socratic Tutor" })
    .first()
    .locator(".name")
    .click();
  const page = await editor().webview("#scroll-to-top");
  expect(await page.locator("body").innerText()).toContain("Socratic: Open the guide");
  expect(await page.locator("img:not([src]), a:not([href])").count()).toBe(0);
  await editor().screenshot("extension page");
});

test("the guide shows its pictures and follows its links, with no network", async () => {
  await editor().command("Socratic: Open the guide");
  const guide = await editor().webview('img[src*="question.png"]');
  const widths = () =>
    guide.locator("img").evaluateAll((all: HTMLImageElement[]) => all.map((it) => it.naturalWidth));
  await eventually(async () => Math.min(...(await widths()))).toBeGreaterThan(0);
  await editor().screenshot("guide");
  await guide.getByRole("link", { name: "privacy" }).click();
  const privacy = await editor().webview("h2#masking");
  expect(await privacy.locator("h1").innerText()).toBe("Privacy");
});
