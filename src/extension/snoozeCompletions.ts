import * as vscode from "vscode";
import type { EngineClient } from "./engineClient";
import { consentFor } from "./settings";

/** Short and renewed, so that suggestions come back by themselves after a crash. */
const snoozeMinutes = 5;
/** After `cancelSnooze` alone, typing on brings no suggestion back. A fresh snooze resets the editor. */
const overAtOnce = 0.001;
const renewMs = 4 * 60_000;

/** While a task is being tutored, and if the learner agreed, keeps AI inline suggestions quiet. */
export function snoozeCompletions(engine: EngineClient): vscode.Disposable {
  let renewal: NodeJS.Timeout | undefined;
  const run = (command: string, ...args: number[]): void =>
    void vscode.commands
      .executeCommand(`editor.action.inlineSuggest.${command}`, ...args)
      .then(undefined, () => undefined);

  const set = (wanted: boolean): void => {
    if (wanted === (renewal !== undefined)) return;
    clearInterval(renewal);
    renewal = wanted ? setInterval(() => run("snooze", snoozeMinutes), renewMs) : undefined;
    if (!wanted) run("cancelSnooze");
    run("snooze", wanted ? snoozeMinutes : overAtOnce);
  };
  return vscode.Disposable.from(
    engine.onDidChange(() =>
      set(engine.view?.phase === "active" && consentFor("snoozeCompletions") === "on"),
    ),
    { dispose: () => set(false) },
  );
}
