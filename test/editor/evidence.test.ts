import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { complete, question, silent } from "../support/decisions";
import { kernelExtension } from "../support/editor";
import { needs } from "../support/needs";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";

needs("python3", "ipython");

const program = (index) =>
  `# @socratic-task Print the last word of a line.\nwords = input().split()\nprint(words[${index}])\n`;
const cell = (kind, source) => ({
  cell_type: kind,
  metadata: {},
  source,
  ...(kind === "code" && { outputs: [], execution_count: null }),
});
const notebook = {
  nbformat: 4,
  nbformat_minor: 2,
  metadata: { language_info: { name: "python" } },
  cells: [
    cell("markdown", "Write half(n), which halves a number."),
    cell("code", "half = None"),
    cell("code", "#Test cases\nassert half(8) == 4"),
    cell("markdown", "Write twice(n), which doubles a number."),
    cell("code", "twice = None"),
  ],
};
const graded = (source, nbgrader) => ({ ...cell("code", source), metadata: { nbgrader } });
const gradedNotebook = {
  ...notebook,
  cells: [
    cell("markdown", "Write third(n), which divides a number by three."),
    graded("third = None", { solution: true }),
    cell("code", "nine = 9"),
    graded("import sys\nassert sys.prefix.endswith('course')\nassert third(nine) == 3", {
      grade: true,
    }),
  ],
};
const json = JSON.stringify;

const tutor = useTutoredEditor({
  files: {
    "last.py": program("len(words)"),
    "last.cases.yaml": '- input: "one two three"\n  output: "three"\n',
    "crash.js": "// @socratic-task Print a name.\nconst user = null;\nconsole.log(user.name);\n",
    ".vscode/launch.json": json({
      configurations: [
        {
          name: "Debug",
          type: "node",
          request: "launch",
          program: "${file}",
          outputCapture: "std",
        },
      ],
    }),
    ".vscode/tasks.json": json({
      version: "2.0.0",
      tasks: [
        {
          label: "Run it",
          type: "process",
          command: "node",
          args: ["crash.js"],
          group: { kind: "build", isDefault: true },
        },
      ],
    }),
    "lesson.ipynb": json(notebook),
    "graded.ipynb": json(gradedNotebook),
  },
  settings: {
    "socratic.attention": "balanced",
    "socratic.readRuns": "ask",
    "python.defaultInterpreterPath": "${workspaceFolder}/course",
  },
  extensions: [kernelExtension],
});
const { editor } = tutor;
const runs = () =>
  tutor
    .journals()
    .at(-1)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === "run");
const askAtError = (packet) =>
  packet.run?.errorAt
    ? question("Which position does this line ask for?", Number(packet.run.errorAt.split(":")[1]))
    : silent();

test("no run is read before the learner agrees, and unrelated commands never are", async () => {
  await tutor.startOn("last.py");
  await editor().terminal.open();
  await editor().terminal.run("echo a b | python3 last.py");
  await eventually(tutor.viewText).toContain("you have not agreed");
  await tutor.press("Read my runs");
  await eventually(tutor.viewText).not.toContain("Read my runs");
  // Long enough to scroll, whatever the length of this machine's prompt.
  await editor().terminal.run("cat last.py; seq 100");
  await editor().terminal.run("python3 -V");
  await eventually(tutor.viewText).toContain("That command was not read");
  await editor().screenshot("consent");
  expect([runs(), tutor.packets()]).toEqual([[], []]);
});

test("a traceback in the terminal leads to a question on its line", async () => {
  tutor.answer(askAtError);
  await editor().terminal.run("echo a b | python3 last.py");
  await eventually(() => editor().code.decorations()).toEqual([
    { line: 3, text: "Which position does this line ask for?" },
  ]);
  expect(tutor.packets()).toMatchObject([
    { trigger: "run", run: { exitCode: 1, output: expect.stringContaining("IndexError") } },
  ]);
  expect(tutor.server().requests[0].input).not.toMatch(
    new RegExp(`\\\\u001b|${editor().workspace}`),
  );
  await eventually(tutor.viewText).toContain("Run read. Your last run showed an error on line 3");
  await editor().screenshot("traceback");
});

