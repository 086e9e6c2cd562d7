import type { Evidence, Stage } from "../events";
import type { MarkedPrediction, SessionDigest } from "./digest";
import { restMs } from "./recall";

/**
 * How each kind bears on knowing a concept, and how many of it may earn credit on one task.
 * Kinds with the same `pool` share that allowance, and a setback in a pool frees a place in it.
 */
const kinds = {
  obstacle: { bears: "neither", pool: "help", most: 0 },
  fixed: { bears: "for", pool: "run", most: 1 },
  solved: { bears: "for", pool: "run", most: 1 },
  "solved-with-help": { bears: "for", pool: "run", most: 1 },
  predicted: { bears: "for", pool: "prediction", most: 3 },
  mispredicted: { bears: "against", pool: "prediction", most: 0 },
  practised: { bears: "for", pool: "practice", most: 6 },
  "practice-missed": { bears: "against", pool: "practice", most: 0 },
  demonstrated: { bears: "for", pool: "words", most: 1 },
  contradicted: { bears: "against", pool: "words", most: 0 },
  missing: { bears: "neither", pool: "words", most: 0 },
} as const;

/** One thing that a journal says about one concept. */
export interface Observation {
  concept: string;
  kind: keyof typeof kinds;
  /** For what a checkpoint found in their words. */
  stage?: Stage;
  time: number;
  session: string;
  /** The digest's `task` and `title`. */
  task: string;
  title: string;
  /** The chances of success without knowing, and of failure in spite of it. A stage has its own. */
  guess?: number;
  slip?: number;
  /** The learner's own words. */
  quote?: string;
  misconception?: Evidence["misconception"];
  /** For a contradiction: the later words that put it right. */
  correction?: Pick<Observation, "quote" | "time" | "session">;
  /** These words put a contradiction right. */
  corrects?: boolean;
  /** Whether it moves the estimate. */
  counted: boolean;
  whyNotCounted?: "neutral" | "repeat" | "by-trial" | "just-explained";
}

type Sighted = Omit<Observation, "counted">;

/** Oldest first, whatever the order of the digests. */
export function observationsOf(digests: readonly SessionDigest[]): Observation[] {
  const spoiled = new Set<string>();
  const sighted = digests
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .flatMap((session) => {
      const found = sightedIn(session, spoiled.has(session.task));
      if (session.sawReference) spoiled.add(session.task);
      return found;
    })
    .concat(practiceIn(digests))
    .toSorted((a, b) => a.time - b.time);
  linkCorrections(sighted);

  const credits = new Map<string, number>();
  return sighted.map((one) => {
    const whyNotCounted = one.whyNotCounted ?? excuse(one, credits);
    return Object.assign(one, { counted: whyNotCounted === undefined, whyNotCounted });
  });
}

export function isCredit({ kind }: Pick<Observation, "kind">): boolean {
  return kinds[kind].bears === "for";
}

/** `spoiled` means that they had seen this task's reference in an earlier session. */
function sightedIn(session: SessionDigest, spoiled: boolean): Sighted[] {
  const { id, task, title, lesson, completion, assisted, obstacles } = session;
  const source = { session: id, task, title };
  const sighted: Sighted[] = [];

  for (const { concept, time } of obstacles) {
    // One difficulty often comes up as several obstacles in a row.
    if (concept === undefined || sighted.some((one) => one.concept === concept)) continue;
    sighted.push({ ...source, concept, kind: "obstacle", time });
  }
  const fixes = [
    ...obstacles.flatMap(({ concept, fix }) => (fix ? { ...fix, concept } : [])),
    ...session.unaidedFixes,
  ];
  for (const { concept, time, byTrial } of spoiled ? [] : fixes) {
    const whyNotCounted = byTrial ? "by-trial" : undefined;
    if (concept)
      sighted.push({ ...source, concept, kind: "fixed", time, guess: 0.6, whyNotCounted });
  }
  if (lesson && completion?.basis === "verified" && !assisted && !spoiled) {
    const pass = completion.helped
      ? ({ kind: "solved-with-help", guess: 0.6 } as const)
      : ({ kind: "solved", guess: 0.35 } as const);
    const whyNotCounted = obstacles.some(({ fix }) => fix?.byTrial) ? "by-trial" : undefined;
    for (const concept of lesson.concepts) {
      // The fix and the pass that it led to are one success.
      if (sighted.some((one) => one.concept === concept && one.kind === "fixed")) continue;
      sighted.push({ ...source, ...pass, concept, time: completion.time, whyNotCounted });
    }
  }
  for (const prediction of session.predictions) sighted.push({ ...source, ...weigh(prediction) });
  return [...sighted, ...wordsIn(session).map((one) => ({ ...source, ...one }))];
}

