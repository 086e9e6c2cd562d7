import type { CheckReport } from "./checks";
import type { Rung } from "./decision";
import type { EventOf, FileIdentity, Timed } from "./events";
import type { Allowance } from "./model";
import { noteInTrace, type TraceEntry } from "./trace";

export type Phase = "inferring" | "confirming" | "active" | "paused" | "complete" | "ended";

export type DialogueTurn =
  | { role: "learner"; text: string }
  | ({ role: "tutor"; feedback?: "helpful" | "not-now" } & EventOf<"said">);

export type TutorTurn = Extract<DialogueTurn, { role: "tutor" }>;

export interface OpenQuestion {
  turn: TutorTurn;
  /** The text that its anchor was counted in. */
  code: string;
}

/** What the events of a tutoring session add up to. It holds nothing private. */
export interface SessionRecord {
  id: string;
  mode: "task" | "explore";
  phase: Phase;
  task?: Omit<EventOf<"task">, "type">;
  proposal?: string;
  /** The task's own file comes first. */
  files: FileIdentity[];
  removedPaths: Set<string>;
  /** The last revision written for each path. */
  code: Map<string, string>;
  dialogue: DialogueTurn[];
  question?: OpenQuestion;
  obstacle: { number: number; rungs: Rung[] };
  lastSaidId: number;
  /** The learner has written something that no model has read, and so has not tagged. */
  unread: boolean;
  /** A request that has had no answer yet. */
  waiting?: EventOf<"asked">["kind"];
  run?: Timed<EventOf<"run">> & { repeats: number };
  checks?: { report: CheckReport; failures: number };
  completion?: EventOf<"completed">["basis"];
  /** The completion that the learner last took back, until checks fail again. */
  disputedCompletion?: EventOf<"completed">["basis"];
  revealed: boolean;
  assisted: boolean;
  provocations: number;
  endedBecause?: EventOf<"ended">["why"];
  trace: TraceEntry[];
  lastCallId: number;
  modelCalls: number;
  allowance?: Allowance;
}

const longestDialogue = 200;

export function emptyRecord(): SessionRecord {
  return {
    id: "",
    mode: "task",
    phase: "inferring",
    files: [],
    removedPaths: new Set(),
    code: new Map(),
    dialogue: [],
    obstacle: { number: 1, rungs: [] },
    lastSaidId: 0,
    revealed: false,
    assisted: false,
    provocations: 0,
    unread: false,
    trace: [],
    lastCallId: 0,
    modelCalls: 0,
  };
}

export function applyEvent(record: SessionRecord, event: Timed): void {
  applyToPhase(record, event);
  applyToFiles(record, event);
  applyToEvidence(record, event);
  applyToDialogue(record, event);
  noteInTrace(record.trace, event);
}

function applyToPhase(record: SessionRecord, event: Timed): void {
  switch (event.type) {
    case "started":
      record.id = event.session;
      record.mode = event.mode;
      record.phase = event.mode === "explore" ? "active" : "inferring";
      break;
    case "task-proposed":
      record.proposal = event.text ?? undefined;
      record.phase = "confirming";
      break;
    case "task":
      record.task = { text: event.text, source: event.source };
      record.mode = "task";
      if (record.phase !== "paused") record.phase = "active";
      break;
    case "paused":
      record.phase = "paused";
      break;
    case "resumed":
      record.phase = "active";
      break;
    case "completed":
      record.phase = "complete";
      record.completion = event.basis;
      record.assisted ||= event.basis === "gave-up";
      break;
    case "revealed":
    case "debriefed":
      record.revealed = true;
      break;
    case "reopened":
      record.phase = "active";
      record.assisted ||= record.revealed;
      record.revealed = false;
      record.disputedCompletion = record.completion;
      record.completion = undefined;
      break;
    case "ended":
      record.phase = "ended";
      record.endedBecause = event.why;
      break;
    default:
      return;
  }
  if (record.phase !== "active") record.waiting = undefined;
  if (record.phase === "complete" || record.phase === "ended") record.question = undefined;
}

