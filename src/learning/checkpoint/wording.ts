import type { Level, PredictionCase, Stage } from "../events";
import type { ReasoningRecord, StageVerdict } from "../reasoningRecord";
import type { PredictionSummary } from "./predictions/rounds";

// What the learner reads about a checkpoint, in every front end and in the reasoning record.

export const stageNames: Record<Stage, string> = {
  explain: "Explain",
  transfer: "Transfer",
  "closed-book": "Closed book",
};

export const levelNames: Record<Level, string> = {
  explain: "Explain it",
  apply: "Apply it",
  retain: "Keep it",
};

export const predictingOffer = {
  name: "Predict it",
  bar: "Say what your own code does, before and after your fix, and on new inputs.",
  approval: "This runs your code and its earlier versions on small inputs, on a copy, to mark you.",
};

export const anotherGo = "Have another go on a new case, now or after a break.";

type Outcome = Pick<ReasoningRecord, "result" | "level" | "predictions">;

export function outcomeInWords({ result, level, predictions }: Outcome): string {
  const bar = level ? ` (${levelNames[level]})` : "";
  const names: Record<Outcome["result"], string> = {
    met: `Met${bar}`,
    "not-met": `Not yet${bar}`,
    predicted: scoreInWords(predictions),
    "self-checked": "Self-checked",
    skipped: "Skipped",
  };
  return names[result];
}

export function scoreInWords(predictions: PredictionSummary[]): string {
  const right = predictions.filter(({ result }) => result === "right").length;
  return `${right} of ${predictions.length} predicted rightly`;
}

export const markings: Record<PredictionSummary["result"], { mark: string; headline: string }> = {
  right: { mark: "✓", headline: "Yes, that is what happens." },
  wrong: { mark: "✗", headline: "Not quite, and that is worth a look." },
  shown: { mark: "○", headline: "Here is what happens." },
};

export function versionInWords(shown: Pick<PredictionCase, "version" | "changedLine">): string {
  const version = shown.version === "before" ? "Your code before the fix" : "Your finished code";
  return shown.changedLine ? `${version}, with other data on line ${shown.changedLine}` : version;
}

export interface VerdictInWords {
  mark: string;
  tone: "good" | "wrong" | "open";
  headline: string;
  /** In the order in which they were written. `words` are the learner's own. */
  notes: { lead?: string; words?: string }[];
}

export function verdictInWords(found: StageVerdict): VerdictInWords {
  const { verdict, words, earlier, correction, rejected, justExplained } = found;
  const noCredit = { lead: "This had just been explained, so it earns no credit yet." };
  if (verdict === "demonstrated") {
    const notes = earlier
      ? [
          { lead: "At first:", words: earlier },
          { lead: "Then:", words },
        ]
      : [{ words }];
    if (justExplained)
      return { mark: "○", tone: "open", headline: "said back", notes: [...notes, noCredit] };
    return { mark: "✓", tone: "good", headline: earlier ? "corrected" : "demonstrated", notes };
  }
  if (correction) {
    const notes = [
      ...(words ? [{ lead: "At first:", words }] : []),
      { lead: `Then, at ${stageNames[correction.stage]}:`, words: correction.words },
      ...(correction.justExplained ? [noCredit] : []),
    ];
    const headline = verdict === "contradicted" ? "corrected" : "shown later";
    return { mark: "✓", tone: "good", headline, notes };
  }
  const notes = [
    words ? { words } : { lead: "Not answered." },
    ...(rejected.length > 0
      ? [{ lead: `The model's verdict was turned down. ${rejected.join(" ")}` }]
      : []),
  ];
  return verdict === "contradicted"
    ? { mark: "✗", tone: "wrong", headline: "does not hold", notes }
    : { mark: "○", tone: "open", headline: "not shown yet", notes };
}

export const completionNames: Record<NonNullable<ReasoningRecord["completion"]>, string> = {
  verified: "Verified by checks.",
  "generated-checks": "Passed cases that the model wrote. Not verified.",
  judged: "Judged complete by the model. Not verified.",
  "self-declared": "Marked done. Not verified.",
  "gave-up": "Ended to see an approach.",
};
