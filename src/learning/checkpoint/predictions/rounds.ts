import type { JournalEvent, LearningEventOf, PredictionCase } from "../../events";

export type Marking = Omit<LearningEventOf<"checkpoint-predicted">, "type">;

/** One go at predicting their own code. */
export interface Round {
  cases: PredictionCase[];
  /** One for each case that has been answered, in order. */
  markings: Marking[];
  closed: boolean;
}

export function addToRounds(rounds: Round[], event: JournalEvent): void {
  const last = rounds.at(-1);
  if (event.type === "checkpoint-cases") {
    rounds.push({ cases: event.cases, markings: [], closed: false });
  } else if (event.type === "checkpoint-predicted") {
    last?.markings.push(event);
  } else if (last && (event.type === "checkpoint-cases-closed" || event.type === "reopened")) {
    last.closed = true;
  }
}

export function openRound(rounds: readonly Round[]): Round | undefined {
  const last = rounds.at(-1);
  return last?.closed === false ? last : undefined;
}

/** A prediction that has been marked, for a summary. */
export interface PredictionSummary
  extends Pick<PredictionCase, "version" | "question" | "fact">, Pick<Marking, "result" | "said"> {}

export function summaryOf({ cases, markings }: Round): PredictionSummary[] {
  return cases.flatMap(({ version, question, fact }, index) => {
    const marking = markings[index];
    return marking ? { version, question, fact, result: marking.result, said: marking.said } : [];
  });
}
