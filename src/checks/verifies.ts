import type { CheckReport } from "../tutor/completion/checkReport";
import { namesTests } from "./testFiles";

interface Origin {
  /** The command that was run, unless the checks were found in the project. */
  command: string | undefined;
  /** The test command of the course or the exercise. */
  given: string | undefined;
  /** The task's file. */
  path: string;
}

/** Any program can end with status 0, so the learner's own command must show that tests ran. */
export function verifies(report: CheckReport, { command, given, path }: Origin): boolean {
  if (!report.conclusive) return false;
  // The course has checks of its own, which could not be read.
  if (given === "" && command === "") return false;
  if (command === undefined) return true;
  if (given !== undefined) return command === given;
  return report.counts !== undefined || namesTests(command, path);
}
