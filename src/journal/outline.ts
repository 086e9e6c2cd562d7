import type { JournalEvent, LearningEventOf } from "../learning/events";
import { hash } from "../tutor/source/hash";
import type { EventOf } from "../tutor/state/events";

/** Enough of a session to recognise its task when the learner starts on it again. */
export interface SessionOutline {
  /** The journal's name. */
  id: string;
  /** Where the task's file was last. */
  uri: string;
  mode: "task" | "explore";
  /** Each wording that the task has had, the latest last. */
  tasks: Omit<EventOf<"task">, "type">[];
  firstCode: CodePrint;
  lastCode: CodePrint;
  isComplete: boolean;
  /** The tutor spoke before the task was complete. */
  wasHelped: boolean;
  /** Absent while the session is open, and after a reload or a crash. */
  ending?: EventOf<"ended">["why"];
  /** The learner's last word on checks, if they gave one. */
  checks?: Omit<LearningEventOf<"checks-approved">, "type">;
}

/** Hashes of a text's lines, with spacing and bare brackets left out. */
export type CodePrint = string[];

const mostLines = 300;

export function printOf(code: string): CodePrint {
  const lines = code.split(/\r\n?|\n/, mostLines).map((line) => line.trim());
  return lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).map((line) => hash(line));
}

/** Undefined for a journal that does not begin with the start of a session. */
export function outlineOf(id: string, events: readonly JournalEvent[]): SessionOutline | undefined {
  const [started] = events;
  if (started?.type !== "started") return undefined;
  let { file } = started;
  let [first, last]: (string | undefined)[] = [];
  const outline: Omit<SessionOutline, "uri" | "firstCode" | "lastCode"> = {
    id,
    mode: started.mode,
    tasks: [],
    isComplete: false,
    wasHelped: false,
  };
  for (const event of events) {
    if (event.type === "file-moved" && event.from === file.path) file = event.file;
    if (event.type === "revision" && event.path === file.path) {
      first ??= event.code;
      last = event.code;
    }
    if (event.type === "task") {
      outline.mode = "task";
      outline.tasks.push({ text: event.text, source: event.source });
    }
    if (event.type === "completed" || event.type === "reopened")
      outline.isComplete = event.type === "completed";
    const isHelp = event.type === "said" && event.author !== "care" && !outline.isComplete;
    if (isHelp || event.type === "helped-earlier") outline.wasHelped = true;
    if (event.type === "ended") outline.ending = event.why;
    if (event.type === "returned") outline.ending = undefined;
    if (event.type === "checks-approved") outline.checks = { approval: event.approval };
  }
  return {
    ...outline,
    uri: file.uri,
    firstCode: printOf(first ?? ""),
    lastCode: printOf(last ?? ""),
  };
}
