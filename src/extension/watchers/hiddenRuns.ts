import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { RunsOffer } from "../../protocol/webview";
import { thisPlatform } from "../../system/platform";
import type { EngineClient } from "../engineClient";
import { isReadingRuns } from "./runs";

/** A shell takes a moment to load its integration. */
const integrationMs = 5_000;
const codeRunner = "formulahendry.code-runner";
const inTerminal = "code-runner.runInTerminal";
const integration = "terminal.integrated.shellIntegration.enabled";
/** VS Code also names these as a terminal's shell while they run. */
const interpreters = new Set(["python", "node", "julia"]);

/**
 * Notices when the learner has agreed to have runs read, yet they cannot be, and offers a way that
 * works. An offer that was taken is not made again in this window; one that was declined, never.
 */
export class HiddenRuns implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly answered = new Set<RunsOffer>();
  private readonly taskNames = new Set<string>();
  /** Terminals that have been typed in, and have had time to load their integration. */
  private readonly used = new WeakSet<vscode.Terminal>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly engine: EngineClient,
    private readonly memory: vscode.Memento,
  ) {
    const update = (): void => this.changed.fire();
    this.listeners = vscode.Disposable.from(
      this.changed,
      vscode.tasks.onDidStartTask(({ execution }) => this.taskNames.add(execution.task.name)),
      vscode.window.onDidChangeTerminalState((terminal) => this.noteUse(terminal)),
      vscode.window.onDidChangeActiveTerminal(update),
      vscode.window.onDidChangeTerminalShellIntegration(update),
      vscode.workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration(inTerminal) && update(),
      ),
    );
  }

  offer(): RunsOffer | undefined {
    if (!isReadingRuns(this.engine)) return undefined;
    const settings = vscode.workspace.getConfiguration();
    const offers: RunsOffer[] = [];
    if (vscode.extensions.getExtension(codeRunner) && !settings.get(inTerminal))
      offers.push("code-runner");
    if (this.isUnreadable(vscode.window.activeTerminal))
      offers.push(settings.get(integration) ? "other-terminal" : "shell-integration");
    return offers.find((it) => !this.answered.has(it) && !this.memory.get(`declined ${it}`));
  }

  async answer(offer: RunsOffer, accepted: boolean): Promise<void> {
    this.answered.add(offer);
    this.changed.fire();
    if (!accepted) return this.memory.update(`declined ${offer}`, true);
    if (offer === "code-runner") return switchOn(inTerminal);
    if (offer === "shell-integration") await switchOn(integration);
    vscode.window.createTerminal(thisPlatform().readableShell).show();
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async noteUse(terminal: vscode.Terminal): Promise<void> {
    if (!terminal.state.isInteractedWith) return;
    await sleep(integrationMs, undefined, { ref: false });
    this.used.add(terminal);
    if (!terminal.shellIntegration) this.changed.fire();
  }

  private isUnreadable(terminal: vscode.Terminal | undefined): boolean {
    if (!terminal || !this.used.has(terminal) || terminal.shellIntegration) return false;
    // A task's terminal, or an extension's, has no shell of the learner's.
    const isTask = [...this.taskNames].some((name) => terminal.name.includes(name));
    return (
      !isTask &&
      !("pty" in terminal.creationOptions) &&
      !interpreters.has(terminal.state.shell ?? "")
    );
  }
}

/** In the workspace's settings, if that is where it was switched off. */
async function switchOn(setting: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  await settings.update(setting, true, settings.inspect(setting)?.workspaceValue === undefined);
}
