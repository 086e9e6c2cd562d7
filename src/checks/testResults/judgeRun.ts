import type { BoundedResult } from "../../system/boundedRun";
import { compilerError, linkerError } from "../../tutor/runs/compilerErrors";
import type { RunError } from "../../tutor/runs/errorKinds";
import { taskStem, taskText } from "../projectFiles";
import {
  crashMessage,
  endedEarly,
  errorIn,
  firstLines,
  interruption,
  isUnparsable,
  paragraphs,
  type Finding,
} from "../results";
import type { CheckSubject } from "../subject";
import { testFile } from "../testFiles";
import { callsExit } from "../watchTests";
import { readCheck50Faces, readCheck50Json, readOk } from "./courseGraders";
import { failureSign } from "./failureSigns";
import type { PythonReport } from "./pythonReport";
import { readTap } from "./tap";
import { expectedValues, failedTestsIn, shownFailures, withoutAssertions } from "./testFailures";
import type { FailedTest, TestRun } from "./testRun";
import { promisesSummary, testSummary } from "./testSummary";

/** All that a test command left behind. */
export interface Evidence {
  commandLine: string;
  result: BoundedResult;
  /** With the project's own paths. */
  output: string;
  python?: PythonReport | undefined;
  junit?: TestRun | undefined;
  /** The script that the task's file ended, if it ended one. */
  endedScript?: string | undefined;
}

/** The runner is missing or cannot get ready, whatever the learner wrote. */
const notReady = [
  /No module named '?pytest|^ERROR: (?:usage|file or directory not found)|: can't open file /,
  /python[\w.]*: No module named /i,
  /: (?:command )?not found$|is not recognized as an internal|No rule to make target/,
  /^npm (?:ERR!|error) (?:Missing script|code ENOENT)|No test(?:s| files) found/,
  /^\[ERROR\] .*(?:not be resolved|not resolve|in offline mode|No tests (?:were|matching))/,
  /^error: (?:failed to (?:get|download|parse manifest|load)|no matching package|rustup)/,
  /^> (?:Could not (?:resolve|find) |No tests found)|^Error loading assignment|^Could not find checks/,
  /^(?:ok|check50): error: /,
  /^go: .*(?:requires go|cannot find main module|dial tcp)/,
];
/** pytest and unittest end with this status when they find nothing to run. */
const noTestsStatus = 5;
const maxTraces = 20;
const runsDoctest = /-m +doctest\b/;
/** Tests that were skipped prove nothing, and some courses ship all but the first that way. */
const skippedPattern =
  /\b[1-9]\d* (?:skipped|pending|ignored|xfailed|todo)\b|\b(?:skipped|todo|expected failures)[:= ]+[1-9]|^\s*--- SKIP/im;
/** What a test meets when the code lacks something. Their messages hold names, and no values. */
const interfaceError =
  /^(?:Name|Attribute|Import|ModuleNotFound|Type|Reference|Syntax|Indentation)Error\b/;

/** The report is written afresh, since a runner prints what tests expect. Throws if none ran. */
export function judgeRun(subject: CheckSubject, evidence: Evidence): Finding {
  const { result, output, python, junit } = evidence;
  const stopped = interruption(result);
  if (stopped) return { ...stopped, failures: shownFailures(failedTestsIn(output)) };

  const run: TestRun | undefined =
    readCheck50Json(result.stdout) ??
    python?.run ??
    junit ??
    readOk(output) ??
    readTap(output) ??
    testSummary(output) ??
    readCheck50Faces(output);
  const failed = run?.failures ?? [...failedTestsIn(output), ...(python?.uncaught ?? [])];
  const finding = judge(subject, evidence, run, failed);
  if (finding.outcome !== "failed") return finding;
  const isKnown = failed.length > 0 && failed.every((it) => it.hidden ?? it.stated);
  const hidden = [
    ...failed.flatMap((it) => it.hidden ?? []),
    ...(isKnown ? [] : expectedValues(output)),
  ];
  return { ...finding, failures: shownFailures(failed), hidden };
}

