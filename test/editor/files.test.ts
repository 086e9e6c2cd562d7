import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { question, silent } from "../support/decisions";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
const tutor = useTutoredEditor({
  files: {
    "week 1/vowéls.py": utf16(vowels.buggy),
    "main.py": "# @socratic-task Greet the user.\nimport helper, private\n",
    "helper.py": "def greet():\n    return 'HELPER'\n",
    "private.py": "IGNORED = 1\n",
    "extra.py": "EXTRA = 1\n",
    ".env": "SETTING=one\n",
    ".gitignore": "private.py\n",
    "bare.js": "// Double every number\nfunction double(list) {}\n",
  },
  settings: {
    "explorer.confirmDelete": false,
    "files.enableTrash": false,
    "search.useIgnoreFiles": false,
  },
});
const { editor } = tutor;
const asks = question(vowels.goodQuestion, vowels.buggyLine, { note: vowels.note });
const cueLines = async () => (await editor().code.decorations()).map(({ line }) => line);
const paths = () =>
  tutor
    .packets()
    .at(-1)
    ?.files.map(({ path }) => path);

test("a UTF-16 file with CRLF and an accented path is tutored like any other", async () => {
  await tutor.startOn("week 1/vowéls.py");
  tutor.answer(asks);
  await tutor.press("Request a nudge");
  await eventually(cueLines).toEqual([vowels.buggyLine]);
  expect(tutor.packets().at(-1)).toMatchObject({
    task: vowels.task,
    files: [{ path: "week 1/vowéls.py" }],
  });
  expect(tutor.packets().at(-1).files[0].code).toContain("\n9|        return count");
  expect(JSON.stringify(tutor.packets())).not.toContain("\\r");
});

test("the session follows a rename and its undoing, and ends when the file is deleted", async () => {
  const { page } = editor();
  await editor().command("File: Reveal Active File in Explorer View");
  await page
    .locator(".explorer-folders-view .monaco-list-row.focused", { hasText: "vowéls.py" })
    .click();
  await page.keyboard.press("F2");
  await page.locator(".explorer-item-edited input").fill("renamed.py");
  await page.keyboard.press("Enter");
  await eventually(() => tutor.journals().at(-1)).toContain("week 1/renamed.py");
  await eventually(cueLines).toEqual([vowels.buggyLine]);

  await page.locator(".explorer-folders-view .monaco-list-row", { hasText: "renamed.py" }).click();
  await page.keyboard.press("ControlOrMeta+Z");
  await eventually(() => tutor.journals().at(-1)).toContain('"from":"week 1/renamed.py"');
  await eventually(cueLines).toEqual([vowels.buggyLine]);

  await page.locator(".explorer-folders-view .monaco-list-row", { hasText: "vowéls.py" }).click();
  await page.keyboard.press("Delete");
  await eventually(tutor.status).toBe("Tutor: Ended");
});

test("imported and edited files join and can be removed; ignored and secret files never do", async () => {
  await tutor.startOn("main.py");
  for (const name of ["private.py", ".env", "extra.py"]) {
    await editor().openFile(name);
    await editor().code.type("x=2\n");
  }
  await eventually(paths).toEqual(["main.py", "helper.py", "extra.py"]);
  await tutor.press("Remove helper.py");
  await editor().code.type("y=3\n");
  await eventually(paths).toEqual(["main.py", "extra.py"]);
  expect(JSON.stringify(tutor.packets())).not.toMatch(/IGNORED|SETTING/);
  await editor().command("File: Save All");
});

test("an untitled file is tutored on, through a change of language and its first save", async () => {
  await editor().newFile();
  await editor().code.replace(vowels.starter);
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toContain(vowels.task);
  await editor().command("Change Language Mode");
  await editor().page.getByPlaceholder("Select Language Mode").fill("Ruby");
  await editor().quickInput.pick(/^\s*Ruby$/);
  await editor().code.replace(vowels.begun);
  await eventually(() => tutor.packets().at(-1).files).toMatchObject([{ language: "ruby" }]);

  await editor().page.keyboard.press("ControlOrMeta+S");
  await eventually(() => editor().quickInput.input.inputValue()).toContain("workspace");
  await editor().quickInput.input.fill(`${editor().workspace}/saved.py`);
  await editor().quickInput.input.press("Enter");
  await eventually(() => tutor.journals().at(-1)).toContain('"path":"saved.py"');
  await editor().code.replace(vowels.buggy);
  await eventually(paths).toEqual(["saved.py"]);
  await editor().save();
});

test("a file that is moved away outside the editor ends its session", async () => {
  renameSync(join(editor().workspace, "saved.py"), join(editor().workspace, "moved.py"));
  await eventually(tutor.status).toBe("Tutor: Ended");
});

test("with no comment the model proposes a task, and a selection needs no model", async () => {
  tutor.answer((packet) =>
    packet.trigger ? silent() : { note: null, task: "Double each number in a list." },
  );
  await editor().openFile("bare.js");
  await editor().page.getByRole("button", { name: "Start Socratic session" }).first().click();
  await eventually(tutor.status).toBe("Tutor: Needs a task");
  await eventually(tutor.viewText).toMatch(/Double each number in a list.*the top of your file/s);
  await tutor.press("Use this task");
  await eventually(tutor.status).toBe("Tutor: Watching");

  await editor().code.goToLine(1, 4);
  await editor().page.keyboard.press("Shift+End");
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toContain("Double every number");
});

test("a second window neither shares the journal nor is paused with the first", async () => {
  const second = await editor().openWindow();
  await second.openFile("main.py");
  await second.command("Socratic: Start Socratic session");
  await eventually(() => tutor.viewText(second)).toContain("Greet the user.");
  await editor().page.bringToFront();
  await editor().command("Socratic: Pause tutoring");
  await eventually(tutor.status).toBe("Tutor: Paused");
  await second.page.bringToFront();
  await second.code.type("z = 1\n");
  await eventually(() => JSON.stringify(tutor.packets().at(-1))).toContain("z = 1");
  await eventually(() => tutor.status(second)).toBe("Tutor: Quiet");
  const holding = (text) => tutor.journals().findIndex((journal) => journal.includes(text));
  expect(holding('"paused"')).toBe(tutor.journals().length - 1);
  expect(holding("z = 1")).toBeLessThan(holding('"paused"'));
});
