import { describe, expect, it } from "vitest";
import { recogniseError } from "../../../src/tutor/runOutput/recogniseError";
import { check, project } from "./project";

const python = (body, tests = "assert add(2, 2) == 4\nassert add(1, 2) == 3") =>
  project({ "add.py": `def add(a, b):\n    ${body}\n\n#Test cases\n${tests}\n` });

describe("Python assertions", () => {
  it("pass, without being conclusive", async () => {
    expect(await check(python("return a + b"))).toMatchObject({
      source: "asserts",
      outcome: "passed",
      counts: { passed: 2, total: 2 },
      conclusive: false,
    });
  });

  it("report every failing call with its value, however the assertion is written", async () => {
    const tests = [
      "assert add(1, 2) == 3, 'small'",
      "assert 7 == add(\n  3, 4)",
      "assert not add(1, 1)",
      "assert (add(0, 5), 'always true as a tuple')",
      "for n in range(100000):\n    assert add(n, 1) > 0",
    ];
    const { failures } = await check(python("return a * b", tests.join("\n")));
    expect(failures.map(({ input, actual, expected }) => [input, actual, expected])).toEqual([
      ["add(1, 2)", "2", "3"],
      ["add(\n  3, 4)", "12", "7"],
      ["add(1, 1)", "1", undefined],
      ["add(0, 5)", "0", undefined],
      ["add(n, 1)", "0", undefined],
    ]);
  });

  it("tie an exception to the learner's line", async () => {
    const result = await check(python("return a / 0"));
    expect(result.failures[0].actual).toBe("ZeroDivisionError: division by zero");
    expect(recogniseError(result.output, ["add.py"])).toMatchObject({ kind: "division", line: 2 });
  });

  it.each(["exit(0)", "import os; os._exit(0)", "raise SystemExit"])("fail on %s", async (body) => {
    expect(await check(python(body))).toMatchObject({ outcome: "failed", counts: { passed: 0 } });
  });

  it("name the call that never ends", async () => {
    const subject = python("while a == 1: pass\n    return 4");
    expect(await check(subject, { limits: { caseMs: 4000 } })).toMatchObject({
      outcome: "timeout",
      failures: [{ input: "add(1, 2)" }],
    });
  });

  it.each([
    ["waiting-for-input", "return input()", undefined],
    ["build-failed", "return a +", undefined],
    ["not-run", "return 0", "def never_called():\n    assert add(1, 2) == 3"],
    ["passed", "return a + b", "if __name__ == '__main__':\n    assert add(1, 2) == 3"],
  ])("can be %s", async (outcome, body, tests) => {
    expect((await check(python(body, tests))).outcome).toBe(outcome);
  });

  it("run in an untitled file with CRLF", async () => {
    const buffers = { "Untitled-1": "x = 1\r\n# tests\r\nassert x == 1\r\nassert y\r\n" };
    const subject = { path: "Untitled-1", language: "python", task: "", buffers };
    const result = await check(subject);
    expect(result.counts).toEqual({ passed: 1, total: 2 });
    expect(recogniseError(result.output, ["Untitled-1"])).toMatchObject({ line: 4 });
  });
});

describe("a notebook's test cell", () => {
  const notebook = (cell, prelude) =>
    project(
      { "lab.ipynb": "{}", "rate.txt": "3" },
      {
        buffers: { "lab.ipynb": cell },
        notebook: { prelude, below: "#test_cases\n%load_ext autoreload\nassert scale(2) == 6" },
      },
    );
  const prelude = [
    "%matplotlib inline",
    "!pip install nothing",
    "def unfinished(:\n    pass",
    "assert False",
    "name = input()",
    "%time RATE = int(open('rate.txt').read())",
    "ONE = (7\n% 2)",
  ].join("\n");

  it("runs after the cells above, whatever is unfinished there", async () => {
    const result = await check(
      notebook("%%time\ndef scale(n):\n    return n * RATE * ONE", prelude),
    );
    expect(result).toMatchObject({ outcome: "passed", counts: { total: 1 } });
  });

  it("counts lines from the top of the cell", async () => {
    const result = await check(notebook("def scale(n):\n    return n * rate", prelude));
    expect(recogniseError(result.output, ["lab.ipynb"])).toMatchObject({
      kind: "unknown-name",
      path: "lab.ipynb",
      line: 2,
    });
  });

  it("does not blame the learner for a package that only the kernel has", async () => {
    const subject = notebook(
      "def scale(n):\n    return kp.scale(n)",
      "import kernel_package as kp",
    );
    expect(await check(subject)).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("kernel_package"),
    });
  });
});

describe.each([
  ["add.js", ""],
  ["add.js", 'const assert = require("node:assert");'],
  ["add.mjs", 'import assert from "node:assert/strict";'],
])("JavaScript assertions in %s %s", (path, header) => {
  const script = (body) =>
    project({
      [path]: `${header}\nfunction add(a, b) {\n  ${body}\n}\n// Tests\nassert.equal(add(2, 2), 4)\nconsole.assert(add(1, 2) === 3, "small");\nassert.deepStrictEqual(\n  [add(3, 4)],\n  [7],\n);\n`,
    });

  it("pass", async () => {
    expect(await check(script("return a + b"))).toMatchObject({
      outcome: "passed",
      counts: { passed: 3, total: 3 },
    });
  });

  it("report each failing call", async () => {
    expect((await check(script("return a * b"))).failures).toMatchObject([
      { input: "add(1, 2)", actual: "2", expected: "3" },
      { input: "[add(3, 4)]", actual: "[ 12 ]", expected: "[7]" },
    ]);
  });

  it("tie an error to its line, and fail an early exit", async () => {
    const { output } = await check(script("return a.b.c"));
    expect(recogniseError(output, [path])).toMatchObject({ kind: "null", line: 3 });
    expect((await check(script("process.exit(0)"))).outcome).toBe("failed");
  });
});
