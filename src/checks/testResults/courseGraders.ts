import { z } from "zod";
import { expectedValues } from "./testFailures";
import { literalCall, sumOf, withoutIndent, type FailedTest, type TestRun } from "./testRun";

const check50Schema = z.object({
  results: z.array(
    z.object({
      description: z.string(),
      /** Null when a check that it depends on has failed. */
      passed: z.boolean().nullable(),
      log: z.array(z.string()),
      cause: z.object({ expected: z.unknown(), actual: z.unknown() }).partial().nullable(),
    }),
  ),
});
const check50Problem = z.object({ error: z.object({ value: z.string() }) });

/** What `check50 -o json` prints. Throws when check50 could not start on the checks. */
export function readCheck50Json(stdout: string): TestRun | undefined {
  const [json] = /^\{\n {4}"slug": [^]*?^\}/m.exec(stdout.replaceAll("\r", "")) ?? [];
  if (!json) return undefined;
  const printed: unknown = JSON.parse(json);
  const problem = check50Problem.safeParse(printed).data?.error.value;
  if (problem) {
    const advice = "Run check50 once in a terminal with --local, which downloads the checks.";
    throw new Error(`${problem.split("\n")[0]}\n${advice}`);
  }
  const { results } = check50Schema.parse(printed);
  const failures = results
    .filter(({ passed }) => passed === false)
    .map(({ description, log, cause }) => {
      const typed = log.flatMap((line) => /^sending input (.*)\.\.\.$/.exec(line)?.[1] ?? []);
      const { expected, actual } = cause ?? {};
      return {
        name: description,
        stdin: typed.length > 0 ? typed.join("\n") : undefined,
        actual: typeof actual === "string" ? actual.trimEnd() : undefined,
        hidden: typeof expected === "string" ? [expected.trimEnd()] : [],
        trace: typeof actual === "string" ? actual : undefined,
      };
    });
  const passed = results.filter((result) => result.passed).length;
  return { passed, failed: results.length - passed, failures };
}

/** check50's usual output, which has a face before each check. */
export function readCheck50Faces(output: string): TestRun | undefined {
  const checks = [...output.matchAll(/^:([()|]) (\S.*)((?:\n {4}.*)*)/gm)];
  if (checks.length === 0) return undefined;
  const passed = checks.filter(([, mouth]) => mouth === ")").length;
  const failures = checks
    .filter(([, mouth]) => mouth === "(")
    .map(([, , name = "", cause = ""]) => ({ name, hidden: expectedValues(cause) }));
  return { passed, failed: checks.length - passed, failures, informal: true };
}

/** `ok` has no machine output, and ends with status 0 whatever happens. Throws if it is locked. */
export function readOk(output: string): TestRun | undefined {
  const summary = /^Test summary((?:\n {4}.*)+)/m.exec(output)?.[1];
  if (summary === undefined) return undefined;
  const stoppedEarly = summary.includes("before encountering");
  const failed = stoppedEarly ? 1 : sumOf(summary, /Failed: (\d+)/g);
  if (failed === 0 && /Locked: [1-9]/.test(summary))
    throw new Error("Some of ok's tests are locked. Unlock them with: python3 ok -u --local");
  const passed = sumOf(summary, /(\d+) test cases passed/g) + sumOf(summary, /Passed: (\d+)/g);
  return { passed, failed, stoppedEarly, failures: output.split(/^-{60,}\n/m).flatMap(okFailure) };
}

function okFailure(account: string): FailedTest[] {
  const [session = "", verdict] = account.split(/^# Error: expected\n/m);
  if (verdict === undefined) return [];
  const [expected = "", got = ""] = verdict.split(/^# but got\n/m);
  const value = (text: string): string =>
    withoutIndent(/^(?:# {5}.*\n?)*/.exec(text)?.[0] ?? "", /^# {5}/gm);
  const last = session.slice(session.lastIndexOf(">>> ") + 4);
  // A comment after the call may work out its answer.
  const source = last.split("\n")[0]?.replace(/\s+#[^"']*$/, "") ?? "";
  const trace = last.includes("Traceback") ? last : undefined;
  const name = /^(?:Doctests for )?(.+)/m.exec(session)?.[1] ?? source;
  const actual = trace ? undefined : value(got);
  return [{ name, call: literalCall(source), actual, hidden: [value(expected)], trace }];
}
