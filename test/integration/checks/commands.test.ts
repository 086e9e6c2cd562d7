import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { junitFolder } from "../../../scripts/testing/junit.mjs";
import { recogniseError } from "../../../src/tutor/runs/recogniseError";
import { needs } from "../../support/needs";
import { bestOffer, check, project, snapshot, typed } from "./project";

const jars = (...names) =>
  Object.fromEntries(
    names.map((name) => [`lib/${name}`, readFileSync(join(junitFolder, "jars", name))]),
  );
const java = {
  tools: ["javac", "junit"],
  code: "public class Calc { static int add(int a, int b) {\nreturn a + b; } }",
  exit: "System.exit(0); return 0",
  crash: "return a / (b - b)",
};
const javaTest = (imports) =>
  `${imports}\npublic class CalcTest {\n@Test public void small() { assertEquals(4, Calc.add(2, 2)); }\n@Test public void large() { assertEquals(431, Calc.add(400, 31)); } }`;
const jupiter = javaTest(
  "import org.junit.jupiter.api.Test; import static org.junit.jupiter.api.Assertions.*;",
);
const python = {
  tools: ["python3"],
  code: "def add(a, b):\n    return a + b\n",
  exit: "import os; os._exit(0)",
  crash: "return a / 0",
};

const runners = {
  pytest: {
    ...python,
    tools: ["pytest"],
    path: "src/calc.py",
    command: "python3 -m pytest -q --tb=short tests/test_calc.py",
    files: () => ({
      "tests/test_calc.py":
        "import pytest\nfrom calc import add\n@pytest.mark.parametrize('a,b,c', [(2, 2, 4), (400, 31, 431)])\ndef test_large(a, b, c):\n    assert add(a, b) == c\n",
      "tests/test_other.py": "def test_other():\n    assert False\n",
    }),
    failure: { input: "add(400, 31)", inputKind: "call", actual: "12400" },
  },
  unittest: {
    ...python,
    path: "calc.py",
    command: "python3 -m unittest test_calc.py",
    files: () => ({
      "test_calc.py":
        "import unittest, calc\nclass T(unittest.TestCase):\n    def test_small(self): self.assertEqual(calc.add(2, 2), 4)\n    def test_large(self): self.assertEqual(calc.add(400, 31), 431)\n",
    }),
    failure: { input: "add(400, 31)", inputKind: "call", actual: "12400" },
  },
  "node --test": {
    code: "exports.add = (a, b) => {\nreturn a + b; };",
    exit: "if (a > 2) process.exit(0); return 4",
    crash: "return a.b.c",
    path: "calc.js",
    command: "node --test --test-reporter=tap test/calc.test.js",
    files: () => ({
      "test/calc.test.js":
        'const test = require("node:test"), assert = require("assert"), { add } = require("../calc");\ntest("small", () => assert.strictEqual(add(2, 2), 4));\ntest("large is 431", async () => { await new Promise((go) => setTimeout(go, 50)); assert.strictEqual(add(400, 31), 431); });',
    }),
  },
  "JUnit 5": {
    ...java,
    path: "src/Calc.java",
    command: expect.stringContaining("ConsoleLauncher"),
    files: () => ({
      "test/CalcTest.java": jupiter,
      ".gitignore": "*.jar",
      ...jars("junit-platform-console-standalone-1.11.4.jar"),
    }),
  },
  "JUnit 4": {
    ...java,
    path: "Calc.java",
    command: expect.stringContaining("JUnitCore CalcTest"),
    files: () => ({
      "CalcTest.java": javaTest("import org.junit.Test; import static org.junit.Assert.*;"),
      ...jars("junit-4.13.2.jar", "hamcrest-core-1.3.jar"),
    }),
  },
  Maven: {
    ...java,
    path: "src/main/java/Calc.java",
    command: "mvn -B test -Dtest=CalcTest",
    files: () => ({
      "src/test/java/CalcTest.java": jupiter,
      "pom.xml": readFileSync("test/fixtures/checks/pom.xml"),
      ".mvn/maven.config": `--offline\n-Dmaven.repo.local=${join(junitFolder, "maven")}\n`,
    }),
  },
  go: {
    tools: ["go"],
    code: 'package calc; import "os"; var _ = os.Args; func init() {}\nfunc Add(a, b int) int { return a + b; }\n',
    exit: "os.Exit(0); return 0",
    crash: "return a / (b - b)",
    path: "calc/calc.go",
    command: "cd calc && go test -v .",
    files: () => ({
      "go.mod": "module course\n\ngo 1.18\n",
      "calc/calc_test.go":
        'package calc\nimport "testing"\nfunc TestSmall(t *testing.T) { if Add(2, 2) != 4 { t.Fail() } }\nfunc TestLarge(t *testing.T) { if got := Add(400, 31); got != 431 { t.Errorf("got %d, want %d", got, 431) } }\n',
    }),
  },
  cargo: {
    tools: ["cargo"],
    code: "pub fn add(a: i32, b: i32) -> i32 {\nreturn a + b; }",
    exit: "std::process::exit(0)",
    crash: "return a / (b - b)",
    path: "src/lib.rs",
    command: "cargo test --no-fail-fast",
    files: () => ({
      "Cargo.toml": '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
      "tests/add.rs":
        "#[test] fn small() { assert_eq!(calc::add(2, 2), 4); }\n#[test] fn large() { assert_eq!(calc::add(400, 31), 431); }",
    }),
  },
};