test("a run that never ends blocks nothing", async () => {
  await editor().page.keyboard.type("python3 last.py\n");
  tutor.answer(question("What is in `words` after line 2?", 2));
  await tutor.press("Request a nudge");
  await eventually(tutor.viewText).toContain("What is in words");
});

test("checks run only once approved, overrule the model while they fail, and then verify", async () => {
  await editor().command("View: Toggle Panel Visibility");
  await editor().code.replace(program(0));
  await tutor.press("Set up checks");
  await editor().quickInput.pick("Cases in last.cases.yaml");
  expect(tutor.journals().at(-1)).not.toContain('"checked"');
  expect(await editor().answerDialog("Approve")).toContain("last.py");
  await eventually(tutor.viewText).toContain("Checks: 0 of 1 pass");
  await (await tutor.view()).locator("#checks summary").click();
  await eventually(tutor.viewText).toContain("Fails: one two three gave one");
  await editor().screenshot("failing-check");

  tutor.answer(complete());
  await tutor.press("I think I'm done");
  await eventually(tutor.viewText).toContain("Not yet: a check still fails. With the input");
  const calls = tutor.packets().length;
  await editor().code.replace(program(-1));
  await eventually(tutor.status).toBe("Tutor: Verified by checks");
  expect(tutor.packets()).toHaveLength(calls);
  expect(editor().readFile("last.py")).toBe(program("len(words)"));
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().screenshot("verified");
  await editor().code.replace(program(0));
  await eventually(tutor.status).toBe("Tutor: Changed since verified");
  await editor().save();
});

test("a task and the debugger count as runs too", async () => {
  await tutor.startOn("crash.js");
  await editor().command("Tasks: Run Build Task");
  await eventually(runs).toMatchObject([{ exitCode: 1 }]);
  await editor().code.focus();
  await editor().command("Debug: Start Debugging");
  await eventually(() => runs().at(-1)).toMatchObject({
    source: "debugger",
    error: { kind: "null", line: 3 },
  });
});

test("in a notebook: the task above, a real kernel's error, the checks below, then the next exercise", async () => {
  await editor().command("View: Toggle Panel Visibility");
  await editor().openFile("lesson.ipynb");
  await editor().cell(1).replace("size = 8\nhalf = size / 0");
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toContain("halves a number");
  tutor.answer(askAtError);
  expect(await editor().cell(1).run()).toBe(false);
  await eventually(tutor.viewText).toMatch(/Tutor asks\s+line 2/);
  await editor().screenshot("notebook");

  await tutor.press("Set up checks");
  await editor().quickInput.pick("Assertions in the test cell");
  await editor().answerDialog("Approve");
  tutor.answer((packet) => (packet.checks?.outcome === "passed" ? complete() : silent()));
  await editor().cell(1).replace("def half(n): return n / 2");
  await eventually(tutor.status).toBe("Tutor: Judged complete");

  await editor().cell(4).replace("def twice(n): pass");
  await eventually(tutor.viewText).toContain("doubles a number");
});

test("nbgrader's test cells are offered, and run in the Python that the settings name", async () => {
  execFileSync("python3", ["-m", "venv", "--without-pip", join(editor().workspace, "course")]);
  tutor.answer((packet) => (packet.checks?.outcome === "passed" ? complete() : silent()));
  await editor().openFile("graded.ipynb");
  await editor().cell(1).replace("def third(n): return n / 3");
  await editor().command("Socratic: Start Socratic session");
  await eventually(tutor.viewText).toContain("divides a number by three");
  await tutor.press("Set up checks");
  await editor().quickInput.pick("Assertions in the test cell");
  await editor().answerDialog("Approve");
  await eventually(tutor.status).toBe("Tutor: Judged complete");
});
