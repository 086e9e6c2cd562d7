import type { CheckResult } from "../tutor/checks";
import type { GeneratedCases } from "./generatedCases";
import type { Limits } from "./limits";
import type { CheckOffer } from "./offers";
import type { CheckSubject } from "./subject";

export async function runChecks(
  offer: CheckOffer,
  _subject: CheckSubject,
  _options: {
    signal: AbortSignal;
    generated?: GeneratedCases | undefined;
    limits?: Partial<Limits>;
  },
): Promise<CheckResult> {
  return {
    report: {
      source: offer.source,
      outcome: "not-run",
      failures: [],
      output: "",
      conclusive: false,
    },
    secrets: { expected: [] },
  };
}
