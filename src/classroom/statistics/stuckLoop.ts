import type { JournalEvent } from "../../learning/events";

export interface StuckLoop {
  kind: "error" | "checks" | "questions";
  times: number;
  /** The error's message, or the first question. */
  about?: string;
  /** Something got better afterwards. */
  escaped: boolean;
}

export const shortestLoop = 3;

/** The longest run of one error, of checks that get no better, or of questions on one obstacle. */
export function longestLoop(events: readonly JournalEvent[]): StuckLoop | undefined {
  const loops: StuckLoop[] = [];
  const open = new Map<StuckLoop["kind"], { key: string | number; loop: StuckLoop }>();
  const leave = (kind: StuckLoop["kind"]): void => {
    const left = open.get(kind);
    if (left) left.loop.escaped = true;
    open.delete(kind);
  };
  const repeat = (kind: StuckLoop["kind"], key: string | number, about?: string): void => {
    const current = open.get(kind);
    if (current?.key === key) {
      current.loop.times++;
      return;
    }
    leave(kind);
    const loop = { kind, times: 1, about, escaped: false };
    open.set(kind, { key, loop });
    loops.push(loop);
  };

  let mostPassed = 0;
  for (const event of events) {
    if (event.type === "run") {
      if (event.error) repeat("error", event.error.signature, event.error.message);
      else leave("error");
    } else if (event.type === "checked" && event.report.outcome !== "not-run") {
      mostPassed = Math.max(mostPassed, event.report.counts?.passed ?? 0);
      if (event.report.outcome === "passed") leave("checks");
      else repeat("checks", mostPassed);
    } else if (event.type === "said" && event.question !== undefined) {
      repeat("questions", event.obstacle, event.question);
    } else if (event.type === "obstacle-cleared") {
      leave("questions");
    } else if (event.type === "completed" && event.basis !== "gave-up") {
      for (const kind of open.keys()) leave(kind);
    }
  }
  return loops
    .filter(({ times }) => times >= shortestLoop)
    .toSorted((a, b) => b.times - a.times)[0];
}
