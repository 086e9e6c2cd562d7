import { describe, expect, test } from "vitest";
import { modelNamed } from "../../../src/jupyter/modelWords";
import { Notebook } from "../../../src/jupyter/notebook";
import { runOutput } from "../../../src/jupyter/runOutput";
import { cellsIn, SavedNotebook } from "../../../src/jupyter/savedNotebook";
import { runToAssess } from "../../../src/jupyter/series";
import { folderWith } from "../../support/cli";
import { cells, demo, fixedAverage } from "../../support/jupyter/demo";

const failure = { frames: [], message: "ValueError" };

/** Cells by id. An id that starts with "md" is Markdown, and one with "graded" is nbgrader's test. */
function ipynbOf(texts: Record<string, string>, withIds = true) {
  return {
    cells: Object.entries(texts).map(([id, source]) => ({
      id: withIds ? id : undefined,
      cell_type: id.startsWith("md") ? "markdown" : "code",
      source,
      metadata: id.startsWith("graded") ? { nbgrader: { grade: true } } : {},
    })),
  };
}

function open(ipynb?: unknown) {
  const notebook = new Notebook();
  if (ipynb) notebook.useSaved(cellsIn(ipynb)!);
  const run = (id: string | null, code = cells[id!], error: any = null) => {
    const ran = { id, code, printed: "", error };
    const reading = notebook.read(ran);
    return reading && { ...reading, run: ran, slot: "" };
  };
  return { notebook, run };
}

