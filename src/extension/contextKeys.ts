import { posix } from "node:path";
import * as vscode from "vscode";
import type { Engine } from "./engine";

/** The keys that the manifest's menus and keybindings depend on. */
export function setContextKeys(engine: Engine): vscode.Disposable {
  const known = new Map<string, string>();
  return engine.onDidChange(() => {
    const { view, isLive } = engine;
    const keys = {
      live: isLive,
      phase: view?.phase,
      hasQuestion: view?.question !== undefined,
      // The editor's title offers to start on every file but the one that is being worked on.
      workingOn:
        isLive && view?.phase !== "complete" ? [posix.basename(view?.files[0]?.path ?? "")] : [],
    };
    for (const [key, value] of Object.entries(keys)) {
      if (known.get(key) !== JSON.stringify(value))
        void vscode.commands.executeCommand("setContext", `socratic.${key}`, value);
      known.set(key, JSON.stringify(value));
    }
  });
}