function judge(
  subject: CheckSubject,
  { commandLine, result, output, python, endedScript }: Evidence,
  run: TestRun | undefined,
  failed: readonly FailedTest[],
): Finding {
  const ran = run && run.passed + run.failed;
  const endedWell = result.exitCode === 0;
  const sign = failureSign(output);
  const succeeded = endedWell && (run ? run.failed === 0 : sign === undefined || sign === "hint");
  // A test may end a program of its own, or catch the exit; only `node --test` hides a real one.
  const hidesExit = !ran || (/^[#ℹ] pass /m.test(output) && /test|spec/i.test(endedScript ?? ""));
  if (endedScript !== undefined && hidesExit) return { outcome: "failed", output: endedEarly };

  const traces = [...failed.flatMap(({ trace }) => trace ?? []).slice(0, maxTraces), output];
  const errors = traces.flatMap((trace) => wholeError(trace, subject) ?? []);
  const error = errors.find((it) => isOwn(it, subject) && it.kind !== "assertion") ?? errors[0];
  const lines = output.split("\n").map((line) => line.slice(0, 400));
  const owesCounts = python?.unfinished || (python?.loaded && runsDoctest.test(commandLine));
  const cutShort = endedWell && !run && (owesCounts || promisesSummary(commandLine, output));
  if ((!succeeded || cutShort) && !run?.passed) {
    if (!ran && (compilerError(lines) ?? linkerError(lines))) {
      return { outcome: "build-failed", output: firstLines(withoutAssertions(output)) };
    }
    if (isUnparsable(error))
      return { outcome: "build-failed", output: describe(error, subject) ?? "" };
    if (error && lacksPackage(error, subject)) throw notReadyError(error.message);
  }
  if (!ran && !error?.path && (!succeeded || cutShort)) {
    const cause = lines.find((line) => notReady.some((pattern) => pattern.test(line)));
    if (cause) throw notReadyError(cause);
  }
  if (cutShort)
    return { outcome: "failed", output: paragraphs(endedEarly, describe(error, subject)) };
  if (ran === 0 && (succeeded || result.exitCode === noTestsStatus)) {
    throw new Error("No tests ran. Check the command and the names of the tests.");
  }

  const counts = run && ran && !run.stoppedEarly ? { passed: run.passed, total: ran } : undefined;
  const tally = counts && `${counts.passed} of ${counts.total} tests passed.`;
  if (!succeeded) {
    const status = endedWell
      ? "The command's output reports a failure."
      : (crashMessage(result) ?? `The command ended with status ${result.exitCode}.`);
    return {
      outcome: "failed",
      counts,
      output: paragraphs(tally ?? status, describe(error, subject)),
    };
  }
  if (python?.run && !python.loaded) {
    throw new Error(`The tests never loaded ${subject.path}. Give a command that tests this file.`);
  }
  const doubtful = isDoubtful(subject, commandLine, output, run) || editsTests(subject);
  return { outcome: "passed", counts, doubtful, output: tally ?? "The command succeeded." };
}

/** Whether a pass leaves room for wrong code. */
function isDoubtful(
  subject: CheckSubject,
  commandLine: string,
  output: string,
  run: TestRun | undefined,
): boolean {
  const sign = failureSign(output);
  // Gradle ends well when it finds no test.
  if (!run) return sign !== undefined || callsExit(subject) || /\bgradlew?\b/.test(commandLine);
  const isContradicted = run.informal ? sign !== undefined : sign === "mark";
  const hasSkipped = run.skipped === undefined ? skippedPattern.test(output) : run.skipped > 0;
  const runsOwnExamples = runsDoctest.test(commandLine) && /\.py\W?$/.test(commandLine);
  return isContradicted || hasSkipped || (runsOwnExamples && hasUntried(subject));
}

function notReadyError(cause: string): Error {
  return new Error(`${cause.trim()}\nMake the command work in a terminal, then check again.`);
}

/** Tests that the learner works on during the task may be too few, like their own assertions. */
function editsTests({ buffers, path }: CheckSubject): boolean {
  return Object.keys(buffers).some((other) => other !== path && testFile.test(other));
}

/** A function that nothing else in the file names has no example, and no example reaches it. */
function hasUntried(subject: CheckSubject): boolean {
  const text = taskText(subject);
  const names = text.match(/(?<=^(?:def|class) )\w+/gm) ?? [];
  const words = text.split(/\W+/);
  return names.some((name) => words.indexOf(name) === words.lastIndexOf(name));
}

/** A Python message may start on a later line than its type. It ends where the trace does. */
function wholeError(trace: string, subject: CheckSubject): RunError | undefined {
  const spread = /(?<=^|\n)\w+Error:\n[^]*?(?=\n[-=_]{20}|$)/;
  return errorIn(
    trace.replace(spread, (message) => message.replace(/\s+/g, " ")),
    subject,
  );
}

function isOwn({ path }: RunError, subject: CheckSubject): boolean {
  return path !== undefined && (path === subject.path || !testFile.test(path));
}

/** The tests import something that is not installed, whatever the learner wrote. */
function lacksPackage(error: RunError, subject: CheckSubject): boolean {
  const name = /^ModuleNotFoundError: No module named '([\w.]+)'/.exec(error.message)?.[1];
  return (
    name !== undefined && !isOwn(error, subject) && !name.split(".").includes(taskStem(subject))
  );
}

/** An error of the learner's own code. One raised in a test may quote what the test expects. */
function describe(error: RunError | undefined, subject: CheckSubject): string | undefined {
  if (!error || error.kind === "assertion") return undefined;
  if (isOwn(error, subject)) return `${error.path}:${error.line}: error: ${error.message}`;
  return interfaceError.test(error.message) ? error.message : undefined;
}
