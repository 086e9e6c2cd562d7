import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { root } from "../../scripts/lib/project.mjs";
import { outcomeOf, summarize } from "../../scripts/lib/summary.mjs";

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
  expect(summarize(outcomes, true)).toBe(1);
  expect(log.mock.calls.flat().filter((line) => line.includes("×"))).toEqual([
    "  × mixed.test.ts > writes",
    "  × broken.test.ts",
  ]);
});
