import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { findOffers } from "../../../src/checks/offers";
import { needs } from "../../support/needs";
import { bestOffer, check, project, typed } from "./project";

const right = "print(int(input()) ** 2)";
const wrong = "print(int(input()) * 2)";
const offered = async (files) => (await findOffers(project(files), { only: "cases" })).length > 0;

describe("pairs of input and output files", () => {
  it.each([
    ["square.in", "square.out"],
    ["square1.in", "square1.ans"],
    ["tests/01.in", "tests/01.out"],
    ["tests/square/A.IN", "tests/square/A.OUT"],
    ["test cases/input3.txt", "test cases/expected_output3.txt"],
    ["input/input00.txt", "output/output00.txt"],
    ["tests/inputs/small.txt", "tests/expected/small.txt"],
    ["tests/first/input.txt", "tests/first/output.txt"],
    ["data/sample/1.in.txt", "data/sample/1.out.txt"],
    ["case_1_in.txt", "case_1_out.txt"],
  ])("%s and %s", async (input, output) => {
    const subject = project({ "square.py": right, [input]: "13\r\n", [output]: "\uFEFF169\r\n" });
    expect(await check(subject)).toMatchObject({ outcome: "passed", conclusive: true });
    const failed = await check(typed(subject, wrong));
    expect(failed.failures).toMatchObject([{ input: "13", actual: "26" }]);
    expect(failed.shown).not.toContain("169");
    expect(failed.secrets.expected).toEqual(["169"]);
  });

  it("prefer the expected file to what a run printed, and keep it from the program", async () => {
    const code = "import glob\nprint(glob.glob('tests/*.expected'))";
    const files = { "tests/1.in": "", "tests/1.expected": "[]", "tests/1.out": "stale" };
    expect((await check(project({ "a.py": code, ...files }))).outcome).toBe("passed");
  });

  it("go to the program that they are named after", async () => {
    const others = { "square_all.py": "", "square_all.1.in": "1", "square_all.1.out": "other" };
    const own = { "square.1.in": "3", "square.1.out": "9" };
    expect((await check(project({ "square.py": right, ...others, ...own }))).counts).toEqual({
      passed: 1,
      total: 1,
    });
    expect(await offered({ "square.py": right, ...others })).toBe(false);
    expect(await offered({ "a.py": "", "b.py": "", "tests/1.in": "", "tests/1.out": "" })).toBe(
      false,
    );
  });

  it.each([
    [{ "a.c": "", "a.in": "1", "a.out": "\0" }],
    [{ "sum.py": "", "input.txt": "1", "output.txt": "1" }],
    [{ "cow.py": "open('cow.out', 'w')", "cow.in": "1", "cow.out": "1" }],
  ])("are not what the learner's own runs wrote: %j", async (files) => {
    expect(await offered(files)).toBe(false);
  });

  it("name a file that cannot be read", async () => {
    const files = { "a.py": "", "1.in": "", "1.out": Buffer.from("café", "latin1") };
    expect(await check(project(files))).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("1.out has letters"),
    });
  });
});

