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
import { promisesSummary, testSummary } from "./testSummary";
import { projectPython, type Step } from "./toolchains";

export interface CommandPlan {
  folder: string;
  /** A string is a line for the shell. */
  steps: (Step | string)[];
  needed: string[];
}

/** The runner is missing or cannot get ready, whatever the learner wrote. */
const NOT_READY =
  /No module named '?pytest.*|^.*(?:: (?:command )?not found|is not recognized as an internal).*|^npm (?:ERR!|error) (?:Missing script|code ENOENT).*|^ERROR: (?:usage|file or directory not found).*|^\[ERROR\] .*(?:could not be resolved|Could not resolve|in offline mode|No tests (?:were|matching)).*|^error: (?:failed to (?:get|download|parse manifest|load)|no matching package).*|^go: .*(?:requires go|cannot find main module|dial tcp).*|^.*: can't open file .*/m;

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
    if (isUnparsable(error)) return { outcome: "build-failed", output: describe(error) ?? "" };
    const unready = !ran && !error?.path && NOT_READY.exec(lines.join("\n"))?.[0];
    if (unready) {
      throw new Error(`${unready.trim()}\nMake the command work in a terminal, then check again.`);
    }
  }
  if (ran === 0 && !error && !output.includes("SystemExit")) {
    throw new Error("No tests ran. Check the command and the names of the tests.");
  }
  const counts = summary && ran ? { passed: summary.passed, total: ran } : undefined;
  const tally = counts && `${counts.passed} of ${counts.total} tests passed.`;
  if (succeeded && ran !== 0) {
    const doubtful = !summary && callsExit(subject);
    return { outcome: "passed", counts, doubtful, output: tally ?? "The command succeeded." };
  }
  const status = crashMessage(result) ?? `The command ended with status ${result.exitCode}.`;
  return {
    outcome: "failed",
    counts,
    failures,
    output: paragraphs(tally ?? status, describe(error)),
  };
}

/** An error of the learner's own code. One raised in a test may quote what the test expects. */
function describe(error: RunError | undefined): string | undefined {
  if (!error || error.kind === "assertion") return undefined;
  if (error.path !== undefined) return `${error.path}:${error.line}: error: ${error.message}`;
  return error.kind === "other" ? undefined : withoutAssertions(error.message);
}
