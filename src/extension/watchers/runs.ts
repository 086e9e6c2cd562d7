import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { Params } from "../../protocol/methods";
import type { Engine } from "../engine";
import { consentFor } from "../settings";
import { concernsTask } from "./runRelevance";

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

export function mayReadRuns(engine: Engine): boolean {
  return (
    engine.view?.phase === "active" && engine.view.mayReadRuns && consentFor("readRuns") === "on"
  );
}

/** With consent, reads the runs that concern the task. A run that never ends is just never sent. */
export function watchRuns(engine: Engine): vscode.Disposable {
  const concerns = (commandLine: string, cwd: vscode.Uri | undefined): boolean => {
    const files = engine.view?.files ?? [];
    const main = vscode.Uri.parse(files[0]?.uri ?? "untitled:");
    const root = vscode.workspace.getWorkspaceFolder(main)?.uri ?? vscode.Uri.joinPath(main, "..");
    const paths = files.map(({ uri }) => vscode.Uri.parse(uri).path);
    return (
      mayReadRuns(engine) &&
      concernsTask(commandLine, { files: paths, root: root.path, cwd: cwd?.path })
    );
  };
  /** A run that outlives its session says nothing about the next one. */
  const reporter = (): ((run: Params<"socratic/ran">) => void) => {
    const session = engine.view?.id;
    return (run) => {
      if (mayReadRuns(engine) && engine.view?.id === session) engine.report("socratic/ran", run);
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
        if (!concerns(`node "${programOf(session)}"`, undefined)) return undefined;
        return debugTracker(reporter());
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

/** What a debugger runs, as a source file's name. Node's debugger runs it in a child session. */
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
