import type { RunInput } from "../tutor/steps/format";
import type { RecordedRun } from "../tutor/steps/run";
import { clip } from "../tutor/text/clip";
import type { View } from "./methods";
import type { FromWebview } from "./webview";

// What the front ends need to show a recorded run. Nothing here may load zod, which slows activation.

export type {
  Frame,
  HeapObject,
  Recording,
  RunInput,
  State,
  Value,
  Variable,
} from "../tutor/steps/format";
export type { RecordedRun };
export { describeValue, ending } from "../tutor/steps/stepTable";
export {
  callsIn,
  changedAt,
  isSameValue,
  loopsIn,
  stateAt,
  type Call,
  type Loop,
} from "../tutor/steps/structure";

export interface ToStepperPage {
  type: "stepper";
  view: View | undefined;
  /** Sent only when `runKey` changes. */
  run?: RecordedRun | null;
  focusInput?: boolean;
}

export type FromStepperPage =
  | Extract<FromWebview, { type: "ready" | "typing" | "act" }>
  /** `scroll` is false for a move that the learner did not ask for, since they may be typing. */
  | { type: "line"; line: number | undefined; scroll: boolean };

export const watchTerms = "Your program runs once, on a temporary copy.";

const longestInput = 80;

/** Changes whenever `socratic/recording` would give other steps. Undefined while it has none. */
export function runKey(view: View | undefined): string | undefined {
  const stepper = view?.stepper;
  if (stepper?.state !== "ready") return undefined;
  return `${view?.id} ${stepper.id} ${stepper.predicting ? stepper.step : "whole"}`;
}

/** Ends a sentence such as “Run it …”. */
export function inputText({ call, stdin }: RunInput): string {
  const typed = stdin && clip(stdin.replace(/\n$/, "").replaceAll("\n", " ⏎ "), longestInput);
  const parts = [call && `on ${clip(call, longestInput)}`, stdin && `with the input “${typed}”`];
  return parts.filter(Boolean).join(" ") || "with no input";
}
