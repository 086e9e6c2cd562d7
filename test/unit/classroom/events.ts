import { ExerciseList } from "../../../src/classroom/statistics/exerciseList";
import { summarise } from "../../../src/classroom/statistics/sessionSummary";
import type { JournalEvent } from "../../../src/learning/events";

export const start = Date.UTC(2026, 2, 9, 12);

/** A journal of these events, ten seconds apart unless one has a `time`, after `started`. */
export function journal(id: string, ...events: object[]) {
  const file = { uri: "file:///work/main.py", path: "main.py", language: "python" };
  const all = [{ type: "started", session: id, file, mode: "task" }, ...events];
  return all.map((event, index) => ({ time: start + index * 10_000, ...event })) as JournalEvent[];
}

/** A class in which each learner has these journals. */
export function learners(...all: JournalEvent[][][]) {
  const exercises = new ExerciseList();
  const named = all.map((journals, index) => ({
    name: `L${index}`,
    sessions: journals.map((events) => exercises.add(summarise(events).summary)),
  }));
  exercises.settle();
  return named;
}

export const task = (text: string) => ({ type: "task", text, source: "comment" });
export const revision = (code: string, path = "main.py") => ({ type: "revision", path, code });
export const reply = (text: string) => ({ type: "asked", kind: "reply", text });
export const completed = (basis = "verified") => ({ type: "completed", basis });
export const care = (tag: string, notedForTeacher?: boolean) => ({
  type: "care",
  tag,
  notedForTeacher,
});

export const said = (question: string, more = {}) => ({
  type: "said",
  id: 1,
  call: 1,
  author: "model",
  obstacle: 1,
  question,
  ...more,
});

export const call = (more = {}) => ({
  type: "call",
  id: 1,
  purpose: "assess",
  provider: "codex",
  model: "m",
  latencyMs: 1,
  sent: "",
  ...more,
});

export const failedRun = (message: string, output = message) => ({
  type: "run",
  source: "terminal",
  exitCode: 1,
  output,
  error: { kind: "index", message, signature: message },
});

export const checked = (passed: number, more = {}) => ({
  type: "checked",
  report: {
    source: "cases",
    outcome: passed === 4 ? "passed" : "failed",
    counts: { passed, total: 4 },
    failures: [],
    output: "",
    conclusive: true,
    ...more,
  },
});

/** A judged checkpoint on loop bounds, with one answer. */
export function checkpoint(verdict: string, quote: string) {
  const misconception = { id: "end-is-included", belief: "The end is included." };
  const evidence = { concept: "loop-bounds", verdict, quote };
  return [
    {
      type: "checkpoint-began",
      level: "explain",
      judged: true,
      concepts: ["loop-bounds"],
      misconception,
      prompts: { explain: "Why?", transfer: "And if?", "closed-book": "Again?" },
      bars: { explain: "Say why.", apply: "Use it.", retain: "Keep it." },
    },
    { type: "checkpoint-answer", stage: "explain", text: quote },
    {
      type: "checkpoint-evidence",
      stage: "explain",
      evidence: [verdict === "contradicted" ? { ...evidence, misconception } : evidence],
      rejected: [],
    },
  ];
}
