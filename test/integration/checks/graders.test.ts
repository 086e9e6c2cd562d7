import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { graderBin } from "../../../scripts/testing/python.mjs";
import { needs } from "../../support/needs";
import { bestOffer, check, folder, project, typed } from "./project";

beforeEach(() => {
  vi.stubEnv("PATH", [graderBin, process.env.PATH].join(delimiter));
  // Both graders keep files in the home folder.
  vi.stubEnv("HOME", folder());
  onTestFinished(() => void vi.unstubAllEnvs());
});

describe("ok", () => {
  needs("graders");
  const code = (body) =>
    `def cube(n):\n    """\n    >>> cube(7)\n    343\n    """\n    ${body}\n\n` +
    'def same(n):\n    """\n    >>> same(1)\n    1\n    """\n    return n\n';
  const assignment = (body, config = {}, files = {}) =>
    project({
      "lab.py": code(body),
      "lab.ok": JSON.stringify({
        name: "Lab",
        endpoint: "",
        src: ["lab.py"],
        tests: { "lab.py": "doctest" },
        default_tests: ["cube", "same"],
        protocols: ["file_contents", "grading", "backup"],
        ...config,
      }),
      ok: "from client.cli import ok\nok.main()\n",
      ...files,
    });

  it("is run locally, and verifies right code", async () => {
    const subject = assignment("return n ** 3");
    expect((await bestOffer(subject)).command).toBe("python3 ok --local -v");
    expect(await check(subject)).toMatchObject({
      counts: { passed: 2, total: 2 },
      conclusive: true,
    });
  });

  it("fails wrong code, though it ends with status 0", async () => {
    const result = await check(assignment("return n * 3"));
    expect(result).toMatchObject({
      outcome: "failed",
      counts: { passed: 1, total: 2 },
      failures: [{ input: "cube(7)", inputKind: "call", actual: "21" }],
      secrets: { expected: ["343"] },
    });
    expect(result.shown).not.toContain("343");
  });

  it("gives no total when it stops at the first failure, and names the learner's error", async () => {
    const result = await check(assignment("return m"), { command: "python3 ok -q cube" });
    expect(result.outcome).toBe("failed");
    expect(result.counts).toBeUndefined();
    expect(result.output).toContain("lab.py:6: error: NameError");
  });

  it("does not pass code that it cannot load", async () => {
    expect((await check(assignment("return +* n"))).outcome).toBe("build-failed");
    expect((await check(typed(assignment(""), ""))).outcome).not.toBe("passed");
  });

  it("blames no code when a course's own version refuses our options", async () => {
    const ok = "import argparse\nargparse.ArgumentParser().parse_args()\n";
    expect(await check(assignment("return n ** 3", {}, { ok }))).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("unrecognized arguments"),
    });
  });

  it("says that locked tests did not run", async () => {
    const locked = `test = {"name": "q", "points": 1, "suites": [{"type": "doctest", "cases": [{"code": ">>> 1\\nabc", "locked": True}]}]}`;
    const config = { tests: { "tests/*.py": "ok_test" }, default_tests: ["q"] };
    expect(
      await check(assignment("pass", config, { "tests/q.py": locked, "tests/__init__.py": "" })),
    ).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("Unlock"),
    });
  });

  it("is not run when the assignment makes it ignore --local", async () => {
    const subject = assignment("pass", { decryption_keypage: "keys" });
    for (const command of [undefined, "python3 ok --local"])
      expect((await bestOffer(subject, { command })).unavailable).toContain("never send");
  });
});

