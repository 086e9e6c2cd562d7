import type { Prediction } from "./prediction";

/** Something in a run that is often, but not always, a mistake. */
export interface Finding {
  kind:
    | "endless-recursion"
    | "endless-loop"
    | "never-set"
    | "changed-while-looped"
    | "shared-object"
    | "raised"
    | "reset"
    | "gave-nothing"
    | "few-passes"
    | "branch-not-reached";
  /** What happened, for the model. */
  note: string;
  step: number;
  prediction: Prediction | undefined;
}

/** The same question, with what to ask and teach when this finding is behind it. */
export function leadingTo(
  prediction: Prediction | undefined,
  concept: NonNullable<Prediction["concept"]>,
  followUp: string,
): Prediction | undefined {
  return prediction && { ...prediction, concept, followUp };
}