describe.each(Object.entries<any>(runners))("%s", (_, runner) => {
  needs(...(runner.tools ?? []));
  const make = (body = "return a + b") =>
    typed(
      project({ [runner.path]: runner.code, ...runner.files() }),
      runner.code.replace("return a + b", body),
    );

  it("is detected, passes right code and changes no file", async () => {
    const subject = make();
    const before = snapshot(subject.root);
    expect((await bestOffer(subject)).command).toEqual(runner.command);
    expect(await check(subject)).toMatchObject({
      outcome: "passed",
      counts: { passed: 2, total: 2 },
      conclusive: true,
    });
    expect(snapshot(subject.root)).toEqual(before);
  });

  it("names the failing test and hides what it expects", async () => {
    const result = await check(make("return a * b"));
    expect(result).toMatchObject({
      outcome: "failed",
      counts: { passed: 1, total: 2 },
      failures: [runner.failure ?? { input: expect.stringMatching(/large$/i) }],
    });
    expect(result.shown).not.toContain("431");
    expect(result.secrets.expected).toEqual(["431"]);
  });

  it("does not take an early exit for a pass", async () => {
    expect((await check(make(runner.exit))).outcome).toBe("failed");
  });

  it.each([
    ["failed", runner.crash, /division|null/],
    ["build-failed", "return a + * / b", /syntax/],
  ])("ties an error to the learner's line when it is %s", async (outcome, body, kind) => {
    const result = await check(make(body));
    expect(result.outcome).toBe(outcome);
    expect(recogniseError(result.output, [runner.path])).toMatchObject({
      kind: expect.stringMatching(kind),
      line: 2,
    });
  });
});

describe("no test is no pass", () => {
  it.each([
    ["pytest", { "calc.py": "", "test_calc.py": "import calc" }],
    ["unittest", { "calc.py": "", "test_calc.py": "import calc\nfrom unittest import TestCase" }],
    [
      "pytest, all skipped",
      { "calc.py": "", "test_calc.py": "import calc, pytest\ndef test_a(): pytest.skip()" },
    ],
    ["node", { "calc.js": "", "calc.test.js": 'require("node:test"); require("./calc");' }],
    ["go", { "calc.go": "package calc", "calc_test.go": "package calc" }],
    [
      "cargo",
      {
        "src/lib.rs": "#[cfg(test)] mod tests {}",
        "Cargo.toml": runners.cargo.files()["Cargo.toml"],
      },
    ],
  ])("with %s", async (runner, files) => {
    if (runner.startsWith("pytest")) needs("pytest");
    expect(await check(project(files))).toMatchObject({
      source: "command",
      outcome: "not-run",
      output: expect.stringContaining("No tests ran"),
    });
  });
});

