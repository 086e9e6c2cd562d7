import type { BoundedResult } from "../system/boundedRun";

/** `text` is a line for the shell, unless `words` give the program and its arguments. */
export interface RunCommand {
  text: string;
  words?: string[];
}

export interface ProgramRunner {
  /** Undefined for a language that has no one way to run a file. */
  usualCommand(): Promise<RunCommand | undefined>;
  start(
    command: RunCommand,
    onOutput: (text: string) => void,
    signal: AbortSignal,
  ): { type(text: string): void; ended: Promise<BoundedResult> };
}

/** The learner's latest run of their own program. */
export interface ProgramRun {
  command: RunCommand;
  /** The end of what it printed, and of what they typed to it. */
  transcript: string;
  /** The tutor's last turn before it. */
  turn: number;
  /** Present while it runs. */
  type?: (text: string) => void;
}
