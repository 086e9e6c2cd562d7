import { pauseMs } from "../limits";
import type { Preferences } from "../preferences";

/** What the code looks like at a pause in typing. */
export interface Revision {
  /** Equal for texts that differ only in layout. */
  key: string;
  midStatement: boolean;
  /** An error has outlasted several revisions. */
  persistentError: string | undefined;
  /** The lines of the open question have been reworked. */
  answersQuestion: boolean;
}

/** How long revisions may gather, from the first that the model has not seen. */
const gatherMs = { sooner: 6_000, usual: 20_000, later: 60_000 };
/** A stop partway through a statement is usually thought, so it must last longer to count. */
const midStatementPauseMs = 10_000;
const rememberedStates = 500;

/** Decides when the model looks at revisions. It has no say in what the model may answer. */
export class Pacer {
  private firstUnseenAt: number | undefined;
  private lastEditAt = -Infinity;
  private wish: keyof typeof gatherMs = "usual";
  private readonly visited = new Set<string>();
  private readonly assessed = new Set<string>();
  private current = "";
  private lastSeen = "";
  private returnsInARow = 0;
  private knownError: string | undefined;

  /** The code that a session opens on is not a revision. */
  begin(startingKey: string): void {
    this.current = this.lastSeen = startingKey;
    this.visited.add(startingKey);
    this.assessed.add(startingKey);
  }

  get typingStopsAt(): number {
    return this.lastEditAt + pauseMs;
  }

  /** Work was undone and then redone. */
  get circling(): boolean {
    return this.returnsInARow >= 2;
  }

  edited(now: number): void {
    this.lastEditAt = now;
    this.firstUnseenAt ??= now;
  }

  /** Notes the code at a pause, and returns whether it is a revision. */
  settle(key: string): boolean {
    if (key === this.current) return false;
    this.returnsInARow = this.visited.has(key) ? this.returnsInARow + 1 : 0;
    remember(this.visited, key);
    this.current = key;
    return true;
  }

  /** When to look at this revision. Undefined when there is nothing new to see. */
  dueAt(revision: Revision, attention: Preferences["attention"]): number | undefined {
    const seen =
      attention === "attentive" ? revision.key === this.lastSeen : this.hasAssessed(revision.key);
    if (seen || attention === "reply-only") this.firstUnseenAt = undefined;
    if (this.firstUnseenAt === undefined) return undefined;
    if (attention === "attentive") return this.typingStopsAt;

    const newError = revision.persistentError && revision.persistentError !== this.knownError;
    const urgent = this.circling || revision.answersQuestion || newError;
    const gathered = this.firstUnseenAt + (urgent ? 0 : gatherMs[this.wish]);
    const paused = this.lastEditAt + (revision.midStatement ? midStatementPauseMs : pauseMs);
    return Math.max(gathered, paused);
  }

  hasAssessed(key: string, evidence = ""): boolean {
    return this.assessed.has(this.stateOf(key) + evidence);
  }

  /** Returns the way to note that the look was carried through, with the model's wish for the next. */
  startLook(revision: Revision, evidence: string): (wish: "sooner" | "later" | null) => void {
    const state = this.stateOf(revision.key);
    this.firstUnseenAt = undefined;
    return (wish) => {
      for (const seen of [revision.key, state, state + evidence]) remember(this.assessed, seen);
      this.lastSeen = revision.key;
      this.knownError = revision.persistentError;
      this.wish = wish ?? "usual";
    };
  }

  /** Revisions made during a pause, or seen only by a cancelled call, still deserve their look. */
  reconsider(now: number): void {
    this.firstUnseenAt ??= now;
  }

  /** Another task or another model may judge the same code differently. */
  forgetAssessments(): void {
    this.assessed.clear();
    this.assessed.add(this.lastSeen);
  }

  private stateOf(key: string): string {
    return this.circling ? `${key} again` : key;
  }
}

function remember(states: Set<string>, state: string): void {
  states.add(state);
  const [oldest] = states;
  if (states.size > rememberedStates && oldest !== undefined) states.delete(oldest);
}
