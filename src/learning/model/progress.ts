import type { Concept } from "../concepts";
import type { ExerciseInfo } from "../exercise";
import type { SessionDigest } from "./digest";
import { ConceptGraph } from "./graph";
import { Learner } from "./learner";
import { fewestForFigure, type Estimate, type Standing } from "./mastery";
import type { Observation } from "./observations";
import { recallCards, type RecallCard } from "./recall";
import { linkTo, recommend, type ExerciseLink, type Recommendation } from "./recommend";
import { workDoneIn, type WorkDone } from "./workDone";
import { percent, uncertaintyOf } from "./evidenceSentences";

export interface ConceptProgress extends Omit<Concept, "misconceptions" | "subject"> {
  /** Absent for a concept that the graph does not have, such as a course's own. */
  subject?: string;
  /** `started`: it has come up in their work, which says nothing either way. */
  state: Standing | "unseen" | "started" | "contradicted";
  /** In per cent. Absent until there is enough evidence for a figure. */
  estimate?: { known: number; low: number; high: number; standing: Standing };
  contradicted: boolean;
  uncertainty: string;
  /** Newest first, but an open contradiction leads. */
  evidence: Observation[];
  earlierEvidence: number;
  exercises: (ExerciseLink & { done: boolean })[];
}

export interface Progress {
  done: WorkDone;
  concepts: ConceptProgress[];
  recommendations: Recommendation[];
  /** The bug to recall now, if one is due. */
  card?: RecallCard;
  /** When the next falls due, if none is. */
  nextCardAt?: number;
  /** The language of their latest session. */
  language?: string;
}

export interface ProgressSources {
  digests: readonly SessionDigest[];
  concepts: readonly Concept[];
  exercises: readonly ExerciseInfo[];
  /** Sessions whose task is still open. */
  open: ReadonlySet<string>;
  offerRecall: boolean;
  now: number;
}

const mostEvidence = 12;
/** A long history must not turn into a backlog. */
const recallsPerDay = 5;
const dayMs = 24 * 3_600_000;

export function progressOf(sources: ProgressSources): Progress {
  const { concepts, open, offerRecall, now } = sources;
  const openTasks = new Set(sources.digests.filter(({ id }) => open.has(id)).map((it) => it.task));
  const digests = sources.digests
    .filter(({ id }) => !open.has(id))
    .map((session) => (openTasks.has(session.task) ? withoutWords(session) : session));
  const exercises = sources.exercises.filter(({ id }) => !openTasks.has(id));
  const learner = new Learner(digests, new ConceptGraph(concepts));
  const others = [...learner.estimates.keys()].filter((id) => !learner.graph.get(id));
  return {
    // What they fixed in an earlier go at an open task would give it away.
    done: workDoneIn(
      digests.filter(({ task }) => !openTasks.has(task)),
      learner,
    ),
    concepts: [...concepts.map(({ id }) => id), ...others].map((id) =>
      conceptProgress(id, learner, exercises),
    ),
    recommendations: recommend(learner, exercises),
    ...(offerRecall && recallOffer(digests, now)),
    language: digests.findLast(({ language }) => language !== undefined)?.language,
  };
}

/** What they wrote and fixed in an earlier go at an open task could give that task away. */
function withoutWords(session: SessionDigest): SessionDigest {
  return {
    ...session,
    obstacles: session.obstacles.map((obstacle) => ({
      ...obstacle,
      bug: undefined,
      fix: obstacle.fix && { ...obstacle.fix, change: undefined },
    })),
    findings: session.findings.map((finding) => ({
      ...finding,
      quote: finding.quote && "(hidden while this task is open)",
      misconception: undefined,
    })),
  };
}

function conceptProgress(
  id: string,
  learner: Learner,
  exercises: readonly ExerciseInfo[],
): ConceptProgress {
  const { title = id, summary = "", subject, prerequisites = [] } = learner.graph.get(id) ?? {};
  const estimate = learner.estimates.get(id);
  const { contradiction, observations = [] } = estimate ?? {};
  const evidence = new Set([
    ...(contradiction ? [contradiction] : []),
    ...observations.toReversed(),
  ]);
  return {
    id,
    title,
    summary,
    subject,
    prerequisites,
    state: stateOf(estimate),
    estimate: estimate && figuresOf(estimate),
    contradicted: contradiction !== undefined,
    uncertainty: uncertaintyOf(title, estimate),
    evidence: [...evidence].slice(0, mostEvidence),
    earlierEvidence: Math.max(0, evidence.size - mostEvidence),
    exercises: exercises
      .filter(({ concepts }) => concepts.includes(id))
      .toSorted((a, b) => a.difficulty - b.difficulty)
      .map((exercise) => ({ ...linkTo(exercise), done: learner.spent.has(exercise.id) })),
  };
}

function stateOf(estimate: Estimate | undefined): ConceptProgress["state"] {
  if (!estimate) return "unseen";
  if (estimate.contradiction) return "contradicted";
  return estimate.counted > 0 ? estimate.standing : "started";
}

function figuresOf({ known, low, high, standing, counted }: Estimate): ConceptProgress["estimate"] {
  if (counted < fewestForFigure) return undefined;
  return { known: percent(known), low: percent(low), high: percent(high), standing };
}

function recallOffer(digests: SessionDigest[], now: number): Pick<Progress, "card" | "nextCardAt"> {
  const cards = recallCards(digests);
  if (cards.length === 0) return {};
  const latest = digests
    .flatMap(({ recalls }) => recalls.map(({ time }) => time))
    .filter((time) => time <= now)
    .toSorted((a, b) => b - a);
  const restUntil = (latest[recallsPerDay - 1] ?? -Infinity) + dayMs;
  const card = restUntil <= now ? cards.find(({ due }) => due <= now) : undefined;
  const soonest = cards.reduce((first, { due }) => Math.min(first, due), Infinity);
  return card ? { card } : { nextCardAt: Math.max(soonest, restUntil) };
}
