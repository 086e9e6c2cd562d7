import { readFile } from "node:fs/promises";
import { delimiter, dirname } from "node:path";
import type { BoundedResult } from "../system/boundedRun";
import { seenFrom, taskFolders } from "./projectFiles";
import type { Finding } from "./results";
import { Scratch, type RunContext } from "./scratch";
import { judgeRun } from "./testResults/judgeRun";
import { awaitJUnitReports } from "./testResults/junitReports";
import { readPythonReport } from "./testResults/pythonReport";
import { projectPython, type Step } from "./toolchains";
import { endedScript, pythonReportPath, watchTests } from "./watchTests";

export interface CommandPlan {
  folder: string;
  /** A string is a line for the shell. */
  steps: (Step | string)[];
  needed: string[];
}

export async function runCommand(
  context: RunContext,
  plan: CommandPlan,
  commandLine: string,
): Promise<Finding> {
  const { subject } = context;
  return Scratch.check(context, plan, async (scratch) => {
    const python = await projectPython(subject);
    const env = {
      ...(await watchTests(subject, scratch, plan.folder)),
      ...(python && { PATH: [dirname(python.program), process.env.PATH].join(delimiter) }),
    };
    const inCopy = (path: string): string => scratch.path(seenFrom(plan.folder, path));
    const junitReports = await awaitJUnitReports(taskFolders(subject).map(inCopy));
    let result: BoundedResult | undefined;
    for (const step of plan.steps) {
      result = await scratch.run(step, { tool: true, env });
      if (result.exitCode !== 0) break;
    }
    if (!result) throw new Error("The test command is empty. Give one.");
    const output = scratch.plain(result.output);
    const notes = await readFile(scratch.path(pythonReportPath), "utf8").catch(() => "");
    // check50 runs tests of its own that are meant to fail.
    const isCheck50 = /\bcheck50\b/.test(commandLine);
    return judgeRun(subject, {
      commandLine,
      result,
      output,
      python: isCheck50
        ? undefined
        : readPythonReport(notes, output, subject.path, (trace) => scratch.plain(trace)),
      junit: await junitReports(),
      endedScript: await endedScript(scratch),
    });
  });
}