/** All quick questions are one task, so they alone never make a concept solid. */
function practiceIn(digests: readonly SessionDigest[]): Sighted[] {
  const answers = digests
    .flatMap(({ id: session, practice = [] }) => practice.map((it) => ({ ...it, session })))
    .toSorted((a, b) => a.time - b.time);
  const latest = new Map<string, (typeof answers)[number]>();
  return answers.map((answer) => {
    const { template, concept, result, guess, misconception, time, session } = answer;
    const before = latest.get(template);
    latest.set(template, answer);
    const right = result === "right";
    // The same question with new data says little while its answer is fresh in mind.
    const isFresh = before !== undefined && time - before.time < restMs;
    const excused = right && before?.result !== "right" ? "just-explained" : "repeat";
    return {
      concept,
      time,
      session,
      misconception,
      guess,
      slip: 0.2,
      task: "quick questions",
      title: "Quick questions",
      kind: right ? "practised" : "practice-missed",
      whyNotCounted: isFresh ? excused : undefined,
    };
  });
}

type Unsourced = Omit<Sighted, "session" | "task" | "title">;

/** In mid-task the tutor picks the most surprising moment of a run, so a miss there says less. */
function weigh({ concept, time, right, inCheckpoint, easy }: MarkedPrediction): Unsourced {
  const chances = inCheckpoint ? { guess: easy ? 0.5 : 0.2, slip: 0.2 } : { guess: 0.3, slip: 0.4 };
  return { concept, time, kind: right ? "predicted" : "mispredicted", ...chances };
}

function wordsIn({ findings }: SessionDigest): Unsourced[] {
  const held = new Set<string>();
  return findings.flatMap(({ verdict: kind, justExplained, ...finding }): Unsourced[] => {
    const belief = `${finding.concept}\n${finding.stage}`;
    if (kind === "demonstrated") {
      if (!finding.quote) return [];
      held.delete(belief);
      return [{ ...finding, kind, whyNotCounted: justExplained ? "just-explained" : undefined }];
    }
    // Holding to a belief on the second try is still one belief.
    const isRepeat = kind === "contradicted" && held.has(belief);
    if (kind === "contradicted") held.add(belief);
    return [{ ...finding, kind, whyNotCounted: isRepeat ? "repeat" : undefined }];
  });
}

function linkCorrections(sighted: Sighted[]): void {
  const open = new Map<string, Sighted[]>();
  for (const one of sighted) {
    const wrong = open.get(one.concept) ?? [];
    if (one.kind === "contradicted") open.set(one.concept, [...wrong, one]);
    if (one.kind !== "demonstrated" || wrong.length === 0) continue;
    const { quote, time, session } = one;
    for (const earlier of wrong) earlier.correction = { quote, time, session };
    one.corrects = true;
    open.delete(one.concept);
  }
}

/** Why an observation does not count, given the credits so far, which it adds to. */
function excuse(one: Sighted, credits: Map<string, number>): Observation["whyNotCounted"] {
  const { bears, pool, most } = kinds[one.kind];
  if (bears === "neither") return "neutral";
  const key = `${one.concept}\n${one.stage ?? pool}\n${one.task}`;
  const earned = credits.get(key) ?? 0;
  if (bears === "for" && earned >= most && !one.corrects) return "repeat";
  credits.set(key, bears === "for" ? Math.min(most, earned + 1) : Math.max(0, earned - 1));
  return undefined;
}
