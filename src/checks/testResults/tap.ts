import { Parser, type Result } from "tap-parser";
import { z } from "zod";
import type { FailedTest, TestRun } from "./testRun";

const detailsSchema = z
  .object({ type: z.unknown(), expected: z.unknown(), wanted: z.unknown() })
  .partial()
  .catch({});
/** Node lists a file that reported no test of its own as if it were a test. */
const scriptName = /\.[cm]?[jt]s$/;

/** The Test Anything Protocol, which `node --test`, bats and many C libraries print. */
export function readTap(output: string): TestRun | undefined {
  if (!/^1\.\.\d+\b/m.test(output) || !/^(?:TAP version |(?:not )?ok\b)/m.test(output))
    return undefined;
  const results: Result[] = [];
  const parser = new Parser().on("result", (result: Result) => results.push(result));
  parser.end(`${output}\n`);
  const tests = results.filter(({ diag, ok }) => !ok || detailsSchema.parse(diag).type !== "suite");
  const ran = tests.filter(({ skip, todo }) => !skip && !todo);
  const failures = ran.filter(({ ok }) => !ok);
  // A plan that was not kept, or a suite that failed around its tests, is a failure too.
  const failed = failures.length || Number(!parser.ok);
  return {
    passed: ran.filter(({ ok, name }) => ok && !scriptName.test(name)).length,
    failed,
    skipped: tests.length - ran.length,
    failures: failures.filter(({ name }) => !scriptName.test(name)).map(failedTest),
  };
}

function failedTest({ name, diag }: Result): FailedTest {
  const { wanted, expected = wanted } = detailsSchema.parse(diag);
  if (expected === undefined) return { name };
  return { name, hidden: [typeof expected === "string" ? expected : valueText(expected)] };
}

/** Node writes an array as a mapping from each index. */
function valueText(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part instanceof Object && Object.keys(part)[0] === "0" ? Object.values(part) : part,
  );
}
