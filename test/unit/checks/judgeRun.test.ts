import fc from "fast-check";
import { expect, it } from "vitest";
import { judgeRun } from "../../../src/checks/testResults/judgeRun";

const subject = {
  root: undefined,
  directory: undefined,
  path: "a.py",
  language: "python",
  task: "",
  buffers: { "a.py": "" },
};

function judged(output: string) {
  const result = { ending: "exit", exitCode: 0, output, stdout: output, stderr: "" } as any;
  return judgeRun(subject, { commandLine: "sh mark.sh", result, output });
}

const name = fc.constantFrom("sums", "empty list", "test_long_input", "case 12", "is_ok");
const good = fc.integer({ min: 0, max: 40 });
const bad = fc.integer({ min: 1, max: 40 });
const filled = (...lines: ((name: string, good: number, bad: number) => string)[]) =>
  fc.tuple(fc.constantFrom(...lines), name, good, bad).map(([line, ...parts]) => line(...parts));

const passing = filled(
  (it) => `PASS ${it}`,
  (it) => `${it} ... ok`,
  (it) => `✓ ${it}`,
  (it) => `:) ${it}`,
  (it) => `Running ${it}`,
  () => "PASS rejects a failed login",
  () => "No tests failed.",
  (_, __, n) => `Test ${n} of 41 passed`,
  (_, __, n) => `${n} passed, 0 failed`,
  (_, __, n) => `Passed: ${n}  Failed: 0`,
  (_, __, n) => `Score: ${n}/${n}`,
  () => "Grade: 100.0%",
  () => "100% tests passed",
);
const failing = filled(
  (it) => `FAIL ${it}`,
  (it) => `[FAILED] ${it}`,
  (it) => `${it}: failed`,
  (it) => `${it} ... wrong`,
  (it) => `✗ ${it}`,
  (it) => `:( ${it}`,
  (it, _, n) => `not ok ${n} - ${it}`,
  (it) => `Test ${it} did not pass`,
  (it) => `${it}: Wrong Answer`,
  (it) => `{"name": "${it}", "status": "failed"},`,
  (it, m, n) => `${it}: expected ${m + n} but got ${m}`,
  (_, m, n) => `${m} passed, ${n} failed`,
  (_, m, n) => `Passed: ${m}  Failed: ${n}`,
  (_, m, n) => `${m} of ${m + n} tests passed`,
  (_, m, n) => `Passed ${m}/${m + n}`,
  (_, m, n) => `Your score: ${m}.0 / ${m + n}.0`,
  (_, m) => `Grade: ${m}%`,
  (_, m) => `${m}.5% of the tests passed`,
  (_, m, n) => `Tests run: ${m + n}, Failures: ${n}`,
  (_, m) => `Test summary\n    ${m} test cases passed before encountering first failed test case`,
  () => 'Traceback (most recent call last):\n  File "mark.py", line 3\nAssertionError',
);
const others = fc.array(passing, { maxLength: 5 });
const seeded = { seed: 15, numRuns: 1500 };

it("never verifies by an exit status that the output contradicts", () => {
  fc.assert(
    fc.property(others, failing, others, (before, failure, after) => {
      const { outcome, doubtful } = judged([...before, failure, ...after].join("\n"));
      expect(outcome === "failed" || doubtful).toBe(true);
    }),
    seeded,
  );
});

it("does not take a report of passes for a failure", () => {
  fc.assert(
    fc.property(others, (lines) => {
      expect(judged(lines.join("\n"))).toMatchObject({ outcome: "passed", doubtful: false });
    }),
    seeded,
  );
});

it("fails on a grader's verdict, and only doubts a word that a right program may print", () => {
  expect(judged("sums: FAILED").outcome).toBe("failed");
  expect(judged("Error: enter a number")).toMatchObject({ outcome: "passed", doubtful: true });
});

it("reads TAP with subtests, and takes a broken plan for a failure", () => {
  const nested = [
    "TAP version 14\n# Subtest: sums\n    ok 1 - small\n    not ok 2 - large",
    "      ---\n      expected: [40, 50]\n      ...\n    1..2\nnot ok 1 - sums\n1..1",
  ];
  expect(judged(nested.join("\n"))).toMatchObject({
    counts: { passed: 1, total: 2 },
    failures: [{ input: "large" }],
    hidden: ["[40,50]"],
  });
  expect(judged("1..3\nok 1 - small").outcome).toBe("failed");
});

it("does not take a variable's line for the value that a test wants", () => {
  expect(judged("given = 3, expected = 81\nFAILED t.py::test_power").hidden).toEqual(["81"]);
});
