import { afterTimeAwake } from "../system/awakeTimer";
import type { BoundedResult } from "../system/boundedRun";
import type { CheckFailure } from "../tutor/completion/checkReport";
import { clipStart } from "../tutor/text/clip";
import type { Case } from "./casesFile";
import { outputMatches, visible } from "./compareOutput";
import { formatDifference } from "./formatDifference";
import { taskText } from "./projectFiles";
import {
  crashMessage,
  errorIn,
  firstLines,
  interruption,
  isUnparsable,
  paragraphs,
  type Finding,
} from "./results";
import type { RunContext, RunOptions, Scratch } from "./scratch";
import type { Step } from "./toolchains";

export interface CasesFinding extends Finding {
  /** The ids of the cases that passed. */
  passed: string[];
}

/** A string is a line for the shell, which must end with status 0. */
interface Runnable {
  build?: Step | string | undefined;
  run: Step | string;
}

/** What sh and cmd end with when they cannot find or start a program. */
const noProgramStatuses = [126, 127, 9009];
const longestPrinted = 500;

/** Builds once, then feeds each case to the program. Expected outputs never leave this process. */
export async function runCases(
  context: RunContext,
  scratch: Scratch,
  program: Runnable,
  cases: readonly Case[],
  options: { build?: RunOptions; run?: RunOptions } = {},
): Promise<CasesFinding> {
  const passed: string[] = [];
  const failures: CheckFailure[] = [];
  const finding = (result: Pick<Finding, "outcome" | "output">): CasesFinding => ({
    ...result,
    passed,
    failures,
    counts: { passed: passed.length, total: cases.length },
    hidden: cases
      .filter((item) => item.hidden && !passed.includes(item.id))
      .map((item) => visible(item.output)),
  });

  const run = async (step: Step | string, settings: RunOptions): Promise<BoundedResult> => {
    const result = await scratch.run(step, settings);
    const isMissing =
      noProgramStatuses.includes(result.exitCode ?? 0) ||
      /is not recognized as/.test(result.stderr);
    if (typeof step === "string" && isMissing) {
      const cause = scratch.plain(result.stderr).slice(0, 300);
      throw new Error(`${cause}\nMake the command work in a terminal, then check again.`);
    }
    return result;
  };

  /** Gives the compiler's complaint, if it has one. */
  const build = async (): Promise<string | undefined> => {
    if (!program.build) return undefined;
    const built = await run(program.build, { tool: true, ...options.build });
    if (built.ending !== "exit" && built.ending !== "output-limit") {
      throw new Error("The compiler ran out of time or memory. Try building the file yourself.");
    }
    return built.exitCode === 0 ? undefined : firstLines(scratch.plain(built.output));
  };

  const refusal = await build();
  if (refusal !== undefined) return finding({ outcome: "build-failed", output: refusal });

  let isLate = false;
  let firstCrash: string | undefined;
  const cancelDeadline = afterTimeAwake(context.limits.commandMs, () => (isLate = true));
  try {
    for (const [index, item] of cases.entries()) {
      if (isLate && failures.length > 0) break;
      if (isLate) {
        throw new Error(
          `The first ${index} of ${cases.length} cases passed, and then the time for all of them ` +
            "together ran out. No case was too slow. Use fewer or smaller cases.",
        );
      }
      const isFresh = index === 0 || (await scratch.clean());
      // A shell's line builds among the project's files, which are new now.
      if (isFresh && index > 0 && typeof program.build === "string") await build();
      if (isFresh) await scratch.markClean();
      const result = await run(program.run, {
        input: item.input === "" || item.input.endsWith("\n") ? item.input : `${item.input}\n`,
        ...options.run,
      });
      const stopped = interruption(result);
      const complaint = scratch.plain(result.stderr);
      const error = result.exitCode === 0 ? undefined : errorIn(complaint, context.subject);
      if (isUnparsable(error)) return finding({ outcome: "build-failed", output: complaint });
      // A case says what is printed, not what is returned: only a crash counts against the status.
      const crash = crashMessage(result);
      const isRefused = typeof program.run === "string" && result.exitCode !== 0;
      const status = isRefused ? `The command ended with status ${result.exitCode}.` : undefined;
      const fault = error?.message ?? crash ?? status;
      const isWhole = !stopped && fault === undefined;
      if (isWhole && outputMatches(result.stdout, item.output, item.match, item.tolerance)) {
        passed.push(item.id);
        continue;
      }
      const differsOnlyIn =
        isWhole && formatDifference(result.stdout, item, taskText(context.subject));
      const failure: CheckFailure = {
        id: item.id,
        input: item.input,
        inputKind: "stdin",
        ...(stopped ? {} : { actual: fault ?? scratch.plain(result.stdout) }),
        ...(item.hidden ? {} : { expected: visible(item.output) }),
        ...(differsOnlyIn && { differsOnlyIn }),
      };
      if (stopped) {
        failures.unshift(failure);
        const place = stopped.outcome === "waiting-for-input" && complaint;
        return finding({ ...stopped, output: paragraphs(place, stopped.output) });
      }
      failures.push(failure);
      if (error || crash)
        firstCrash ??= paragraphs(printedFirst(result.stdout, scratch), complaint, crash);
    }
  } finally {
    cancelDeadline();
  }
  const untried = cases.length - passed.length - failures.length;
  return finding({
    outcome: failures.length === 0 ? "passed" : "failed",
    output: paragraphs(
      `${passed.length} of ${cases.length} cases passed.`,
      untried > 0 && `There was no time left to try the last ${untried}.`,
      firstCrash,
    ),
  });
}

/** A learner who adds a `print` to find a crash needs to see what it printed. */
function printedFirst(stdout: string, scratch: Pick<Scratch, "plain">): string | false {
  const printed = clipStart(scratch.plain(stdout).trim(), longestPrinted);
  return printed !== "" && `Before it stopped, it printed:\n${printed}`;
}
