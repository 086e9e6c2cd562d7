import type { JournalEvent } from "../learning/events";
import { levelNames, resultNames, stageNames } from "../learning/recordMarkdown";
import type { CheckReport } from "../tutor/completion/checkReport";
import type { ErrorKind } from "../tutor/runs/errorKinds";
import type { EventOf } from "../tutor/state/events";

export type Outcome = EventOf<"completed">["basis"] | "unfinished";

/** Strongest first. */
export const outcomeNames: Record<Outcome, string> = {
  verified: "Verified by checks",
  "generated-checks": "Passed generated cases",
  judged: "Judged by the model",
  "self-declared": "Marked done by the learner",
  "gave-up": "Gave up",
  unfinished: "Unfinished",
};
export const outcomes = Object.keys(outcomeNames) as Outcome[];

export const errorNames: Record<ErrorKind, string> = {
  syntax: "Syntax errors",
  indentation: "Indentation errors",
  "unknown-name": "Unknown names",
  "unknown-member": "Unknown methods or fields",
  type: "Type errors",
  arguments: "Wrong arguments",
  "missing-return": "Missing returns",
  index: "Indexes out of range",
  key: "Missing keys",
  null: "Null or missing values",
  division: "Divisions by zero",
  value: "Invalid values",
  recursion: "Endless recursions",
  import: "Failed imports",
  assertion: "Failed assertions",
  memory: "Memory errors",
  ownership: "Ownership errors",
  unused: "Unused names",
  other: "Other errors",
};

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.round((part / whole) * 100)}%`;
}

export function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes === 0 && ms > 0) return "under 1 min";
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/** In the machine's time zone, as in "2026-03-09 14:05". */
export function localTime(time: number): string {
  const at = new Date(time);
  const two = (value: number): string => String(value).padStart(2, "0");
  const day = `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}`;
  return `${day} ${two(at.getHours())}:${two(at.getMinutes())}`;
}

const requests = {
  nudge: "Asked for a nudge",
  reply: "Replied",
  done: "Said that it was done",
  checks: "Asked for the checks",
};

function checksHeadline({ outcome, counts }: CheckReport): string {
  const result = outcome.replaceAll("-", " ");
  return `Checks: ${result}${counts ? `, ${counts.passed} of ${counts.total} passing` : ""}`;
}

/** What happened, in fixed words that quote nobody. */
export function headlineOf(event: JournalEvent): string {
  switch (event.type) {
    case "revision":
      return "Edited";
    case "run":
      if (event.error) return `Ran, with an error (${event.error.kind.replaceAll("-", " ")})`;
      return event.exitCode ? "Ran, and it failed" : "Ran";
    case "checked":
      return checksHeadline(event.report);
    case "recorded":
      return "Recorded the steps of a failing check";
    case "asked":
      return requests[event.kind];
    case "call":
      return "The tutor looked";
    case "said":
      return event.question === undefined ? "The tutor replied" : "The tutor asked";
    case "completed":
      return outcomeNames[event.basis];
    case "revealed":
      return "Saw a reference approach";
    case "care":
      return "Care tag";
    case "checkpoint-answer":
      return `Checkpoint answer: ${stageNames[event.stage]}`;
    case "checkpoint-ended":
      return `Checkpoint: ${resultNames[event.result]}${event.level ? ` (${levelNames[event.level]})` : ""}`;
    default:
      return event.type.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  }
}
