import * as vscode from "vscode";
import type { Engine } from "./engine";

/** The keys that the manifest's menus and keybindings depend on. */
export function setContextKeys(engine: Engine): vscode.Disposable {
  const known = new Map<string, unknown>();
  return engine.onDidChange(() => {
    const { view, isLive } = engine;
    const keys = { live: isLive, phase: view?.phase, hasQuestion: view?.question !== undefined };
    for (const [key, value] of Object.entries(keys)) {
      if (known.get(key) !== value)
        void vscode.commands.executeCommand("setContext", `socratic.${key}`, value);
      known.set(key, value);
    }
  });
}
