import type { Evidence, Stage } from "../events";
import type { SessionDigest } from "./digest";

/** One thing that a journal says about one concept. */
export interface Observation {
  concept: string;
  kind: "solved" | "solved-with-help" | "obstacle" | Evidence["verdict"];
  /** For what a checkpoint found. */
  stage?: Stage;
  time: number;
  session: string;
  /** The digest's `task` and `title`. */
  task: string;
  title: string;
  /** The learner's own words. */
  quote?: string;
  misconception?: Evidence["misconception"];
  /** False for a repeat, and for an idea that an answer left out. Neither moves the estimate. */
  counted: boolean;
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
    .toSorted((a, b) => a.time - b.time);

  const credited = new Set<string>();
  return sighted.map((one) => ({ ...one, counted: counts(one, credited) }));
}

/** `spoiled` means that they had seen this task's reference in an earlier session. */
function sightedIn(session: SessionDigest, spoiled: boolean): Sighted[] {
  const { id, task, title, lesson, completion, assisted, obstacles, findings } = session;
  const source = { session: id, task, title };
  const sighted: Sighted[] = [];

  for (const { concept, time } of obstacles) {
    // One difficulty often comes up as several obstacles in a row.
    if (concept === undefined || sighted.some((one) => one.concept === concept)) continue;
    sighted.push({ ...source, concept, kind: "obstacle", time });
  }
  if (lesson && completion?.basis === "verified" && !assisted && !spoiled) {
    const kind = completion.helped ? "solved-with-help" : "solved";
    for (const concept of lesson.concepts) {
      sighted.push({ ...source, concept, kind, time: completion.time });
    }
  }
  for (const { verdict, ...finding } of findings) {
    if (verdict === "demonstrated" && !finding.quote) continue;
    sighted.push({ ...source, ...finding, kind: verdict });
  }
  return sighted;
}

/** A task earns credit once for its run and once a stage. A contradiction reopens its stage. */
function counts({ concept, task, stage, kind }: Sighted, credited: Set<string>): boolean {
  if (kind === "missing") return false;
  if (kind === "obstacle") return true;
  const key = `${concept}\n${stage ?? "run"}\n${task}`;
  if (kind === "contradicted") {
    credited.delete(key);
    return true;
  }
  if (credited.has(key)) return false;
  credited.add(key);
  return true;
}

export function isCredit({ kind }: Observation): boolean {
  return kind === "solved" || kind === "solved-with-help" || kind === "demonstrated";
}
