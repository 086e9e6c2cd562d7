import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { root } from "../../scripts/lib/project.mjs";
import { outcomeOf, skippedLayer, summarize } from "../../scripts/testing/summary.mjs";

afterEach(() => vi.restoreAllMocks());

const file = (name, status, tests) => ({
  name: join(root, name),
  status,
  assertionResults: Object.entries(tests).map(([fullName, status]) => ({ fullName, status })),
});

test("the summary names failed tests, and a file that failed before any test", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const testResults = [
    file("good.test.ts", "passed", { adds: "passed" }),
    file("mixed.test.ts", "failed", { reads: "passed", writes: "failed" }),
    file("broken.test.ts", "failed", {}),
  ];
  const outcomes = new Map([
    ["lint", outcomeOf(0, undefined)],
    ["unit", outcomeOf(1, { numPassedTests: 2, numFailedTests: 1, testResults })],
  ]);
  expect(summarize(outcomes, { isolated: true, maySkip: true })).toBe(1);
  expect(log.mock.calls.flat().filter((line) => line.includes("×"))).toEqual([
    "  × mixed.test.ts > writes",
    "  × broken.test.ts",
  ]);
});

function summaryOfSkips(maySkip) {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const mixed = file("mixed.test.ts", "passed", { reads: "passed", later: "todo" });
  for (const missingTools of [["gcc"], ["gcc", "gdb"]]) {
    mixed.assertionResults.push({ fullName: "builds", status: "skipped", meta: { missingTools } });
  }
  const journeys = file("journeys.test.ts", "passed", { opens: "skipped" });
  const outcomes = new Map([
    ["integration", outcomeOf(0, { numPassedTests: 1, testResults: [mixed] })],
    ["host", skippedLayer("host", ["chromium"])],
    ["editor", outcomeOf(0, { numPassedTests: 0, testResults: [journeys] }, ["chromium"])],
  ]);
  const status = summarize(outcomes, { isolated: true, maySkip });
  return { status, text: log.mock.calls.flat().join("\n") };
}

test("the summary names each missing tool, what it cost, and how to get it", () => {
  const { status, text } = summaryOfSkips(true);
  expect(status).toBe(0);
  expect(text).toMatch(/Without gcc, skipped 2 tests\. .*apt-get install/);
  expect(text).toContain("Without gdb, skipped 1 test.");
  expect(text).toContain("Without chromium, skipped 1 test and the host layer.");
  expect(text).toContain("↓ mixed.test.ts > later");
  expect(text).toMatch(/editor +NOT RUN/);
  expect(text).toMatch(/1 passed, 0 failed, 5 skipped$/);
});

test("where nothing may be skipped, each skip is a failure", () => {
  const { status, text } = summaryOfSkips(false);
  expect(status).toBe(1);
  expect(text).toMatch(/1 passed, 5 failed$/);
});

test("a layer that finds no test fails", () => {
  expect(outcomeOf(0, { numPassedTests: 0, testResults: [] }).failed).toBe(1);
});
