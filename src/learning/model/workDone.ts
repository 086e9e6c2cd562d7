import { isSameFix, type Bug } from "./bug";
import type { SessionDigest } from "./digest";
import type { Learner } from "./learner";
import type { Observation } from "./observations";

export interface FixedBug {
  /** The tutor's number for it. Absent when they fixed it before the tutor spoke. */
  obstacle?: number;
  /** The concept's title. */
  about?: string;
  question?: string;
  change: Bug;
}

export interface TaskDone {
  session: string;
  title: string;
  time: number;
  completion?: NonNullable<SessionDigest["completion"]>["basis"];
  assisted: boolean;
  bugs: FixedBug[];
  checkpoint: SessionDigest["checkpoint"];
  predicted: number;
  /** A concept that the checkpoint left unsettled. */
  unsettled?: string;
}

export interface ChangedBelief {
  about: string;
  time: number;
  before: string;
  after: string;
}

/** What the learner did, newest first. */
export interface WorkDone {
  tasks: TaskDone[];
  beliefs: ChangedBelief[];
  /** A task that was finished twice counts once. */
  finished: number;
}

export function workDoneIn(digests: readonly SessionDigest[], learner: Learner): WorkDone {
  const finished = digests.filter(({ completion }) => completion && completion.basis !== "gave-up");
  const sessions = new Set(digests.map(({ id }) => id));
  return {
    tasks: digests
      .map((session) => taskDone(session, learner))
      .filter(({ completion, bugs }) => completion !== undefined || bugs.length > 0)
      .toSorted((a, b) => b.time - a.time),
    beliefs: [...learner.estimates]
      .flatMap(([id, { observations }]) =>
        changedBeliefs(observations, sessions, learner.graph.titleOf(id)),
      )
      .toSorted((a, b) => b.time - a.time),
    finished: new Set(finished.map(({ task }) => task)).size,
  };
}

function taskDone(session: SessionDigest, { graph, estimates }: Learner): TaskDone {
  const { id, title, completion, assisted, obstacles, unaidedFixes, checkpoint, findings } =
    session;
  const fixes = [
    ...obstacles.map(({ number, fix, bug, ...rest }) => ({
      ...rest,
      obstacle: number,
      change: fix?.change ?? bug,
    })),
    ...unaidedFixes.map((fix) => ({ ...fix, obstacle: undefined, question: undefined })),
  ].toSorted((a, b) => a.time - b.time);
  // Several questions may lead to one change.
  const bugs: FixedBug[] = [];
  for (const { obstacle, concept, question, change } of fixes) {
    const about = concept && graph.titleOf(concept);
    if (change && !bugs.some((bug) => isSameFix(bug.change, change)))
      bugs.push({ obstacle, about, question, change });
  }
  const isShownSince = (concept: string): boolean =>
    estimates
      .get(concept)
      ?.observations.some(
        (it) => it.kind === "demonstrated" && it.time > (findings.at(-1)?.time ?? 0),
      ) ?? false;
  const unsettled = findings.findLast(
    ({ verdict, justExplained }) => verdict !== "demonstrated" || justExplained,
  )?.concept;
  return {
    session: id,
    title,
    time: completion?.time ?? session.startedAt,
    completion: completion?.basis,
    assisted,
    bugs,
    checkpoint,
    predicted: session.predictions.filter(({ right }) => right).length,
    unsettled:
      checkpoint === "not-met" && unsettled && !isShownSince(unsettled) ? unsettled : undefined,
  };
}

/** A belief that was stated twice and corrected once changed once. */
function changedBeliefs(
  observations: Observation[],
  sessions: Set<string>,
  about: string,
): ChangedBelief[] {
  const byTime = new Map<number, ChangedBelief>();
  for (const { quote: before, correction, session } of observations) {
    if (!before || !correction?.quote || byTime.has(correction.time)) continue;
    if (!sessions.has(session) || !sessions.has(correction.session)) continue;
    byTime.set(correction.time, { about, time: correction.time, before, after: correction.quote });
  }
  return [...byTime.values()];
}
