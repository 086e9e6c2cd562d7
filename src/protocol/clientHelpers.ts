import type { Phase, TutorTurn } from "../tutor/state/record";
import type { View } from "./methods";

// Values that the extension and its views need. Nothing here may load zod, which slows activation.

/** A surface that waits for an answer must know which messages are controls, and get none. */
export { controlIn, type Control } from "../tutor/dialogue/learnerIntent";
export { lastsUntilFixed } from "../tutor/model/outage";
export { noSession } from "../tutor/refusal";
export { isWaitingForTask } from "../tutor/state/record";
export { limits } from "../tutor/limits";
export { extensionOf } from "../tutor/source/languages";
export { languageNames } from "../learning/practice/template";
export { fenced } from "../tutor/text/markdown";

export type { TutorTurn };

export function lastTutorTurn(view: View | undefined): TutorTurn | undefined {
  return view?.dialogue.findLast((turn) => turn.role === "tutor");
}

export function isMidTask(phase: Phase | undefined): boolean {
  return phase !== undefined && phase !== "complete" && phase !== "ended";
}

export function handInFileName(learner: string): string {
  const stem = learner.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `${stem || "hand-in"}.socratic.json`;
}
export { successionText } from "../tutor/model/succession";
