import type { ProgrammingConcept } from "../model/conceptIds";
import { findingsIn } from "./findings";
import { askValue } from "./questions";
import type { RecordedRun } from "./run";
import { Timeline } from "./timeline";
import { lastValue, walkBack } from "./walkBack";

export { mark } from "./marking";

/** A question about one moment of a run, which the recording answers. Steps count from 0. */
export interface Prediction {
  kind: "value" | "next-line" | "passes" | "result";
  /** The stepper stops here while the learner predicts. */
  step: number;
  /** Then it shows this one. `steps.length` means the end state. */
  revealStep: number;
  /** The line that the question names. */
  line?: number;
  question: string;
  answer: string;
  /** Said afterwards: what really happened, never what should have. */
  fact: string;
  /** One question for after a wrong prediction. */
  followUp?: string;
  concept?: ProgrammingConcept;
}

const mostPredictions = 4;

/** Most telling first. */
export function predictionsFor(run: RecordedRun): Prediction[] {
  const timeline = new Timeline(run);
  const findings = findingsIn(timeline);
  // Most runs of a right program also pass a branch by, so that is asked after the result's own line.
  const asked = (isWeak: boolean): Prediction[] =>
    findings.flatMap(({ kind, prediction }) =>
      prediction && (kind === "branch-not-reached") === isWeak ? prediction : [],
    );
  const behind = walkBack(timeline);
  const all = [...asked(false), ...behind.slice(0, 1), ...asked(true), ...behind.slice(1)];
  if (all.length === 0) return [lastValue(timeline)].filter((one) => one !== undefined);
  const isFirstOfItsKind = (one: Prediction, index: number): boolean =>
    index === all.findIndex(({ kind, line }) => kind === one.kind && line === one.line);
  return all.filter(isFirstOfItsKind).slice(0, mostPredictions);
}

/** What `variable` holds after a step, counted from 0. */
export function predictionAt(
  run: RecordedRun,
  step: number,
  variable: string,
): Prediction | undefined {
  return askValue(new Timeline(run), step, [variable]);
}
