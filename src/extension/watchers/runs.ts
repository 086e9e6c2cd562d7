import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { Params } from "../../protocol/methods";
import type { UnreadRun } from "../../protocol/webview";
import type { EngineClient } from "../engineClient";
import { consentFor } from "../settings";
import { concernsTask, debugsTask, looksLikeRun, type Whereabouts } from "./runRelevance";

/** Compilers put the first error at the top and interpreters at the bottom, so both ends are kept. */
const keptAtEachEnd = 16_000;
/** Output can trail the event that says that a command is over. */
const trailingOutputMs = 300;

class Capture {
  private head = "";
  private tail = "";

  get text(): string {
    return this.head + this.tail;
  }

  add(data: string): void {
    const room = keptAtEachEnd - this.head.length;
    this.head += data.slice(0, room);
    this.tail = (this.tail + data.slice(room)).slice(-keptAtEachEnd);
  }
}

/** Whether a run of the task's code may be read. If not, the view is told why. */
export function admitRun(engine: EngineClient): boolean {
  if (engine.view?.phase !== "active") return false;
  const objection = objectionToRuns(engine);
  engine.unreadRun.fire(objection);
  return objection === undefined;
}

export function isReadingRuns(engine: EngineClient): boolean {
  return engine.view?.phase === "active" && !objectionToRuns(engine);
}

function objectionToRuns({ view }: EngineClient): UnreadRun | undefined {
  if (!view?.mayReadRuns) return "course";
  return consentFor("readRuns") === "on" ? undefined : "no-consent";
}

function pathOf({ scheme, authority, path }: vscode.Uri): string {
  return scheme === "file" && authority ? `/${authority}${path}` : path;
}

function whereabouts({ view }: EngineClient, cwd: vscode.Uri | undefined): Whereabouts {
  const files = (view?.files ?? []).map(({ uri }) => vscode.Uri.parse(uri));
  const main = files[0] ?? vscode.Uri.parse("untitled:/");
  const root = vscode.workspace.getWorkspaceFolder(main)?.uri ?? vscode.Uri.joinPath(main, "..");
  return { files: files.map(pathOf), root: pathOf(root), cwd: cwd && pathOf(cwd) };
}

/** With consent, reads the runs that concern the task. A run that never ends is just never sent. */
export function watchRuns(engine: EngineClient): vscode.Disposable {
  const concerns = (commandLine: string, cwd: vscode.Uri | undefined): boolean => {
    if (concernsTask(commandLine, whereabouts(engine, cwd))) return admitRun(engine);
    if (isReadingRuns(engine) && looksLikeRun(commandLine)) engine.unreadRun.fire("other-command");
    return false;
  };
  /** A run that outlives its session says nothing about the next one. */
  const reporter = (): ((run: Params<"socratic/ran">) => void) => {
    const session = engine.view?.id;
    return (run) => {
      if (isReadingRuns(engine) && engine.view?.id === session) engine.report("socratic/ran", run);
    };
  };
  const endings = new WeakMap<
    vscode.TerminalShellExecution,
    (exitCode: number | undefined) => Promise<void>
  >();

  return vscode.Disposable.from(
    vscode.window.onDidStartTerminalShellExecution(({ execution }) => {
      if (!concerns(execution.commandLine.value, execution.cwd)) return;
      const [capture, report] = [new Capture(), reporter()];
      const reading = (async () => {
        for await (const data of execution.read()) capture.add(data);
      })().catch(() => undefined);
      endings.set(execution, async (exitCode) => {
        await Promise.race([reading, sleep(trailingOutputMs)]);
        report({ source: "terminal", exitCode, output: capture.text });
      });
    }),
    vscode.window.onDidEndTerminalShellExecution(
      ({ execution, exitCode }) => void endings.get(execution)?.(exitCode),
    ),

    vscode.tasks.onDidEndTaskProcess(({ execution: { task }, exitCode }) => {
      const folder =
        typeof task.scope === "object" ? task.scope : vscode.workspace.workspaceFolders?.[0];
      if (!concerns(commandLineOf(task), folder?.uri)) return;
      const report = reporter();
      // The task's terminal goes first: when it can report the run, it has the output too.
      void sleep(trailingOutputMs * 2).then(() => report({ source: "task", exitCode, output: "" }));
    }),

    vscode.debug.registerDebugAdapterTrackerFactory("*", {
      createDebugAdapterTracker(session) {
        const where = whereabouts(engine, session.workspaceFolder?.uri);
        const isRead = debugsTask(programOf(session), where) && admitRun(engine);
        return isRead ? debugTracker(reporter()) : undefined;
      },
    }),
  );
}

function commandLineOf({ execution }: vscode.Task): string {
  const shell = execution instanceof vscode.ShellExecution ? execution : undefined;
  const process = execution instanceof vscode.ProcessExecution ? execution : undefined;
  const words = [shell?.command ?? process?.process, ...(shell?.args ?? process?.args ?? [])];
  const line =
    shell?.commandLine ??
    words.map((word) => (typeof word === "object" ? word.value : word)).join(" ");
  const active = vscode.window.activeTextEditor?.document.fileName ?? "";
  return line.replace(/\$\{(?:file|relativeFile|fileBasename)\}/g, () => `"${active}"`);
}

/** What a debugger runs, as a file, a class or a module. Node's debugger runs it in a child session. */
function programOf({ configuration, parentSession }: vscode.DebugSession): string {
  const program: unknown = configuration.program ?? configuration.mainClass ?? configuration.module;
  if (typeof program === "string") return program;
  return parentSession ? programOf(parentSession) : "";
}

interface DebugMessage {
  event?: string;
  body?: { category?: string; output?: string; exitCode?: number };
}

function debugTracker(report: (run: Params<"socratic/ran">) => void): vscode.DebugAdapterTracker {
  const capture = new Capture();
  let exitCode: number | undefined;
  return {
    onDidSendMessage({ event, body }: DebugMessage): void {
      const printed = event === "output" && ["stdout", "stderr"].includes(body?.category ?? "");
      if (printed) capture.add(body?.output ?? "");
      if (event === "exited") exitCode = body?.exitCode;
    },
    onWillStopSession(): void {
      if (exitCode !== undefined || capture.text)
        report({ source: "debugger", exitCode, output: capture.text });
    },
  };
}
