import type { CheckFailure } from "../tutor/checks";
import type { Case } from "./casesFile";
import { outputMatches, visible } from "./compareOutput";
import {
  crashMessage,
  errorIn,
  firstLines,
  interruption,
  isUnparsable,
  paragraphs,
  type Finding,
} from "./results";
import type { Confinement, RunContext, Scratch } from "./scratch";
import type { Program } from "./toolchains";

export interface CasesFinding extends Finding {
  /** The ids of the cases that passed. */
  passed: string[];
}

/** Builds once, then feeds each case to the program. Expected outputs never leave this process. */
export async function runCases(
  context: RunContext,
  scratch: Scratch,
  program: Program,
  cases: readonly Case[],
  confine: { build?: Confinement; run?: Confinement } = {},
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

  if (program.build) {
    const built = await scratch.run(program.build, { tool: true, confinement: confine.build });
    if (built.ending === "timeout" || built.ending === "memory-limit") {
      throw new Error("The compiler ran out of time or memory. Try building the file yourself.");
    }
    if (built.exitCode !== 0) {
      return finding({ outcome: "build-failed", output: firstLines(scratch.plain(built.output)) });
    }
  }

  const deadline = Date.now() + context.limits.commandMs;
  let firstCrash: string | undefined;
  for (const item of cases) {
    const result = await scratch.run(program.run, {
      input: item.input === "" || item.input.endsWith("\n") ? item.input : `${item.input}\n`,
      timeMs: Math.min(context.limits.caseMs, deadline - Date.now()),
      confinement: confine.run,
    });
    const stopped = interruption(result);
    const complaint = scratch.plain(result.stderr);
    const error = result.exitCode === 0 ? undefined : errorIn(complaint, context.subject);
    if (isUnparsable(error)) return finding({ outcome: "build-failed", output: complaint });
    // A case says what is printed, not what is returned: only a crash counts against the status.
    const crash = crashMessage(result);
    const crashed = error !== undefined || crash !== undefined;
    if (!stopped && !crashed && outputMatches(result.stdout, item.output, item.match)) {
      passed.push(item.id);
      continue;
    }
    const failure: CheckFailure = {
      id: item.id,
      input: item.input,
      inputKind: "stdin",
      ...(stopped ? {} : { actual: error?.message ?? crash ?? scratch.plain(result.stdout) }),
      ...(item.hidden ? {} : { expected: visible(item.output) }),
    };
    if (stopped) {
      failures.unshift(failure);
      const place = stopped.outcome === "waiting-for-input" && complaint;
      return finding({ ...stopped, output: paragraphs(place, stopped.output) });
    }
    failures.push(failure);
    if (crashed) firstCrash ??= paragraphs(complaint, crash);
  }
  return finding({
    outcome: failures.length === 0 ? "passed" : "failed",
    output: paragraphs(`${passed.length} of ${cases.length} cases passed.`, firstCrash),
  });
}
