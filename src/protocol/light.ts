import type { CheckReport } from "../tutor/checks";
import type { Phase } from "../tutor/record";

// Values that the extension and its views need. Nothing here may load zod, which slows activation.

/** A surface that waits for an answer must know which messages are controls, and get none. */
export { controlIn, type Control } from "../tutor/plainWords";
export { limits } from "../tutor/limits";
export { wordsOfTurn } from "../tutor/text/spoken";

export function isMidTask(phase: Phase | undefined): boolean {
  return phase !== undefined && phase !== "complete" && phase !== "ended";
}

const outcomes: Record<CheckReport["outcome"], string> = {
  passed: "all pass",
  failed: "not passing yet",
  "build-failed": "the code does not build",
  timeout: "ran out of time",
  "waiting-for-input": "left waiting for input",
  "output-limit": "too much output",
  "memory-limit": "ran out of memory",
  "not-run": "could not run",
};

export function checksTally({ outcome, counts }: CheckReport): string {
  return outcome === "failed" && counts
    ? `${counts.passed} of ${counts.total} pass`
    : outcomes[outcome];
}
