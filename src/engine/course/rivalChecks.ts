import type { OfferedChecks } from "../../protocol/methods";

export const notTheCourses =
  "Your course sets the checks for this file, so no others can verify it. Approve the course's.";

/**
 * Where a course sets the checks, "verified" must mean passing those. So tests and case files that
 * are found in the project, which the learner may have written, are not run in their place.
 */
export function isRival(
  { source, command, given }: OfferedChecks,
  courseCommand: string | undefined,
): boolean {
  // A typed command may run, since it never verifies a task that has a command of its own.
  if (courseCommand === undefined || given !== undefined) return false;
  if (source !== "command") return source === "cases";
  // An offer lists the scripts that its command reaches in comments below it.
  return command !== courseCommand && !command.startsWith(`${courseCommand}\n# `);
}
