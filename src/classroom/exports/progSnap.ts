import type { JournalEvent } from "../../learning/events";
import type { CheckReport } from "../../tutor/completion/checkReport";
import { wordsSaid } from "../../tutor/dialogue/turnText";
import { compileCells } from "./compileEvents";
import type { Row } from "./rows";

export const mainColumns = [
  "EventType",
  "EventID",
  "Order",
  "SubjectID",
  "ToolInstances",
  "CodeStateID",
  "ClientTimestamp",
  "SessionID",
  "ProblemID",
  "CodeStateSection",
  "DestinationCodeStateSection",
  "EventInitiator",
  "EditType",
  "ExecutionID",
  "TestID",
  "ExecutionResult",
  "Score",
  "InterventionCategory",
  "InterventionType",
  "InterventionMessage",
  "X-Kind",
  "X-Concept",
  "X-Text",
  "ParentEventID",
  "CompileResult",
  "CompileMessageType",
  "CompileMessageData",
  "SourceLocation",
] as const;
type Cells = Partial<Record<(typeof mainColumns)[number], string | number>>;

export const datasetMetadata: Row[] = [
  ["Property", "Value"],
  ["Version", "1.0"],
  ["IsEventOrderingConsistent", "true"],
  ["EventOrderScope", "Restricted"],
  ["EventOrderScopeColumns", "SubjectID;SessionID"],
  ["CodeStateRepresentation", "Directory"],
];

export interface SessionIds {
  SubjectID: string;
  SessionID: string;
  ProblemID?: string;
  ToolInstances: string;
}

export interface CodeState {
  id: string;
  /** By names that are safe on every system. */
  files: Map<string, string>;
}

/** The rows and code states of one tutoring session, from its shareable events. */
export function progSnapOf(
  events: readonly JournalEvent[],
  ids: SessionIds,
  withCode: boolean,
): { rows: Row[]; states: CodeState[] } {
  const rows: Row[] = [];
  const states: CodeState[] = [];
  const nameOf = fileNamer();
  // Events before the first revision happened on the code that it holds.
  const first = events.find((event) => event.type === "revision");
  const files = new Map<string, string>();
  const change = (name: string, code: string): void => {
    if (!withCode || files.get(name) === code) return;
    files.set(name, code);
    states.push({ id: `${ids.SessionID}-c${states.length + 1}`, files: new Map(files) });
  };
  if (first) change(nameOf(first.path), first.code);

  const opened = new Set<string>();
  let main = { path: "", language: "" };
  for (const event of events) {
    if (event.type === "started") main = event.file;
    if (event.type === "file-moved" && event.from === main.path) main = event.file;
    const isNew = event.type === "revision" && !opened.has(event.path);
    if (event.type === "revision") {
      opened.add(event.path);
      change(nameOf(event.path), event.code);
    } else if (event.type === "file-moved") {
      const code = files.get(nameOf(event.from)) ?? "";
      files.delete(nameOf(event.from));
      opened.add(event.file.path);
      change(nameOf(event.file.path), code);
    }
    const own = isNew
      ? [{ EventType: "File.Open", CodeStateSection: nameOf(event.path) }]
      : withCompiles(compileCells(event, main, nameOf), cellsOf(event, nameOf, ids));
    for (const cells of own) {
      const EventID = `${ids.SessionID}-e${rows.length + 1}`;
      const row: Cells = {
        ...ids,
        ...cells,
        EventID,
        Order: rows.length + 1,
        CodeStateID: states.at(-1)?.id,
        ClientTimestamp: new Date(event.time).toISOString().replace("Z", "+00:00"),
        ParentEventID:
          cells.EventType === "Compile.Error" ? `${ids.SessionID}-e${rows.length}` : undefined,
        ExecutionID: cells.EventType === "Run.Test" ? EventID : undefined,
      };
      rows.push(mainColumns.map((column) => row[column]));
    }
  }
  return { rows, states };
}

