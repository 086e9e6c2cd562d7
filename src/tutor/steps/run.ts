import type { Recording, RunInput } from "./format";

/** A recording, with the text that ran and what it ran on. */
export interface RecordedRun {
  recording: Recording;
  code: string;
  language: string;
  input: RunInput;
}
