import type { Rung } from "../model/decision";
import type { EventOf, FileIdentity, PlanStep, Timed } from "./events";
import type { Allowance } from "../model/model";
import { noteInTrace, type TraceEntry } from "./trace";
import { unreadAfter, type UnreadMessage } from "./unreadMessages";

export type Phase = "inferring" | "confirming" | "active" | "paused" | "complete" | "ended";

export function isWaitingForTask(phase: Phase): boolean {
  return phase === "inferring" || phase === "confirming";
}

/** `afterTask`: it was said while the task was complete. */
export type DialogueTurn = { afterTask?: boolean } & (
  | { role: "learner"; text: string }
  | ({ role: "tutor"; feedback?: "helpful" | "not-now" } & EventOf<"said">)
);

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
  /** The text that each turn's anchor was counted in, by the turn's id. */
  codeAtTurn: Map<number, string>;
  plan: PlanStep[];
  question?: OpenQuestion;
  obstacle: { number: number; rungs: Rung[] };
  lastSaidId: number;
  /** How many turns there have been. `dialogue` holds only the latest. */
  turns: number;
  /** Oldest first. No model has read them, so none has had the chance to tag them. */
  unread: UnreadMessage[];
  /** A request that has had no answer yet. */
  waiting?: EventOf<"asked">["kind"];
  wantsSmallerStep?: boolean;
  /** `repeats` counts earlier runs in a row with the same result. */
  run?: Timed<EventOf<"run">> & { repeats: number; codeChanged?: boolean };
  checks?: Omit<EventOf<"checked">, "type"> & { failures: number };
  completion?: EventOf<"completed">["basis"];
  /** The code that the last completion was for, by path. */
  completedCode: Map<string, string>;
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
    completedCode: new Map(),
    dialogue: [],
    codeAtTurn: new Map(),
    plan: [],
    obstacle: { number: 1, rungs: [] },
    lastSaidId: 0,
    revealed: false,
    assisted: false,
    provocations: 0,
    turns: 0,
    unread: [],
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
      record.completedCode = new Map(record.code);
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
      putAwayFreeAnswers(record);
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

/** What was explained freely may hold the solution, so it is not shown while the task is open. */
function putAwayFreeAnswers(record: SessionRecord): void {
  const putAway = "This answer is put away, since you went back to the task.";
  record.dialogue = record.dialogue.map(({ afterTask, ...turn }) =>
    afterTask && turn.role === "tutor" && turn.author === "model"
      ? { ...turn, reply: putAway }
      : turn,
  );
  for (const entry of record.trace) if (entry.purpose === "after-task") entry.shown &&= putAway;
}

function applyToFiles(record: SessionRecord, event: Timed): void {
  if (event.type === "started" || event.type === "file-joined") {
    record.files.push(event.file);
  } else if (event.type === "revision") {
    record.code.set(event.path, event.code);
    if (record.run) record.run.codeChanged = true;
  } else if (event.type === "file-left") {
    record.files = record.files.filter(({ path }) => path !== event.path);
    record.code.delete(event.path);
    if (event.byLearner) {
      record.removedPaths.add(event.path);
      record.completedCode.delete(event.path);
    }
    if (record.question?.turn.anchor?.path === event.path) record.question = undefined;
  } else if (event.type === "file-moved") {
    record.files = record.files.map((file) => (file.path === event.from ? event.file : file));
    for (const byPath of [record.code, record.completedCode]) {
      const code = byPath.get(event.from);
      byPath.delete(event.from);
      if (code !== undefined) byPath.set(event.file.path, code);
    }
    const turn = record.question?.turn;
    if (turn?.anchor?.path === event.from) turn.anchor = { ...turn.anchor, path: event.file.path };
  }
}

function applyToEvidence(record: SessionRecord, event: Timed): void {
  if (event.type === "run") {
    const { run: last } = record;
    const sameError = event.error && event.error.signature === last?.error?.signature;
    const sameExit = !event.error && !last?.error && event.exitCode && last?.exitCode;
    const sameOutput = event.output !== "" && event.output === last?.output;
    const same = sameError || sameExit || sameOutput;
    record.run = { ...event, repeats: same ? (last?.repeats ?? 0) + 1 : 0 };
  } else if (event.type === "checked") {
    const failing = event.report.outcome !== "passed" && event.report.outcome !== "not-run";
    const failures = failing ? (record.checks?.failures ?? 0) + 1 : 0;
    record.checks = { report: event.report, error: event.error, failures };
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
  const when = record.phase === "complete" ? { afterTask: true } : {};
  if (event.type === "asked") {
    record.waiting = event.kind;
    record.wantsSmallerStep = event.smaller;
    if (event.text !== undefined) {
      record.dialogue.push({ role: "learner", text: event.text, ...when });
      if (!event.bare) record.unread.push({ text: event.text, turn: record.turns });
      record.turns += 1;
    }
  } else if (event.type === "decided") {
    record.unread = unreadAfter(event, record.unread, record.turns);
  } else if (event.type === "said") {
    const turn: TutorTurn = { role: "tutor", ...event, ...when };
    const code = record.code.get(event.anchor?.path ?? "") ?? "";
    if (event.anchor) record.codeAtTurn.set(event.id, code);
    record.codeAtTurn.delete(event.id - longestDialogue);
    record.dialogue.push(turn);
    record.turns += 1;
    record.lastSaidId = event.id;
    record.waiting = record.wantsSmallerStep = undefined;
    if (event.obstacle !== record.obstacle.number) {
      record.obstacle = { number: event.obstacle, rungs: [] };
    }
    if (event.rung) record.obstacle.rungs = [...record.obstacle.rungs.slice(-11), event.rung];
    if (event.question !== undefined) record.question = { turn, code };
  } else if (event.type === "planned") {
    record.plan = event.steps;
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

/** A run that failed, as against one that ended well or whose end is not known. */
export function hasFailed(run: EventOf<"run"> | undefined): boolean {
  return run !== undefined && (run.error !== undefined || Boolean(run.exitCode));
}