/** Code that does not build is never run. */
function withCompiles(compiles: Cells[], others: Cells[]): Cells[] {
  return compiles[0]?.CompileResult === "Error" ? compiles : [...compiles, ...others];
}

function fileNamer(): (path: string) => string {
  const names = new Map<string, string>();
  return (path) => {
    const known = names.get(path);
    if (known !== undefined) return known;
    const own = path
      .replace(/[^\p{L}\p{N}_.-]/gu, "_")
      .slice(-60)
      .replace(/^[.-]|\.$|^$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/gi, "_");
    const taken = [...names.values()].some((name) => name.toLowerCase() === own.toLowerCase());
    const name = taken ? `${names.size + 1}+${own}` : own;
    names.set(path, name);
    return name;
  };
}

const testResults: Partial<Record<CheckReport["outcome"], string>> = {
  passed: "Success",
  failed: "TestFailed",
  timeout: "Timeout",
  "waiting-for-input": "Timeout",
};

function cellsOf(event: JournalEvent, nameOf: (path: string) => string, ids: SessionIds): Cells[] {
  switch (event.type) {
    case "started":
    case "returned":
      return [{ EventType: "Session.Start" }];
    case "ended":
      return [{ EventType: "Session.End" }];
    case "revision":
      return [
        { EventType: "File.Edit", EditType: "GenericEdit", CodeStateSection: nameOf(event.path) },
      ];
    case "file-moved":
      return [
        {
          EventType: "File.Rename",
          CodeStateSection: nameOf(event.from),
          DestinationCodeStateSection: nameOf(event.file.path),
        },
      ];
    case "run": {
      const { source, error, exitCode } = event;
      if (!error && exitCode === undefined) return [{ EventType: "X-Run.Unknown" }];
      return [
        {
          EventType: source === "debugger" ? "Debug.Program" : "Run.Program",
          ExecutionResult: error || exitCode ? "Error" : "Success",
          "X-Kind": error?.kind,
          "X-Text": error?.message,
        },
      ];
    }
    case "checked": {
      const { source, outcome, counts } = event.report;
      if (outcome === "not-run") return [];
      const share = counts?.total ? counts.passed / counts.total : Number(outcome === "passed");
      return [
        {
          EventType: "Run.Test",
          TestID: `${ids.ProblemID ?? ids.SessionID}-${source}`,
          ExecutionResult: testResults[outcome] ?? "Error",
          Score: Number(Math.min(1, Math.max(0, share)).toFixed(4)),
          "X-Kind": event.error?.kind,
          "X-Text": event.error?.message,
        },
      ];
    }
    case "said": {
      const message = wordsSaid(event);
      if (message === "") return [];
      return [
        {
          EventType: "Intervention",
          EventInitiator: "ToolReaction",
          InterventionCategory: event.question === undefined ? "Feedback" : "Hint",
          InterventionType: event.rung ?? (event.question === undefined ? "reply" : "question"),
          InterventionMessage: message,
          "X-Kind": event.author,
          "X-Concept": event.concept,
        },
      ];
    }
    case "revealed":
      return [{ EventType: "X-Reference.View" }];
    case "asked":
      return [{ EventType: "X-Learner.Request", "X-Kind": event.kind, "X-Text": event.text }];
    case "completed":
      return [{ EventType: "X-Task.Complete", "X-Kind": event.basis }];
    case "reopened":
      return [{ EventType: "X-Task.Reopen" }];
    case "checkpoint-answer":
      return [{ EventType: "X-Checkpoint.Answer", "X-Kind": event.stage, "X-Text": event.text }];
    case "checkpoint-evidence":
      return event.evidence.map(({ verdict, concept, quote }) => ({
        EventType: "X-Checkpoint.Evidence",
        "X-Kind": verdict,
        "X-Concept": concept,
        "X-Text": quote,
      }));
    case "checkpoint-ended":
      return [{ EventType: "X-Checkpoint.End", "X-Kind": event.result, "X-Text": event.level }];
    default:
      return [];
  }
}