describe("a saved notebook", () => {
  test("gives a cell the Markdown above, the definitions above and the tests below", () => {
    const { run } = open(JSON.parse(demo));
    expect(run("load")).toBeUndefined();
    expect(run("data")?.isExercise).toBe(false);
    run("average", fixedAverage);
    const { work } = run("warm-tests")!;
    expect(work).toMatchObject({
      key: "warm",
      task: cells["warm-task"],
      context: { below: cells["warm-tests"], testsAreSet: true },
    });
    expect(work.context.prelude).toContain(`${cells.data}\n${fixedAverage}`);
  });

  test.each([
    ["a call", { work: "def f(n): return n", tried: "print(f(2))" }],
    ["a variable", { work: "total = 1 + 2", tried: "print(total)" }],
    [
      "assertions under a heading",
      { work: "def f(n): return n", md2: "Test it:", tried: "assert f(2) == 2" },
    ],
    [
      "a second test cell",
      { work: "x = 1", first: "# Test cases\nassert x", tried: "#Test cases\nassert x == 1" },
    ],
    ["Otter's check", { work: "x = 1", tried: 'grader.check("q1")' }],
    ["nbgrader's tests", { work: "x = 1", graded: "assert x == 1" }],
  ])("takes %s for a run of the cell above", (_, texts) => {
    const [id, code] = Object.entries(texts).at(-1)!;
    const { run } = open(ipynbOf({ md: "Write it.", ...texts }));
    expect(run(id, code)).toMatchObject({ work: { key: "work" }, isExercise: true });
  });

  test("finds tests past a cell that tries the work out, and leaves other languages out", () => {
    const texts = {
      shell: "%%bash\nexit()",
      md: "Write f.",
      work: "def f(): pass",
      tried: "f()",
      tests: "# Test cases\nassert f()",
    };
    const { context } = open(ipynbOf(texts)).run("work", texts.work)!.work;
    expect(context).toMatchObject({ prelude: "", below: texts.tests });
  });

  test("a call under a new task is that task's own work", () => {
    const { run } = open(
      ipynbOf({ md: "Write f.", f: "def f(n): pass", md2: "Print f of 3.", use: "" }),
    );
    expect(run("use", "print(f(3))")?.work).toMatchObject({ key: "use", task: "Print f of 3." });
  });

  test("an example is left alone until it is changed, or fails", () => {
    const ipynb = ipynbOf({ md: "Lists hold values.", example: "[1, 2]" });
    expect(open(ipynb).run("example", "[1, 2]")?.isExercise).toBe(false);
    expect(open(ipynb).run("example", "[1, 2, 3]")?.isExercise).toBe(true);
    expect(open(ipynb).run("example", "[1, 2]", failure)?.isExercise).toBe(true);
  });

  test("tests verify while they stand, and not once one is changed or when they are one's own", () => {
    const { run } = open(JSON.parse(demo));
    const areSet = (code: string) => run("average-tests", code)?.work.context.testsAreSet;
    expect(areSet(`${cells["average-tests"]}\nassert average([1]) == 1`)).toBe(true);
    expect(areSet(cells["average-tests"].replace("== 14", "> 0"))).toBe(false);
    const bare = open(ipynbOf({ md: "Write f.", work: "def f(): pass", later: "" }));
    expect(bare.run("later", "assert f() is None")?.work.context).toMatchObject({
      below: "assert f() is None",
      testsAreSet: undefined,
    });
  });

  test("saving does not bring back text that is older than what ran", () => {
    const { notebook, run } = open(JSON.parse(demo));
    run("average", fixedAverage);
    notebook.useSaved(cellsIn(JSON.parse(demo))!);
    expect(run("average-tests")?.work.text).toBe(fixedAverage);
  });

  test("without ids, a cell is known by its function or its lines, and keeps its key", () => {
    const ipynb = ipynbOf(
      { md: "Write f.", f: "def f():\n    pass", md2: "Add.", sum: "a = 1\nb = 2\nc = ..." },
      false,
    );
    const { run } = open(ipynb);
    const { key, task } = run("x", "def f():\n    return 1")!.work;
    expect(task).toBe("Write f.");
    expect(run("x", "oops(")?.work.key).toBe(key);
    expect(open(ipynb).run("y", "def f(): return 2")?.work.key).toBe(key);
    expect(run("z", "a = 1\nb = 2\nc = a + b")?.work.task).toBe("Add.");
  });

  test("a cell that is not saved yet gets no task by guesswork, but its definitions count", () => {
    const { run } = open(JSON.parse(demo));
    expect(run("new", "limit = 3")).toMatchObject({
      isExercise: false,
      work: { task: undefined, isSaved: false },
    });
    expect(run("warm")?.work.context.prelude).toContain("limit = 3");
    expect(run("newer", "warm_days(week, limit)")?.work.key).toBe("warm");
  });

  test("a magic's task outranks the Markdown, for that cell alone", () => {
    const { notebook, run } = open(JSON.parse(demo));
    notebook.giveTask({ text: "Mine." });
    expect(run("average")?.work.task).toBe("Mine.");
    expect(run("warm")?.work.task).toBe(cells["warm-task"]);
    expect(run("average")?.work.task).toBe("Mine.");
    expect(run("warm", `%%socratic Count.\n${cells.warm}`)).toMatchObject({
      isAskedFor: true,
      work: { task: "Count." },
    });
  });

  test.each([
    ["a byte order mark", `\uFEFF${demo}`],
    ["CRLF", demo.replaceAll("\\n", "\\r\\n").replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${demo}`, "utf16le")],
  ])("reads the same with %s", async (_, content) => {
    const saved = new SavedNotebook(`${folderWith({ "a.ipynb": content })}/a.ipynb`);
    expect(await saved.read()).toEqual(cellsIn(JSON.parse(demo)));
  });

  test.each([demo.slice(0, 300), "", "[]", '{"cells": [1]}'])(
    "says so when it is damaged (%#)",
    async (content) => {
      const saved = new SavedNotebook(`${folderWith({ "a.ipynb": content })}/a.ipynb`);
      expect(await saved.read()).toBeUndefined();
      expect(saved.problem).toContain("Save it again");
    },
  );
});

test("at a prompt, each try revises one piece of work, and a new task starts another", () => {
  const { notebook, run } = open();
  run(null, "import math");
  notebook.giveTask({ text: "Write f." });
  const { key } = run(null, "def f(): pass")!.work;
  expect(run(null, "x = 3")).toBeUndefined();
  expect(run(null, "#Test cases\nassert f() == 1")?.work.key).toBe(key);
  const { work } = run(null, "def f(): return 1")!;
  expect(work).toMatchObject({
    key,
    task: "Write f.",
    context: { below: "#Test cases\nassert f() == 1", testsAreSet: true },
  });
  expect(work.context.prelude).toMatch(/import math.*x = 3/s);
  notebook.giveTask({ text: "Write g." });
  expect(run(null, "def g(): pass")?.work).toMatchObject({
    task: "Write g.",
    context: { below: undefined },
  });
});

test("of a series, one run at most is assessed", () => {
  const { run } = open(JSON.parse(demo));
  const [average, warm, failed] = [
    run("average")!,
    run("warm")!,
    run("average", cells.average, failure)!,
  ];
  expect(runToAssess([average, warm], undefined)).toBeUndefined();
  expect(runToAssess([average, warm], "average")).toBe(average);
  expect(runToAssess([failed, warm], "warm")).toBe(failed);
  const fixed = run("average", fixedAverage)!;
  expect(runToAssess([failed, fixed], undefined)).toBe(fixed);
});

test("a traceback names a line of the work only where that line is the work's", () => {
  const frames = [
    { file: "1.py", line: 1, function: "<module>", text: "f()", inCell: true },
    { file: "2.py", line: 2, function: "f", text: "1 / 0", inCell: true },
  ];
  const run = {
    id: null,
    code: "f()",
    printed: "hi\n",
    error: { frames, message: "ZeroDivisionError" },
  };
  expect(runOutput(run, "def f():\n    1 / 0", "a.ipynb").split("\n")).toEqual([
    "hi",
    "Traceback (most recent call last):",
    '  File "<another cell>", line 1, in <module>',
    "    f()",
    '  File "a.ipynb", line 2, in f',
    "    1 / 0",
    "ZeroDivisionError",
  ]);
});

test("a model is named in a few words, and never with a key", () => {
  expect(modelNamed("builtin")).toEqual({ provider: "builtin" });
  expect(modelNamed('"http://localhost:11434/v1"  qwen')).toEqual({
    provider: "openai",
    endpoint: "http://localhost:11434/v1",
    model: "qwen",
  });
  expect(() => modelNamed("http://localhost:11434/v1")).toThrow("Add the model's name");
  for (const words of [
    "https://me:pass@llm.example m",
    "https://llm.example?api_key=1 m",
    "https://llm.example sk-1",
  ])
    expect(() => modelNamed(words)).toThrow("must not be written in a notebook");
});
