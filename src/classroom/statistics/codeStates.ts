import type { JournalEvent } from "../../learning/events";
import type { RunError } from "../../tutor/runs/errorKinds";
import { sourceTokens } from "../../tutor/source/tokens";
import type { EventOf } from "../../tutor/state/events";

/** The code between two edits, and what was found out about it. */
export interface CodeState {
  /** Of the task's file. It is empty in a hand-in without code. */
  code: string;
  language: string;
  path: string;
  /** Nothing has been edited since the session began. */
  isStarter: boolean;
  /** The learner ran it, or they or the tutor spoke up. So they had not only paused in their typing. */
  isTested: boolean;
  checked?: EventOf<"checked">;
  recorded?: EventOf<"recorded">;
  runError?: RunError;
}

/** The state that each event happened in. */
export function codeStatesOf(events: readonly JournalEvent[]): CodeState[] {
  const seen = new Set<string>();
  let state: CodeState = { code: "", language: "", path: "", isStarter: true, isTested: false };
  return events.map((event) => {
    if (event.type === "started") {
      Object.assign(state, { language: event.file.language, path: event.file.path });
    } else if (event.type === "file-moved") {
      seen.add(event.file.path);
      if (event.from === state.path) state.path = event.file.path;
    } else if (event.type === "revision") {
      const { language, path } = state;
      const code = event.path === path ? event.code : state.code;
      if (seen.has(event.path)) state = { code, language, path, isStarter: false, isTested: false };
      else state.code = code;
      seen.add(event.path);
    } else if (event.type === "checked" && event.report.outcome !== "not-run") {
      state.checked = event;
    } else if (event.type === "recorded" && event.table) {
      state.recorded = event;
    } else if (event.type === "run") {
      state.runError = event.error;
    }
    state.isTested ||= ["run", "asked", "said"].includes(event.type);
    return state;
  });
}

/** Mending a line may add a `+ 1`. More than that is the next part of the program. */
const tokensOfMend = 2;

/** Whether the learner has written on. Without the code, only their testing it says otherwise. */
export function hasGrown(before: CodeState, after: CodeState): boolean {
  if (after.code === "") return !after.isTested;
  const size = ({ code, language }: CodeState): number =>
    sourceTokens(code, language).filter(({ kind }) => kind !== "comment").length;
  const lines = ({ code }: CodeState): number => code.match(/^.*\S/gm)?.length ?? 0;
  return lines(after) > lines(before) || size(after) > size(before) + tokensOfMend;
}
