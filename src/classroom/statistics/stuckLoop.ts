import type { JournalEvent } from "../../learning/events";
import { codeStatesOf, hasGrown, type CodeState } from "./codeStates";

export interface StuckLoop {
  kind: "error" | "checks" | "questions";
  times: number;
  /** The error's message, or the first question. */
  about?: string;
  /** Something got better afterwards. */
  escaped: boolean;
}

export const shortestLoop = 3;

/** The longest run of one error, of changes that pass no more checks, or of questions on one obstacle. */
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
  let lastBuilt: CodeState | undefined;
  const states = codeStatesOf(events);
  for (const [index, event] of events.entries()) {
    const state = states[index];
    if (event.type === "run") {
      if (event.error) repeat("error", event.error.signature, event.error.message);
      else leave("error");
    } else if (event.type === "checked" && event.report.outcome !== "not-run" && state) {
      const { outcome, counts } = event.report;
      const passed = counts?.passed ?? 0;
      if (outcome === "passed" || passed > mostPassed) leave("checks");
      mostPassed = Math.max(mostPassed, passed);
      // Checks run at every pause, also on the starter and on a program that is still being written.
      const isNew = !state.isStarter && state !== lastBuilt;
      const isWhole = outcome !== "build-failed" || state.isTested;
      const isTry = isNew && isWhole && !(lastBuilt && hasGrown(lastBuilt, state));
      if (outcome !== "passed" && isTry) repeat("checks", mostPassed);
      if (isWhole) lastBuilt = state;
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