describe("check50", () => {
  needs("graders");
  const problem = (code) =>
    project({
      "cube.py": code,
      "checks/.cs50.yml": "check50: true\n",
      "checks/__init__.py":
        'import check50\n@check50.check()\ndef exists():\n    """cube.py exists"""\n    check50.exists("cube.py")\n' +
        '@check50.check(exists)\ndef seven():\n    """input of 7 yields 343"""\n' +
        '    check50.run("python3 cube.py").stdin("7", prompt=False).stdout("343", timeout=60).exit(0, timeout=60)\n',
    });

  it("is run offline, and verifies right code", async () => {
    const subject = problem("print(int(input()) ** 3)");
    expect((await bestOffer(subject)).command).toBe("check50 --dev checks -o json");
    expect(await check(subject)).toMatchObject({
      counts: { passed: 2, total: 2 },
      conclusive: true,
    });
  });

  it.each([
    [undefined, { input: "7", inputKind: "stdin", actual: "21" }],
    ["check50 --dev checks -o ansi", { input: "input of 7" }],
  ])("names the failed check and hides its value, run as %s", async (command, failure) => {
    const result = await check(problem("print(int(input()) * 3)"), { command });
    expect(result).toMatchObject({
      counts: { passed: 1, total: 2 },
      failures: [failure],
      secrets: { expected: ["343"] },
    });
    expect(result.shown).not.toContain("343");
  });

  it("says how to get the checks that the task names", async () => {
    const subject = project({ "cube.py": "" }, { task: "Run check50 school/sets/main/cube." });
    expect((await bestOffer(subject)).command).toContain("--offline school/sets/main/cube -o");
    expect(await check(subject)).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("--local"),
    });
  });
});

describe("a given command never sends the work", () => {
  const offered = (command) => bestOffer(project({ "a.py": "" }), { command });

  it.each([
    ["python3 ok -q a", "python3 ok --local -q a"],
    ['cd "lab 1" && python3 ok', 'cd "lab 1" && python3 ok --local'],
    ["check50 a/b/c", "check50 --offline a/b/c"],
    ["python3 -m check50 a/b/c", "python3 -m check50 --offline a/b/c"],
    ["check50 -l a/b/c", "check50 -l a/b/c"],
    ["sh test.sh && echo ok", "sh test.sh && echo ok"],
  ])("%s is offered as %s", async (command, shown) => {
    expect((await offered(command)).command).toBe(shown);
  });

  it("also with Windows' launcher, however this system spells it", async () => {
    expect((await offered("py -3 ok")).command).toMatch(/ ok --local$/);
  });

  it.each(["python3 ok --submit", "make test; submit50 a/b/c"])(
    "%s is refused",
    async (command) => {
      expect((await offered(command)).unavailable).toContain("hands your work in");
    },
  );
});

it("runs a Makefile's tests on the present code, and not on an old build", async () => {
  needs("make", "gcc");
  const subject = project({
    "cube.c": "int cube(int n) { return n * n * n; }",
    "main.c":
      '#include <stdio.h>\nint cube(int);\nint main(void) { puts(cube(7) == 343 ? "cube: ok" : "cube: FAILED"); }',
    Makefile: "test: run\n\t./run\nrun: cube.c main.c\n\tgcc -o run cube.c main.c\n",
  });
  execFileSync("make", ["run"], { cwd: subject.root });
  expect((await bestOffer(subject)).command).toBe("make -B test");
  expect(await check(subject)).toMatchObject({ outcome: "passed", conclusive: true });
  const broken = typed(subject, "int cube(int n) { return n; }");
  for (const command of [undefined, "make test"])
    expect((await check(broken, { command })).outcome).toBe("failed");
});

it("offers Gradle's wrapper, and reads no report of an earlier run", async () => {
  needs("unix");
  const subject = project({
    "app/src/main/java/Cube.java": "",
    "app/src/test/java/CubeTest.java": "import org.junit.Test;",
    "app/build.gradle": "",
    "app/build/test-results/test/TEST-CubeTest.xml": '<testsuite><testcase name="a"/></testsuite>',
    gradlew: "",
  });
  expect((await bestOffer(subject)).command).toBe(
    "cd app && sh ../gradlew test --no-daemon --console=plain --tests CubeTest",
  );
  const result = await check(subject);
  expect(result.counts).toBeUndefined();
  expect(result.conclusive).toBe(false);
});
