import type { ModelFailure } from "./model";

/** A time during which the model is not called, after a failure. */
export interface Outage {
  failure: ModelFailure;
  /** On the session's steady clock. */
  until: number;
  /** The provider named the wait, so even a nudge must respect it. */
  firm: boolean;
}

/** Waiting will not end such an outage: the learner has to install, update or sign in. */
export function lastsUntilFixed({ kind }: ModelFailure): boolean {
  return ["not-installed", "signed-out", "not-allowed", "outdated"].includes(kind);
}

export function isLimit({ kind }: ModelFailure): boolean {
  return kind === "usage-limit" || kind === "rate-limit";
}