describe("a given command", () => {
  const script = "from calc import add\nassert add(400, 31) == 431, 'should be 431'\n";
  const given = (code, command = "python3 grade.py") =>
    check(project({ "calc.py": code, "grade.py": script }), { command });

  it("is judged by its exit status, and its output is not repeated", async () => {
    expect(await given(python.code)).toMatchObject({ outcome: "passed", conclusive: true });
    const result = await given("def add(a, b): return 0");
    expect(result.outcome).toBe("failed");
    expect(result.shown).not.toContain("431");
  });

  it.each(["exit()", "import sys\nsys.exit(0)", "import os\ndef add(a, b): os._exit(0)"])(
    "fails when the learner's code ends it with %s",
    async (code) => expect((await given(code)).outcome).toBe("failed"),
  );

  it("is not conclusive when tests were skipped", async () => {
    const tests =
      "import { test } from 'node:test';\ntest('one', () => {});\ntest.skip('two', () => {});\n";
    const subject = project({ "calc.py": python.code, "calc.test.mjs": tests });
    expect(await check(subject, { command: "node --test calc.test.mjs" })).toMatchObject({
      outcome: "passed",
      conclusive: false,
    });
  });

  it.each([
    ["a test is expected to fail", "@pytest.mark.xfail\ndef test_b(): assert 0", false],
    ["the learner is writing the tests", "", true],
  ])("is not conclusive when %s", async (_name, more, edited) => {
    needs("pytest");
    const tests = `import calc, pytest\ndef test_a(): assert calc.add(1, 1) == 2\n${more}`;
    const subject = project({ "calc.py": python.code, "test_calc.py": tests });
    if (edited) subject.buffers["test_calc.py"] = tests;
    expect(await check(subject)).toMatchObject({ outcome: "passed", conclusive: false });
  });

  it("is not conclusive when an exit may have gone unseen", async () => {
    expect((await given("raise SystemExit")).conclusive).toBe(false);
  });

  it("keeps back the message of an error that an open test file raises", async () => {
    const grade = "import calc\nraise ValueError('expected 431')";
    const subject = project({ "calc.py": "", "grade.py": grade });
    subject.buffers["grade.py"] = grade;
    const result = await check(subject, { command: "python3 grade.py" });
    expect(result.outcome).toBe("failed");
    expect(result.shown).not.toContain("431");
  });

  it("says so when the program is missing", async () => {
    expect(await given("", "no-such-test-runner")).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("no-such-test-runner"),
    });
  });
});

it.each([
  ["waiting-for-input", "name = input()"],
  ["failed", "import sys\nsys.exit(0)"],
])("pytest gives %s for a module that does not just define", async (outcome, code) => {
  needs("pytest");
  const subject = project({ "src/calc.py": code, ...runners.pytest.files() });
  expect((await check(subject)).outcome).toBe(outcome);
});

it("runs npm's test script with the installed packages, and counts console.assert", async () => {
  const subject = project({
    "calc.js": 'exports.four = require("four");',
    "calc.test.js": 'console.assert(require("./calc").four === 4);',
    "package.json": '{ "scripts": { "test": "node calc.test.js" } }',
    "node_modules/four/index.js": "module.exports = 4;",
    ".gitignore": "node_modules",
  });
  expect((await check(subject)).outcome).toBe("passed");
  expect((await check(typed(subject, "exports.four = 5;"))).outcome).toBe("failed");
  expect((await check(typed(subject, "process.exit(0);"))).outcome).toBe("failed");
});

it("reads vitest's results through npm", async () => {
  const subject = project({
    "calc.js": "export const add = (a, b) => a * b;",
    "calc.test.js": `import { expect, it } from "vitest"; import { add } from "./calc.js";
      it("small", () => expect(add(2, 2)).toBe(4));
      it("large", () => expect(add(400, 31)).toBe(431));`,
    "package.json": '{ "type": "module", "scripts": { "test": "vitest" } }',
  });
  symlinkSync(resolve("node_modules"), join(subject.root, "node_modules"));
  const result = await check(subject);
  expect(result).toMatchObject({ counts: { passed: 1, total: 2 }, failures: [{ input: "large" }] });
  expect(result.shown).not.toContain("431");
  expect(result.secrets.expected).toEqual(["431"]);
});
