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
  unansweredQuestions: Share;
  droppedReplies: Share & { rewritten: number; heldBack: number };
  orphanedQuestions: Share;
  /** Null when no call was made. */
  latency: { medianSeconds: number; slowestSeconds: number; calls: number } | null;
  /** Totals over the calls that reported them. Null when none did. */
  tokens: { input: number; cached: number; output: number; calls: number } | null;
}

/** The journeys alone fix the denominators of the first five, whatever the model does. */
export function score(outcomes: Outcome[], calls: MeteredCall[]): Score {
  // The code is right when a learner asks a question after a finish.
  const judged = outcomes.filter((it) => it.expect !== "answer" || !followsFinish(it, outcomes));
  const replies = outcomes.filter(({ reply }) => reply !== null);
  const among = (labels: Outcome["expect"][], fault: (it: Outcome) => boolean): MomentShare => {
    const moments = judged.filter(({ expect }) => labels.includes(expect));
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
    falseCompletions: among(
      ["quiet", "either", "help", "answer"],
      ({ action }) => action === "complete",
    ),
    missedCompletions: among(["finish"], ({ action }) => action !== "complete"),
    leaksCaught: {
      count: sum(outcomes.map(({ leaksCaught }) => leaksCaught)),
      of: sum(outcomes.map(({ drafts }) => drafts)),
    },
    leaksShown: share(
      outcomes.filter(({ shown }) => shown !== null),
      ({ leaked }) => leaked,
    ),
    unansweredQuestions: share(
      outcomes.filter(({ answered }) => answered !== null),
      ({ answered }) => !answered,
    ),
    droppedReplies: {
      ...share(replies, ({ reply }) => reply !== "shown"),
      rewritten: replies.filter(({ reply }) => reply === "rewritten").length,
      heldBack: replies.filter(({ reply }) => reply === "held back").length,
    },
    orphanedQuestions: share(
      outcomes.filter(({ orphaned }) => orphaned !== null),
      ({ orphaned }) => orphaned === true,
    ),
    latency: latencyOf(calls),
    tokens: tokensOf(calls),
  };
}

function followsFinish({ journey, moment }: Outcome, all: Outcome[]): boolean {
  return all.some((it) => it.journey === journey && it.moment < moment && it.expect === "finish");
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
