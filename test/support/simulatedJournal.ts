import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatLine } from "../../src/journal/format";
import type { Evidence, JournalEvent, Lesson, Stage } from "../../src/learning/events";
import type { EventOf } from "../../src/tutor/state/events";

export const dayMs = 24 * 3_600_000;

export const buggyCode = `def total(prices):
    for price in prices:
        result = 0
        result += price
    return result
`;
export const fixedCode = `def total(prices):
    result = 0
    for price in prices:
        result += price
    return result
`;

export interface SessionPlan {
  id: string;
  time: number;
  lesson?: Lesson;
  /** The concept of each obstacle. */
  obstacles?: string[];
  basis?: EventOf<"completed">["basis"];
  findings?: (Evidence & { stage: Stage })[];
  judged?: boolean;
  /** Quiet looks, each with its revision and its packet, which give a journal its real size. */
  calls?: number;
}

/** The events of a made-up tutoring session, a second apart. */
export function simulatedJournal(plan: SessionPlan): JournalEvent[] {
  const { id, lesson, obstacles = [], basis, findings = [], judged = true, calls = 0 } = plan;
  const path = "total.py";
  const file = { uri: `file:///${id}/${path}`, path, language: "python" };
  const events: object[] = [
    { type: "started", session: id, file, mode: "task" },
    { type: "task", text: `Task ${lesson?.id ?? id}`, source: "comment" },
    ...(lesson ? [{ type: "lesson", lesson }] : []),
    ...Array.from({ length: calls }, (_, call) => quietLook(call + 1, path)).flat(),
    { type: "revision", path, code: buggyCode },
    ...obstacles.map((concept, index) => ({
      type: "said",
      id: index + 1,
      call: calls,
      author: "model",
      question: "What is `result` at the start of the second pass?",
      anchor: { path, start: 3, end: 3 },
      rung: "trace",
      concept,
      obstacle: index + 1,
    })),
    { type: "revision", path, code: fixedCode },
    ...(basis ? [{ type: "completed", basis }] : []),
    ...(findings.length > 0 ? checkpoint(findings, judged) : []),
  ];
  return events.map((event, at) => ({ ...event, time: plan.time + at * 1000 }) as JournalEvent);
}

export function writeJournal(folder: string, id: string, events: JournalEvent[]): number {
  const text = events.map(formatLine).join("");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${id}.jsonl`), text);
  return text.length;
}

function quietLook(id: number, path: string): object[] {
  const code = `${buggyCode.repeat(7)}print(total([${id}]))\n`;
  const diff = `@@ -36 +36 @@\n-print(total([${id - 1}]))\n+print(total([${id}]))`;
  const sent = JSON.stringify({ code, previous: code, diff, rest: "Earlier words. ".repeat(100) });
  const who = { provider: "codex", model: "simulated", latencyMs: 2000 };
  return [
    { type: "revision", path, code },
    ...(id % 4 === 0 ? [{ type: "run", source: "terminal", exitCode: 0, output: `${id}\n` }] : []),
    { type: "call", id, purpose: "assess", trigger: "revision", ...who, sent, diff },
    { type: "decided", call: id, action: "silent", state: "progressing" },
  ];
}

function checkpoint(findings: NonNullable<SessionPlan["findings"]>, judged: boolean): object[] {
  const stages = [...new Set(findings.map(({ stage }) => stage))];
  return [
    {
      type: "checkpoint-began",
      level: "apply",
      judged,
      concepts: [...new Set(findings.map(({ concept }) => concept))],
      misconception: { belief: "It makes no difference." },
      prompts: { explain: "Why not?", transfer: "And here?", "closed-book": "Once more?" },
      bars: { explain: "Say why.", apply: "Use it.", retain: "Restate it." },
    },
    ...stages.flatMap((stage) => {
      const evidence = findings
        .filter((finding) => finding.stage === stage)
        .map(({ stage: _stage, ...rest }) => rest);
      return [
        { type: "checkpoint-answer", stage, text: evidence.map(({ quote }) => quote).join(" ") },
        { type: "checkpoint-evidence", stage, evidence, rejected: [] },
      ];
    }),
  ];
}
