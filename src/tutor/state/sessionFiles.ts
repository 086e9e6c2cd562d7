import type { FileIdentity } from "./events";
import { limits } from "../limits";
import type { SessionLog } from "./sessionLog";
import { normaliseText } from "../text/clip";
import { revisionKey } from "../source/revisionKey";
import { editedLine } from "../source/lineMap";

export interface Diagnostic {
  /** Counted from 1. */
  line: number;
  severity: "error" | "warning";
  message: string;
}

export interface FileState extends FileIdentity {
  text: string;
  /** Where the learner last typed, counted from 1. */
  focusLine: number;
  /** `revisions` counts the revisions that the message has outlasted. */
  diagnostics: (Diagnostic & { revisions: number })[];
}

/** The files at one moment, the task's own first. */
export interface Snapshot {
  files: FileState[];
  /** The file that was edited last. */
  focus: FileState;
  /** Equal for snapshots that differ only in layout. */
  key: string;
}

interface Live {
  text: string;
  focusLine: number;
  diagnostics: Diagnostic[];
  ages: Map<string, number>;
  revisionKey?: string;
  oversized: boolean;
}

/** What the engine may do with a session's files. Typing goes through the session. */
export type FileAccess = Pick<
  SessionFiles,
  | "identities"
  | "main"
  | "pathOf"
  | "textOf"
  | "snapshot"
  | "join"
  | "move"
  | "remove"
  | "setDiagnostics"
>;

const mostDiagnostics = 8;

/** The current text of a session's files. Only snapshots of it reach the journal. */
export class SessionFiles {
  private readonly live = new Map<string, Live>();
  private lastEdited: string | undefined;

  constructor(private readonly log: SessionLog) {}

  get identities(): readonly FileIdentity[] {
    return this.log.record.files;
  }

  get main(): FileIdentity {
    const [main] = this.identities;
    if (!main) throw new Error("A tutoring session has no file before it starts.");
    return main;
  }

  /** The first file that has grown past the limit, which stops all watching. */
  get oversized(): FileIdentity | undefined {
    return this.identities.find(({ path }) => this.liveOf(path).oversized);
  }

  pathOf(uri: string): string | undefined {
    return this.identities.find((file) => file.uri === uri)?.path;
  }

  textOf(path: string): string {
    return this.liveOf(path).text;
  }

  /** Sets a file's text without counting it as typing. */
  load(path: string, text: string, focusLine?: number): void {
    const live = this.liveOf(path);
    live.oversized = text.length > limits.file;
    live.focusLine = focusLine ?? live.focusLine;
    if (live.oversized) return;
    live.text = normaliseText(text);
    live.revisionKey = undefined;
  }

  /** Returns whether anything changed. */
  edit(path: string, text: string): boolean {
    const live = this.liveOf(path);
    const { text: before, oversized } = live;
    this.load(path, text);
    if (live.text === before) return live.oversized !== oversized;
    live.focusLine = editedLine(before, live.text);
    this.lastEdited = path;
    return true;
  }

  join(file: FileIdentity, text: string): void {
    this.log.add({ type: "file-joined", file });
    this.load(file.path, text);
  }

  move(from: string, file: FileIdentity): void {
    const live = this.liveOf(from);
    this.live.delete(from);
    this.live.set(file.path, { ...live, revisionKey: undefined });
    this.log.add({ type: "file-moved", from, file });
  }

  remove(path: string, byLearner: boolean): void {
    this.live.delete(path);
    this.log.add({ type: "file-left", path, byLearner });
  }

  setDiagnostics(path: string, diagnostics: readonly Diagnostic[]): void {
    this.liveOf(path).diagnostics = diagnostics
      .toSorted((one, other) => one.severity.localeCompare(other.severity))
      .slice(0, mostDiagnostics);
  }

  /** Called once for each revision, so that an error that outlasts several stands out. */
  ageDiagnostics(): void {
    for (const live of this.live.values()) {
      live.ages = new Map(
        live.diagnostics.map(({ message }) => [message, (live.ages.get(message) ?? 0) + 1]),
      );
    }
  }

  snapshot(): Snapshot {
    const files = this.identities.map((file) => this.stateOf(file));
    const key = this.identities.map(({ path, language }) => {
      const live = this.liveOf(path);
      return (live.revisionKey ??= revisionKey(live.text, language));
    });
    const focus = files.find(({ path }) => path === this.lastEdited) ?? this.stateOf(this.main);
    return { files, focus, key: key.join(" ") };
  }

  /** Journals whatever has changed since the last time, and returns that snapshot. */
  commit(): Snapshot {
    const snapshot = this.snapshot();
    for (const { path, text } of snapshot.files) {
      if (this.log.record.code.get(path) !== text) {
        this.log.add({ type: "revision", path, code: text });
      }
    }
    return snapshot;
  }

  private stateOf(file: FileIdentity): FileState {
    const { text, focusLine, diagnostics, ages } = this.liveOf(file.path);
    const aged = diagnostics.map((it) => ({ ...it, revisions: ages.get(it.message) ?? 0 }));
    return { ...file, text, focusLine, diagnostics: aged };
  }

  private liveOf(path: string): Live {
    let live = this.live.get(path);
    if (!live) {
      const text = this.log.record.code.get(path) ?? "";
      live = { text, focusLine: 1, diagnostics: [], ages: new Map(), oversized: false };
      this.live.set(path, live);
    }
    return live;
  }
}

/** An error counts as persistent once it has outlasted this many revisions. */
const persistence = 3;

export function persistentError(snapshot: Snapshot): (Diagnostic & { path: string }) | undefined {
  return snapshot.files
    .flatMap(({ path, diagnostics }) => diagnostics.map((it) => ({ ...it, path })))
    .find(({ severity, revisions }) => severity === "error" && revisions >= persistence);
}
