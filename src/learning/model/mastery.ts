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
  /** Oldest first. */
  observations: Observation[];
  /** How many of them moved the estimate. With none, an obstacle is all that is known. */
  counted: number;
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
/** Finding one's own mistake is itself a lesson, so it always ends above where a learner starts. */
const learnFromMistake = 0.3;
/** A figure that rests on less would be mostly our own assumptions. */
export const fewestForFigure = 3;
/** Where the estimate stops until the evidence is varied enough to call the concept solid. */
const shortOfSolid = 0.84;
const solidFrom = 0.85;
const growingFrom = 0.4;

/** One learner's concepts. One with neither counted evidence nor an obstacle has no entry. */
export function estimateMastery(digests: readonly SessionDigest[]): Map<string, Estimate> {
  const byConcept = new Map<string, Observation[]>();
  for (const observation of observationsOf(digests)) {
    const earlier = byConcept.get(observation.concept);
    if (earlier) earlier.push(observation);
    else byConcept.set(observation.concept, [observation]);
  }
  return new Map(
    [...byConcept]
      .filter(([, observations]) => observations.some((it) => it.counted || it.kind === "obstacle"))
      .map(([concept, observations]) => [concept, estimate(observations)]),
  );
}

function estimate(observations: Observation[]): Estimate {
  const trials = observations.filter(({ counted }) => counted).map(trialOf);
  const others = otherNoises.flatMap((noise) => {
    const blurred = trials.map((trial) => ({
      ...trial,
      guess: trial.guess + noise,
      slip: trial.slip + noise / 2,
    }));
    return otherPriors.map((start) => traceKnowledge(start, blurred));
  });

  const credits = observations.filter((it) => it.counted && isCredit(it));
  const contradiction = observations.findLast((it) => it.kind === "contradicted" && !it.correction);
  const transfer = observations.findLast(({ stage }) => stage === "transfer");
  const transferred = transfer?.kind === "demonstrated";
  const varied = transferred || new Set(credits.map(({ task }) => task)).size > 1;
  const mayBeSolid = varied && !contradiction && trials.length >= fewestForFigure;
  const known = Math.min(traceKnowledge(prior, trials), mayBeSolid ? 1 : shortOfSolid);
  return {
    known,
    low: Math.min(known, ...others),
    high: Math.max(known, ...others),
    standing: known >= solidFrom ? "solid" : known >= growingFrom ? "growing" : "shaky",
    observations,
    counted: trials.length,
    contradiction,
    transferGap: transfer && isOpenGap(transfer, credits) ? transfer : undefined,
  };
}

/** A setback is never taken as a step of learning, so it can only lower the estimate. */
function trialOf(observation: Observation): Trial {
  const { kind, stage, corrects, guess = 0.3, slip = 0.1 } = observation;
  const correct = isCredit(observation);
  const learned = kind === "fixed" || corrects ? learnFromMistake : learn;
  return { correct, guess: stage ? stageGuess[stage] : guess, slip, learn: correct ? learned : 0 };
}

/** Solving another task without help afterwards is transfer too. */
function isOpenGap(transfer: Observation, credits: Observation[]): boolean {
  const closes = ({ kind, task, time, counted }: Observation): boolean =>
    kind === "solved" && counted && task !== transfer.task && time > transfer.time;
  return transfer.kind !== "demonstrated" && credits.length > 0 && !credits.some(closes);
}
