import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { recogniseError } from "../../../src/tutor/runs/recogniseError";
import { needs } from "../../support/needs";
import { bestOffer, check, project } from "./project";

const python = (body, tests = "assert add(2, 2) == 4\nassert add(1, 2) == 3") =>
  project({ "add.py": `def add(a, b):\n    ${body}\n\n#Test cases\n${tests}\n` });

describe("Python assertions", () => {
  needs("python3");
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

  it.each([
    "assert add(1, 2) == 3",
    "def testAdd():\n    assert(add(1, 2) == 3)\ntestAdd()",
    "if __name__ == '__main__':\n    assert add(1, 2) == 3",
  ])("need no comment when they call the file's functions: %s", async (tests) => {
    const code = `def add(a, b):\n    assert a > 0\n    return a * b\n\n${tests}\n`;
    expect(await check(project({ "add.py": code }))).toMatchObject({
      counts: { passed: 0, total: 1 },
      failures: [{ input: "add(1, 2)" }],
    });
  });

  it("are no tests when they only guard the program", async () => {
    const code = "def half(n):\n    assert half(0) == 0\nn = int(input())\nassert abs(n) > 0\n";
    const offer = await bestOffer(project({ "half.py": code }));
    expect(offer.source).toBe("generated");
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

describe("a JavaScript assertion means what it does in plain Node", () => {
  const code = `import assert from "node:assert";
const twice = (n) => n * 2;
const later = async (n) => { await null; if (n < 0) throw new Error("negative"); return n; };
// Tests
`;
  it.each([
    ["failed", "assert(twice(1) & 1 === 0)"],
    ["failed", "assert(twice(1) === 2 === false)"],
    ["passed", "assert(twice(1) === 3 ?? 0 ? false : true)"],
    ["passed", "assert.equal((0, twice(1)), 2)"],
    ["passed", "assert.deepEqual(...[[twice(1)], [2]])"],
    ["failed", "assert.notEqual(...[twice(1), 2])"],
    ["failed", "assert.rejects(later(1))"],
    ["passed", "assert.rejects(later(-1), /negative/)"],
    ["failed", "await assert.doesNotReject(later(-1))"],
    ["passed", "assert.equal(await later(1), 1)"],
    ["failed", "assert.equal(await later(1), 2)"],
    ["passed", "[[1, 2], [2, 4]].forEach(([n, want]) => assert.equal(twice(n), want))"],
    ["failed", "[[1, 2], [2, 5]].forEach(([n, want]) => assert.equal(twice(n), want))"],
    ["failed", "for (const n of [2, 3]) assert.equal(twice(n), n * n)"],
    ["failed", "later(1).then((n) => assert.equal(n, 2))"],
    ["failed", "setTimeout(() => assert.fail(), 5)"],
    ["passed", "assert.throws(() => { assert.equal(twice(1), 3); })"],
    ["passed", "async function odd(n) { await null; assert(n % 2); }\nassert.rejects(odd(2))"],
    ["failed", "assert(true)\nfunction* steps() { assert(yield); }\n[...steps()]"],
    ["failed", "try { assert.fail(); } catch (error) { assert.equal(error.message, 'other'); }"],
  ])("%s: %s", async (outcome, tests) => {
    const subject = project({ "twice.mjs": code + tests });
    const plain = await execa(process.execPath, ["twice.mjs"], {
      cwd: subject.root,
      reject: false,
    });
    expect(plain.failed ? "failed" : "passed").toBe(outcome);
    expect((await check(subject)).outcome).toBe(outcome);
  });

  it("and a syntax error is Node's to word", async () => {
    const subject = project({ "twice.mjs": `${code}assert(twice(1) ===);` });
    expect((await check(subject)).outcome).toBe("build-failed");
  });
});
