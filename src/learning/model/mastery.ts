import type { Stage } from "../events";
import { traceKnowledge, type Trial } from "./bkt";
import type { SessionDigest } from "./digest";
import { isCredit, observationsOf, type Observation } from "./observations";

export type Standing = "shaky" | "growing" | "solid";

export interface Estimate {
  /** The chance that the concept is known, from 0 to 1. */
  known: number;
  /** How far `known` moves under other reasonable parameters. It is no confidence interval. */
  low: number;
  high: number;
  standing: Standing;
  /** Oldest first. At least one was counted. */
  observations: Observation[];
  /** The latest contradiction that their own words have not answered since. */
  contradiction?: Observation;
  /** They have credit for the concept, but their latest try at a changed problem did not show it. */
  transferGap?: Observation;
}

export const prior = 0.3;
const otherPriors = [0.1, 0.6];
/** Added to every guess and half as much to every slip: evidence sharper or vaguer than we assume. */
const otherNoises = [-0.1, 0.15];

const stageGuess: Record<Stage, number> = { explain: 0.35, transfer: 0.25, "closed-book": 0.45 };
const learn = 0.1;
const solidFrom = 0.85;
const growingFrom = 0.4;

/** One learner's concepts. A concept with no counted evidence has no entry: nothing is claimed. */
export function estimateMastery(digests: readonly SessionDigest[]): Map<string, Estimate> {
  const byConcept = new Map<string, Observation[]>();
  for (const observation of observationsOf(digests)) {
    const earlier = byConcept.get(observation.concept);
    if (earlier) earlier.push(observation);
    else byConcept.set(observation.concept, [observation]);
  }
  return new Map(
    [...byConcept]
      .filter(([, observations]) => observations.some(({ counted }) => counted))
      .map(([concept, observations]) => [concept, estimate(observations)]),
  );
}

function estimate(observations: Observation[]): Estimate {
  const trials = observations.filter(({ counted }) => counted).map(trialOf);
  const known = traceKnowledge(prior, trials);
  const others = otherNoises.flatMap((noise) => {
    const blurred = trials.map((trial) => ({
      ...trial,
      guess: trial.guess + noise,
      slip: trial.slip + noise / 2,
    }));
    return otherPriors.map((start) => traceKnowledge(start, blurred));
  });

  const credits = observations.filter(isCredit);
  const contradiction = openContradiction(observations);
  const transfer = observations.findLast(({ stage }) => stage === "transfer");
  const transferred = transfer?.kind === "demonstrated";
  const varied = transferred || new Set(credits.map(({ task }) => task)).size > 1;
  const solid = known >= solidFrom && varied && !contradiction;
  return {
    known,
    low: Math.min(known, ...others),
    high: Math.max(known, ...others),
    standing: solid ? "solid" : known >= growingFrom ? "growing" : "shaky",
    observations,
    contradiction,
    transferGap: transfer && isOpenGap(transfer, credits) ? transfer : undefined,
  };
}

/** A setback is never taken as a step of learning, so it can only lower the estimate. */
function trialOf({ kind, stage }: Observation): Trial {
  if (kind === "obstacle") return { correct: false, guess: 0.35, slip: 0.25, learn: 0 };
  if (stage === undefined) {
    return { correct: true, guess: kind === "solved" ? 0.35 : 0.6, slip: 0.1, learn };
  }
  const correct = kind === "demonstrated";
  return { correct, guess: stageGuess[stage], slip: 0.1, learn: correct ? learn : 0 };
}

/** Within one session only the same stage answers a contradiction: reciting is not applying. */
function openContradiction(observations: Observation[]): Observation | undefined {
  let open: Observation[] = [];
  for (const next of observations) {
    if (next.kind === "contradicted") open.push(next);
    if (next.kind !== "demonstrated") continue;
    open = open.filter(({ session, stage }) => session === next.session && stage !== next.stage);
  }
  return open.at(-1);
}

/** Solving another task without help afterwards is transfer too. */
function isOpenGap(transfer: Observation, credits: Observation[]): boolean {
  const closes = ({ kind, task, time, counted }: Observation): boolean =>
    kind === "solved" && counted && task !== transfer.task && time > transfer.time;
  return transfer.kind !== "demonstrated" && credits.length > 0 && !credits.some(closes);
}
