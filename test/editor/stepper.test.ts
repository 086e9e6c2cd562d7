import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/project.mjs";
import { useEditor } from "../support/editorSuite";
import { eventually } from "../support/eventually";
import { needs } from "../support/needs";

needs("python3");

const grid = `# @socratic-task Make an empty board,
# and mark its top left square only.

grid = [[0] * 3] * 3
grid[0][0] = 1
print(grid)
`;
const factorial = `def factorial(n):
    return n * factorial(n - 1)


print(factorial(int(input())))
`;

// The tests of this file are the steps of one learner's visit, in order. There is no model.
const editor = useEditor({
  files: {
    "average.py": readFileSync(join(root, "exercises", "example", "average.py"), "utf8"),
    "grid.py": grid,
    "factorial.py": factorial,
  },
  settings: {
    "socratic.provider": "builtin",
    "socratic.readRuns": "off",
    "socratic.snoozeCompletions": "off",
  },
});
const panel = () => editor().webview("#stepper");
const text = async (selector = "#stepper") =>
  (await (await panel()).locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ");
const press = async (name: string | RegExp) =>
  (await panel()).getByRole("button", { name, exact: true }).click();
const pressInTutor = async (name: string | RegExp) =>
  (await editor().webview("#tutor")).getByRole("button", { name, exact: true }).click();
const key = (name: string) => editor().page.keyboard.press(name);

async function predict(answer: string) {
  const box = (await panel()).getByPlaceholder("Your prediction");
  await box.fill(answer);
  await box.press("Enter");
}

/** The lines of the code that have the stepper's highlight, which alone has a dashed border. */
function highlightedLines() {
  return editor().page.evaluate(() =>
    [...document.querySelectorAll(".view-overlays .cdr")]
      .filter((mark) => getComputedStyle(mark).borderTopStyle === "dashed")
      .map(({ parentElement: row }) =>
        [...row!.closest(".monaco-editor")!.querySelectorAll(".line-numbers")].find(
          (number) => number.parentElement!.style.top === row!.style.top,
        ),
      )
      .map((number) => Number(number?.textContent)),
  );
}

async function startAfresh(path: string) {
  await editor().command("Socratic: End Socratic session");
  await eventually(text).toContain("Open your file");
  await editor().command("View: Close All Editors");
  await editor().openFile(path);
}

test("the example asks for a prediction, beside the code and without taking the keyboard", async () => {
  await editor().openFile("average.py");
  await editor().code.codeLens("Start Socratic session").click();
  await editor().code.goToLine(3);
  await pressInTutor("Watch it run: average.py, with no input");
  await eventually(() => text("#prediction")).toContain("on the last pass");
  await editor().screenshot("stepper prediction");
  expect(await editor().page.locator(".editor-group-container.active .tab").innerText()).toContain(
    "average.py",
  );
  expect(await editor().code.caret()).toEqual({ line: 3, column: 1 });
  await eventually(highlightedLines).toHaveLength(1);

  // Nothing after the step that is asked about can be reached.
  const position = await text("#position");
  await (await panel()).getByRole("slider").press("End");
  expect(await text("#position")).toBe(position);
  expect(await text()).not.toMatch(/13|4\.333/);
  expect(await editor().axe("#stepper")).toEqual([]);
});

test("a wrong prediction gets its verdict, and the table shows the sentinel being counted", async () => {
  await predict("99");
  await eventually(() => text("#prediction")).toContain("Not quite");
  await key("End");
  await eventually(() => text("#output")).toContain("4.333");
  await key("ArrowLeft");
  await eventually(() => text("#moment")).toContain("line 13: return total / count");
  expect(await text("#passes tr")).toBe(
    "Pass mark total count Before 0 0 1 6 6 1 2 8 14 2 3 -1 13 3",
  );
  await eventually(highlightedLines).toEqual([13]);
  await editor().screenshot("stepper average");
});

test("the keys, the buttons and the jumps step, and a sentence says what changed", async () => {
  await key("Home");
  await eventually(() => text("#position")).toMatch(/^Step 1 of/);
  await press("Next pass");
  await press("Next pass");
  await eventually(highlightedLines).toEqual([9]);
  await key("ArrowRight");
  await eventually(() => text("#moment")).toContain("total is now 14. Next, line 10: count += 1");
  expect(await text("#memory dd.changed")).toMatch(/^14 ?, just changed$/);
  await press("Back");
  await eventually(highlightedLines).toEqual([9]);
  await editor().command("View: Focus First Editor Group");
  await eventually(() => editor().code.caret()).toEqual({ line: 3, column: 1 });
});

test("after an edit the highlight goes, and the panel offers the new code", async () => {
  await editor().code.type("limit = 3\n");
  await eventually(text).toContain("Your code has changed since this run");
  await eventually(highlightedLines).toEqual([]);
  expect(await text("#moment")).toContain("line 9: total += mark");
  await editor().screenshot("stepper outdated");
  await press(/^Watch the new code run/);
  await eventually(text).not.toContain("Your code has changed");
  await eventually(highlightedLines).toHaveLength(1);
  await editor().command("View: Focus First Editor Group");
  await editor().save();
});

test("behind a closed book the panel is empty", async () => {
  const tutor = await editor().webview("#tutor");
  await pressInTutor("I think I'm done");
  await tutor.getByLabel(/^Keep it/).check();
  await pressInTutor("Start the checkpoint");
  for (const words of ["The end marker is no mark.", "I would test before I add."]) {
    await eventually(() => tutor.getByLabel("Your answer").inputValue()).toBe("");
    await tutor.getByLabel("Your answer").fill(words);
    await pressInTutor("Answer");
  }
  await eventually(text).toBe("Steps The book is closed, so the steps are put away for now.");
  await eventually(highlightedLines).toEqual([]);
});

test("the command starts a session, and a grid's rows are drawn as one list", async () => {
  await startAfresh("grid.py");
  await editor().command("Socratic: Watch it run");
  await editor().quickInput.pick(/Run it with no input/);
  await eventually(() => text("#prediction")).toContain("grid");
  expect(await editor().code.hasFocus()).toBe(true);
  await pressInTutor("Show me");
  await eventually(() => text("#prediction")).toContain("[1, 0, 0]");

  const page = await panel();
  expect(await page.locator("[data-object]").count()).toBe(2);
  expect(await text(".shared")).toBe("Shared by grid[0], grid[1], grid[2]");
  const arrows = await page.locator(".arrows path").getAttribute("d");
  expect(arrows?.match(/C/g)).toHaveLength(4);
  for (const theme of ["dark", "high contrast", "light"] as const) {
    await editor().setTheme(theme);
    const kind = theme.replace(" ", "-");
    await page.locator(`body.vscode-${kind}`).waitFor();
    await editor().screenshot(`stepper grid ${theme}`);
    expect(await editor().axe("#stepper")).toEqual([]);
  }
});

test("a recursion with no base case, in a file with no task, is a tree that ends in its error", async () => {
  await startAfresh("factorial.py");
  await editor().command("Socratic: Watch it run");
  await editor().quickInput.pick(/Choose a call/);
  await eventually(() => panel().then((page) => page.locator("input:focus").count())).toBe(1);
  await (await panel()).getByLabel("What you would type").fill("2");
  await press("Watch factorial.py run");
  await eventually(() => text("#prediction")).toContain("in the call factorial(0)");
  await predict("-1");
  await eventually(() => text("#prediction")).toContain("Yes, that is what happens");
  await editor().screenshot("stepper recursion");
  await key("End");
  await eventually(() => text("#moment")).toContain("RecursionError");
  expect(await text("#calls")).toMatch(
    /factorial\(2\) factorial\(1\) factorial\(0\) factorial\(-1\) .*… \d+ more calls/,
  );
  await editor().screenshot("stepper recursion end");
  expect(await editor().axe("#stepper")).toEqual([]);
});

test("in a narrow panel nothing is wider than the page, and a value stays text", async () => {
  await editor().page.setViewportSize({ width: 860, height: 800 });
  await (await panel()).getByText("Choose the input").click();
  await (await panel()).getByLabel("A call to").fill(`factorial(["<img src=x>", "<b>bold</b>"])`);
  await press("Watch factorial.py run");
  await eventually(() => text("#memory")).toContain("<b>bold</b>");
  await editor().screenshot("stepper narrow");
  const page = await panel();
  expect(await page.locator("img, b").count()).toBe(0);
  const overflow = await page.evaluate(() => document.body.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
});