describe("GitHub Classroom", () => {
  const json = (...tests) => ({ ".github/classroom/autograding.json": JSON.stringify({ tests }) });
  const io = (output, comparison, run = "python3 square.py") => ({
    name: comparison,
    setup: "",
    run,
    input: "13",
    output,
    comparison,
  });

  it("compares in each of its ways", async () => {
    const tests = json(io("169", "exact"), io(169, "included"), io("\\b169$", "regex"));
    const subject = project({ "square.py": right, ...tests });
    expect(await check(subject)).toMatchObject({
      outcome: "passed",
      counts: { passed: 3, total: 3 },
      conclusive: true,
    });
    expect(await check(typed(subject, "print(int(input('Side: ')) ** 2)"))).toMatchObject({
      counts: { passed: 2, total: 3 },
      failures: [{ input: "13", differsOnlyIn: ["prompt"] }],
    });
    const failed = await check(typed(subject, wrong));
    expect(failed.counts).toEqual({ passed: 0, total: 3 });
    expect(failed.shown).not.toContain("169");
    expect((await check(typed(subject, `${right}\nraise SystemExit(3)`))).outcome).toBe("failed");
  });

  it("runs a workflow's builds, cases and commands, and installs nothing", async () => {
    needs("unix", "gcc");
    const step = (kind, given) => ({
      uses: `classroom-resources/autograding-${kind}-grader@v1`,
      with: given,
    });
    const square = (input, output) =>
      step("io", {
        command: "./sq",
        input,
        "expected-output": output,
        "comparison-method": "exact",
      });
    const steps = [
      { uses: "actions/checkout@v4" },
      step("command", { "setup-command": "pip install -r none.txt", command: "gcc sq.c -o sq" }),
      square(3, 9),
      square(4, 16),
      step("command", { "test-name": "Five", command: "echo 5 | ./sq | grep -q 25" }),
    ];
    const code = `#include <stdio.h>
int main(void) { int n; scanf("%d", &n); fopen("log", "w"); printf("%d", n * n); }`;
    const workflow = stringify({ jobs: { grade: { steps } } });
    const subject = project({ "sq.c": code, ".github/workflows/classroom.yml": workflow });
    expect((await bestOffer(subject)).command).toBe(
      "gcc sq.c -o sq\n./sq\necho 5 | ./sq | grep -q 25",
    );
    expect(await check(subject)).toMatchObject({ outcome: "passed", counts: { passed: 4 } });
    expect(await check(typed(subject, code.replace("n * n", "n * 3")))).toMatchObject({
      counts: { passed: 2, total: 4 },
      failures: [{ input: "4" }, { input: "Five", inputKind: "test-name" }],
    });
    expect((await check(typed(subject, "int main("))).outcome).toBe("build-failed");
  });

  it("leaves another file's tests out, and verifies no file that they may not reach", async () => {
    const other = json(io("1", "exact", "python3 cube.py"));
    expect(await offered({ "square.py": right, "cube.py": "", ...other })).toBe(false);
    expect(
      await check(project({ "square.py": wrong, ...json(io("1", "exact", "echo 1")) })),
    ).toMatchObject({
      outcome: "passed",
      conclusive: false,
    });
  });

  it("does not run a program that Make built from older code", async () => {
    needs("unix", "make");
    const subject = project({
      "square.c": 'int puts(const char *); int main(void) { puts("26"); }',
      square: "#!/bin/sh\necho 169",
      ...json({ ...io("169", "exact", "./square"), setup: "make square" }),
    });
    expect((await check(subject)).failures).toMatchObject([{ actual: "26" }]);
  });

  it("asks again when a command changes, and not when a value does", async () => {
    const print = async (test) =>
      (await bestOffer(project({ "square.py": right, ...json(test) }))).fingerprint;
    expect(await print(io("1", "exact"))).toBe(await print(io("2", "exact")));
    expect(await print(io("1", "exact"))).not.toBe(
      await print(io("1", "exact", "python3 -O square.py")),
    );
  });

  it.each([
    [json(io("169", "exact", "no-such-python square.py")), "no-such-python"],
    [json(io("169", "exact", "submit50 course/square")), "hands your work in"],
    [json(io("169", "roughly")), '"comparison"'],
    [json(io("(169", "regex")), "regular expression"],
    [{ ".github/classroom/autograding.json": '{"tests": [{"output": 169' }, "not JSON"],
  ])("does not blame the code for mistake %#", async (files, cause) => {
    const result = await check(project({ "square.py": right, ...files }));
    expect(result).toMatchObject({ outcome: "not-run", output: expect.stringContaining(cause) });
    expect(result.shown).not.toContain("169");
  });
});

it("forgives a number within a case's tolerance, and no other", async () => {
  const outcome = async (code, settings) => {
    const cases = `${settings}\ncases:\n  - output: Mean 0.3`;
    return (await check(project({ "a.py": code, "a.cases.yaml": cases }))).outcome;
  };
  expect(await outcome("print('Mean', 0.1 * 3)", "")).toBe("failed");
  expect(await outcome("print('Mean', 0.1 * 3)", "tolerance: 1e-9")).toBe("passed");
  expect(await outcome("print('Mean', 0.302)", "tolerance: 0.001")).toBe("failed");
});

it("says that only the form differs, and keeps the expected output back", async () => {
  const code = "input('Year: ')\nprint('LEAP')";
  const cases = "- input: 2024\n  output: leap\n- input: 2023\n  output: common";
  const { failures, shown } = await check(project({ "a.py": code, "a.cases.yaml": cases }));
  expect(failures.map((it) => it.differsOnlyIn)).toEqual([["capitals", "prompt"], undefined]);
  expect(shown).not.toMatch(/leap|common/);
});
