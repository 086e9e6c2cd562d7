import { delimiter, dirname } from "node:path";
import type { BoundedResult } from "../system/boundedRun";
import type { RunError } from "../tutor/errorKinds";
import { compilerError, linkerError } from "../tutor/runOutput/compilerErrors";
import { callsExit, endedScript, watchExits } from "./exitWatch";
import {
  crashMessage,
  ENDED_EARLY,
  errorIn,
  firstLines,
  interruption,
  isUnparsable,
  paragraphs,
  type Finding,
} from "./results";
import { Scratch, type RunContext } from "./scratch";
import type { CheckSubject } from "./subject";
import { expectedValues, testFailures, withoutAssertions } from "./testFailures";
import { TEST_FILE } from "./testFiles";
import { promisesSummary, testSummary } from "./testSummary";
import { projectPython, type Step } from "./toolchains";

export interface CommandPlan {
  folder: string;
  /** A string is a line for the shell. */
  steps: (Step | string)[];
  needed: string[];
}

/** The runner is missing or cannot get ready, whatever the learner wrote. */
const NOT_READY = [
  /No module named '?pytest|^ERROR: (?:usage|file or directory not found)|: can't open file /,
  /: (?:command )?not found$|is not recognized as an internal|No rule to make target/,
  /^npm (?:ERR!|error) (?:Missing script|code ENOENT)|No test(?:s| files) found/,
  /^\[ERROR\] .*(?:not be resolved|not resolve|in offline mode|No tests (?:were|matching))/,
  /^error: (?:failed to (?:get|download|parse manifest|load)|no matching package|rustup)/,
  /^go: .*(?:requires go|cannot find main module|dial tcp)/,
];
/** pytest and unittest end with this status when they find nothing to run. */
const NO_TESTS_STATUS = 5;
/** Tests that were skipped prove nothing, and some courses ship all but the first that way. */
const SKIPPED =
  /\b[1-9]\d* (?:skipped|pending|ignored|xfailed|todo)\b|\b(?:skipped|todo|expected failures)[:= ]+[1-9]|^\s*--- SKIP/im;
/** What a test meets when the code lacks something. Their messages hold names, and no values. */
const INTERFACE_ERROR =
  /^(?:Name|Attribute|Import|ModuleNotFound|Type|Reference|Syntax|Indentation)Error\b/;

/** Runs a test command. The report is written afresh, since a runner prints what tests expect. */
export async function runCommand(
  context: RunContext,
  plan: CommandPlan,
  commandLine: string,
): Promise<Finding> {
  const { subject } = context;
  return Scratch.use(context, plan, async (scratch) => {
    const python = await projectPython(subject);
    const env = {
      ...(await watchExits(subject, scratch, plan.folder)),
      ...(python && { PATH: [dirname(python.program), process.env.PATH].join(delimiter) }),
    };
    let result: BoundedResult | undefined;
    for (const step of plan.steps) {
      result = await scratch.run(step, { tool: true, env });
      if (result.exitCode !== 0) break;
    }
    if (!result) throw new Error("The test command is empty. Give one.");
    const output = scratch.plain(result.output);
    const finding = judge(subject, commandLine, result, output, await endedScript(scratch));
    return { ...finding, hidden: finding.outcome === "failed" ? expectedValues(output) : [] };
  });
}

function judge(
  subject: CheckSubject,
  commandLine: string,
  result: BoundedResult,
  output: string,
  endedScript: string | undefined,
): Finding {
  const failures = testFailures(output);
  const error = errorIn(output, subject);
  const stopped = interruption(result);
  if (stopped) return { ...stopped, failures };

  const summary = testSummary(output);
  const ran = summary && summary.passed + summary.failed;
  const succeeded = result.exitCode === 0 && !summary?.failed;
  // A test may end a program of its own, or catch the exit; only `node --test` hides a real one.
  const hidesExit = !ran || (/^[#ℹ] pass /m.test(output) && /test|spec/i.test(endedScript ?? ""));
  const cutShort = succeeded && !summary && promisesSummary(commandLine, output);
  if ((endedScript !== undefined && hidesExit) || cutShort) {
    return { outcome: "failed", failures, output: ENDED_EARLY };
  }

  if (!succeeded && !summary?.passed) {
    const lines = output.split("\n").map((line) => line.slice(0, 400));
    if (!ran && (compilerError(lines) ?? linkerError(lines))) {
      return { outcome: "build-failed", output: firstLines(withoutAssertions(output)) };
    }
    if (isUnparsable(error))
      return { outcome: "build-failed", output: describe(error, subject) ?? "" };
    const unready =
      !ran && !error?.path && lines.find((line) => NOT_READY.some((sign) => sign.test(line)));
    if (unready) {
      throw new Error(`${unready.trim()}\nMake the command work in a terminal, then check again.`);
    }
  }
  if (ran === 0 && (succeeded || result.exitCode === NO_TESTS_STATUS)) {
    throw new Error("No tests ran. Check the command and the names of the tests.");
  }
  const counts = summary && ran ? { passed: summary.passed, total: ran } : undefined;
  const tally = counts && `${counts.passed} of ${counts.total} tests passed.`;
  if (succeeded) {
    const doubtful = editsTests(subject) || (summary ? SKIPPED.test(output) : callsExit(subject));
    return { outcome: "passed", counts, doubtful, output: tally ?? "The command succeeded." };
  }
  const status = crashMessage(result) ?? `The command ended with status ${result.exitCode}.`;
  return {
    outcome: "failed",
    counts,
    failures,
    output: paragraphs(tally ?? status, describe(error, subject)),
  };
}

/** Tests that the learner works on during the task may be too few, like their own assertions. */
function editsTests({ buffers, path }: CheckSubject): boolean {
  return Object.keys(buffers).some((other) => other !== path && TEST_FILE.test(other));
}

/** An error of the learner's own code. One raised in a test may quote what the test expects. */
function describe(error: RunError | undefined, subject: CheckSubject): string | undefined {
  if (!error || error.kind === "assertion") return undefined;
  const { path, line, message } = error;
  const isOwn = path !== undefined && (path === subject.path || !TEST_FILE.test(path));
  if (isOwn) return `${path}:${line}: error: ${message}`;
  return INTERFACE_ERROR.test(message) ? message : undefined;
}
