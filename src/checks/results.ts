import { constants } from "node:os";
import type { BoundedResult } from "../system/boundedRun";
import type { CheckFailure, CheckReport } from "../tutor/completion/checkReport";
import type { RunError } from "../tutor/runs/errorKinds";
import { cleanOutput } from "../tutor/runs/cleanOutput";
import { recogniseError } from "../tutor/runs/recogniseError";
import { clip } from "../tutor/text/clip";
import type { CheckSubject } from "./subject";

export type Outcome = CheckReport["outcome"];

/** What one source found. `runChecks` bounds it and adds what depends on the source alone. */
export interface Finding {
  outcome: Outcome;
  output: string;
  counts?: CheckReport["counts"];
  failures?: CheckFailure[];
  /** Expected values that the learner's code has yet to give. */
  hidden?: string[];
  /** The pass may be an accident of how the program ended. */
  doubtful?: boolean;
}

export const endedEarly = "The program ended before the checks had finished.";

const wantsInput =
  /^(?:E +)?EOFError: EOF when reading|reading from stdin while output is captured|NoSuchElementException.*\n\s+at \S*java\.util\.Scanner/m;
export const killed = "Ended from outside";
const signals: Record<string, string> = {
  SIGSEGV: "Segmentation fault",
  SIGBUS: "Bus error",
  SIGFPE: "Floating point exception",
  SIGABRT: "Aborted",
  SIGILL: "Illegal instruction",
  SIGTRAP: "Trace trap",
  SIGKILL: killed,
  SIGTERM: killed,
  SIGXFSZ: "File size limit exceeded",
};
const windowsCrashes: Record<number, string> = {
  0xc0000005: "Segmentation fault",
  0xc0000094: "Floating point exception",
  0xc00000fd: "The program has overflowed its stack",
};

/** A limit that the run met, or its wish for input that it was not given. */
export function interruption(
  result: BoundedResult,
): Pick<Finding, "outcome" | "output"> | undefined {
  switch (result.ending) {
    case "timeout":
      return { outcome: "timeout", output: "The program was still running at the time limit." };
    case "output-limit":
      return { outcome: "output-limit", output: "The program kept printing and was stopped." };
    case "disk-limit":
      return { outcome: "output-limit", output: "The program kept writing files and was stopped." };
    case "memory-limit":
      return { outcome: "memory-limit", output: "The program kept taking memory and was stopped." };
    default:
      return result.exitCode !== 0 && wantsInput.test(result.output)
        ? {
            outcome: "waiting-for-input",
            output: "The program asked for input that it was not given.",
          }
        : undefined;
  }
}

/** What a shell would say about a program that the system ended. */
export function crashMessage({ signal, exitCode = 0 }: BoundedResult): string | undefined {
  if (exitCode >= 0xc0000000) return windowsCrashes[exitCode] ?? "The program crashed";
  if (signal) return signals[signal] ?? `Ended by ${signal}`;
  // Shells and sandboxes pass a signal on as 128 plus its number.
  const passedOn = Object.entries(constants.signals).find(([, code]) => code === exitCode - 128);
  return passedOn && signals[passedOn[0]];
}

export function errorIn(output: string, subject: CheckSubject): RunError | undefined {
  return recogniseError(output, [...new Set([subject.path, ...Object.keys(subject.buffers)])]);
}

/** An interpreter's refusal to start on the code, which is what a failed build is elsewhere. */
export function isUnparsable(error: RunError | undefined): boolean {
  return /^(?:Syntax|Indentation|Tab)Error(?!.*JSON)/.test(error?.message ?? "");
}

/** A compiler's first errors matter most, so its output is cut from the end. */
export function firstLines(text: string): string {
  const start = Math.max(0, text.search(/^.{0,400}\berror\b/im));
  return clip(text.slice(text.length > 1800 ? start : 0), 1800);
}

export function paragraphs(...parts: (string | undefined | false)[]): string {
  return cleanOutput(parts.filter(Boolean).join("\n"));
}
