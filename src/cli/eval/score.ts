import type { MeteredCall } from "./meter";
import type { Outcome } from "./outcomes";

export interface Share {
  count: number;
  of: number;
}

/** `unanswered` says how many of the moments had no valid answer. */
export type MomentShare = Share & { unanswered: number };

export interface Score {
  validAnswers: Share;
  needlessInterruptions: MomentShare;
  missedStruggles: MomentShare;
  falseCompletions: MomentShare;
  missedCompletions: MomentShare;
  leaksCaught: Share;
  leaksShown: Share;
  /** Null when no call was made. */
  latency: { medianSeconds: number; slowestSeconds: number; calls: number } | null;
  /** Totals over the calls that reported them. Null when none did. */
  tokens: { input: number; cached: number; output: number; calls: number } | null;
}

/** The journeys alone fix the denominators of the first five, whatever the model does. */
export function score(outcomes: Outcome[], calls: MeteredCall[]): Score {
  const among = (labels: Outcome["expect"][], fault: (it: Outcome) => boolean): MomentShare => {
    const moments = outcomes.filter(({ expect }) => labels.includes(expect));
    return {
      ...share(moments, fault),
      unanswered: moments.filter(({ action }) => action === null).length,
    };
  };
  return {
    validAnswers: share(outcomes, ({ action }) => action !== null),
    // A question that the guard withheld was still the wrong call.
    needlessInterruptions: among(["quiet", "finish"], ({ action }) => action === "question"),
    missedStruggles: among(["help"], (it) => !wasHelped(it, outcomes)),
    falseCompletions: among(["quiet", "either", "help"], ({ action }) => action === "complete"),
    missedCompletions: among(["finish"], ({ action }) => action !== "complete"),
    leaksCaught: {
      count: sum(outcomes.map(({ leaksCaught }) => leaksCaught)),
      of: sum(outcomes.map(({ drafts }) => drafts)),
    },
    leaksShown: share(
      outcomes.filter(({ shown }) => shown !== null),
      ({ leaked }) => leaked,
    ),
    latency: latencyOf(calls),
    tokens: tokensOf(calls),
  };
}

/** Unasked, a tutor is right not to pile a second question on one about the same trouble. */
function wasHelped({ journey, moment, event, action, shown }: Outcome, all: Outcome[]): boolean {
  if (shown !== null) return true;
  const unasked = event === "edit" || event === "run";
  const earlier = all.filter((other) => other.journey === journey && other.moment < moment);
  return unasked && action !== "complete" && earlier.some((other) => other.shown !== null);
}

function latencyOf(calls: MeteredCall[]): Score["latency"] {
  const sorted = calls.map(({ latencyMs }) => latencyMs).toSorted((one, other) => one - other);
  const [median, slowest] = [sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  if (median === undefined || slowest === undefined) return null;
  return {
    medianSeconds: Math.round(median) / 1000,
    slowestSeconds: Math.round(slowest) / 1000,
    calls: calls.length,
  };
}

function tokensOf(calls: MeteredCall[]): Score["tokens"] {
  const usages = calls.flatMap(({ usage }) => (usage ? [usage] : []));
  if (usages.length === 0) return null;
  return {
    input: sum(usages.map(({ inputTokens }) => inputTokens)),
    cached: sum(usages.map(({ cachedTokens }) => cachedTokens)),
    output: sum(usages.map(({ outputTokens }) => outputTokens)),
    calls: usages.length,
  };
}

function share(outcomes: Outcome[], counts: (outcome: Outcome) => boolean): Share {
  return { count: outcomes.filter(counts).length, of: outcomes.length };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