function applyToFiles(record: SessionRecord, event: Timed): void {
  if (event.type === "started" || event.type === "file-joined") {
    record.files.push(event.file);
  } else if (event.type === "revision") {
    record.code.set(event.path, event.code);
  } else if (event.type === "file-left") {
    record.files = record.files.filter(({ path }) => path !== event.path);
    record.code.delete(event.path);
    if (event.byLearner) record.removedPaths.add(event.path);
    if (record.question?.turn.anchor?.path === event.path) record.question = undefined;
  } else if (event.type === "file-moved") {
    record.files = record.files.map((file) => (file.path === event.from ? event.file : file));
    const code = record.code.get(event.from);
    record.code.delete(event.from);
    if (code !== undefined) record.code.set(event.file.path, code);
    const turn = record.question?.turn;
    if (turn?.anchor?.path === event.from) turn.anchor = { ...turn.anchor, path: event.file.path };
  }
}

function applyToEvidence(record: SessionRecord, event: Timed): void {
  if (event.type === "run") {
    const { run: last } = record;
    const sameError = event.error && event.error.signature === last?.error?.signature;
    const sameExit = !event.error && !last?.error && event.exitCode && last?.exitCode;
    record.run = { ...event, repeats: sameError || sameExit ? (last?.repeats ?? 0) + 1 : 0 };
  } else if (event.type === "checked") {
    const failing = event.report.outcome !== "passed" && event.report.outcome !== "not-run";
    const failures = failing ? (record.checks?.failures ?? 0) + 1 : 0;
    record.checks = { report: event.report, failures };
    if (failing) record.disputedCompletion = undefined;
  } else if (event.type === "checks-off") {
    record.checks = undefined;
  } else if (event.type === "call") {
    record.lastCallId = event.id;
    if (event.provider !== "builtin") record.modelCalls += 1;
    record.allowance = event.allowance ?? record.allowance;
  }
}

function applyToDialogue(record: SessionRecord, event: Timed): void {
  if (event.type === "asked") {
    record.waiting = event.kind;
    if (event.text !== undefined) record.dialogue.push({ role: "learner", text: event.text });
    record.unread ||= event.text !== undefined;
  } else if (event.type === "decided") {
    // The built-in tutor names no state, and reads nothing.
    if (event.state) record.unread = false;
  } else if (event.type === "said") {
    const turn: TutorTurn = { role: "tutor", ...event };
    record.dialogue.push(turn);
    record.lastSaidId = event.id;
    record.waiting = undefined;
    if (event.obstacle !== record.obstacle.number) {
      record.obstacle = { number: event.obstacle, rungs: [] };
    }
    if (event.rung) record.obstacle.rungs = [...record.obstacle.rungs.slice(-11), event.rung];
    if (event.question !== undefined) {
      record.question = { turn, code: record.code.get(event.anchor?.path ?? "") ?? "" };
    }
  } else if (event.type === "care") {
    if (event.tag === "provoking") record.provocations += 1;
  } else if (event.type === "obstacle-cleared") {
    record.obstacle = { number: event.obstacle + 1, rungs: [] };
  } else if (event.type === "question-closed") {
    if (record.question?.turn.id === event.id) record.question = undefined;
  } else if (event.type === "feedback") {
    const turn = tutorTurns(record).find(({ id }) => id === event.id);
    if (turn) turn.feedback = event.value;
  }
  if (record.dialogue.length > longestDialogue) record.dialogue.shift();
}

export function tutorTurns(record: SessionRecord): TutorTurn[] {
  return record.dialogue.filter((turn) => turn.role === "tutor");
}

/** The learner's last message, while it is still the last thing said. */
export function unansweredWords(record: SessionRecord): string | undefined {
  const last = record.dialogue.at(-1);
  return last?.role === "learner" ? last.text : undefined;
}
