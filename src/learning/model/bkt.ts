/** One observation, with the parameters of its kind. */
export interface Trial {
  correct: boolean;
  /** The chance of success without knowing the concept. */
  guess: number;
  /** The chance of failure in spite of knowing it. */
  slip: number;
  /** The chance that the concept was learned in the attempt itself. */
  learn: number;
}

/** Bayesian Knowledge Tracing: the chance that a concept is known. */
export function traceKnowledge(prior: number, trials: readonly Trial[]): number {
  return trials.reduce(update, prior);
}

/** Without a ceiling, a long run of successes rounds to certainty, which nothing could move. */
const ceiling = 0.99;

function update(known: number, { correct, guess, slip, learn }: Trial): number {
  const ifKnown = known * (correct ? 1 - slip : slip);
  const ifUnknown = (1 - known) * (correct ? guess : 1 - guess);
  const posterior = ifKnown / (ifKnown + ifUnknown);
  return Math.min(ceiling, posterior + (1 - posterior) * learn);
}
