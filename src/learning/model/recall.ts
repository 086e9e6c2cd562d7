import { createEmptyCard, fsrs, Rating, type Card, type Grade } from "ts-fsrs";
import type { Bug } from "./bug";
import type { PracticeAnswer, Recall, SessionDigest } from "./digest";

/** One of the learner's own bugs, to be explained again later. */
export interface RecallCard extends Bug {
  session: string;
  obstacle: number;
  title: string;
  concept?: string;
  question?: string;
  fixedAt: number;
  reviews: number;
  due: number;
}

/** Short of a day, so that the same hour tomorrow is late enough. */
export const restMs = 20 * 3_600_000;

const dayMs = 24 * 3_600_000;

type Review = Pick<Recall, "time" | "rating">;

const grades: Record<Recall["rating"], Grade> = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
};

/** Cards under review come first, since their schedule matters; then the freshest bugs. */
export function recallCards(digests: readonly SessionDigest[]): RecallCard[] {
  const history = new Map<string, Recall[]>();
  for (const recall of digests.flatMap(({ recalls }) => recalls)) {
    const key = `${recall.session} ${recall.obstacle}`;
    history.set(key, [...(history.get(key) ?? []), recall]);
  }

  const cards = digests.flatMap(({ id: session, title, completion, obstacles }) =>
    obstacles.flatMap(({ number: obstacle, bug, concept, question }): RecallCard[] => {
      if (!bug || !completion) return [];
      const recalls = history.get(`${session} ${obstacle}`) ?? [];
      const fixedAt = completion.time;
      const due = recalls.length > 0 ? dueAfter(recalls) : fixedAt + restMs;
      const reviews = recalls.length;
      return [{ ...bug, session, obstacle, title, concept, question, fixedAt, reviews, due }];
    }),
  );
  return [
    ...cards.filter(({ reviews }) => reviews > 0).toSorted((a, b) => a.due - b.due),
    ...cards.filter(({ reviews }) => reviews === 0).toSorted((a, b) => b.due - a.due),
  ];
}

/** The templates of quick questions that they have missed, and that are due again, longest due first. */
export function missedAndDue(answers: readonly PracticeAnswer[], now: number): string[] {
  const sinceMissed = new Map<string, Review[]>();
  for (const { template, time, result } of answers.toSorted((a, b) => a.time - b.time)) {
    const review: Review = { time, rating: result === "right" ? "good" : "again" };
    const earlier = sinceMissed.get(template);
    if (earlier) earlier.push(review);
    else if (result !== "right") sinceMissed.set(template, [review]);
  }
  return [...sinceMissed]
    .map(([template, reviews]) => ({ template, due: dueAfter(reviews) }))
    .filter(({ due }) => due - (dayMs - restMs) <= now)
    .toSorted((a, b) => a.due - b.due)
    .map(({ template }) => template);
}

function dueAfter(recalls: Review[]): number {
  // Steps of minutes suit a drill, not a tutor that is opened now and then.
  const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });
  const last = recalls
    .filter(({ time }) => !Number.isNaN(new Date(time).getTime()))
    .toSorted((a, b) => a.time - b.time)
    .reduce<Card>(
      (card, { time, rating }) => scheduler.next(card, new Date(time), grades[rating]).card,
      createEmptyCard(new Date(0)),
    );
  return last.due.getTime();
}
