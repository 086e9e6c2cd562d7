import { posix } from "node:path";
import * as vscode from "vscode";
import type { ActionKind } from "../protocol/methods";
import type { EngineClient } from "./engineClient";

const inMenus: ActionKind[] = ["nudge", "pause", "resume", "not-done", "dismiss", "done"];

/** The keys that the manifest's menus and keybindings depend on. */
export function setContextKeys(engine: EngineClient): vscode.Disposable {
  const known = new Map<string, string>();
  return engine.onDidChange(() => {
    const { view, isLive } = engine;
    const keys = {
      live: isLive,
      phase: view?.phase,
      hasQuestion: view?.question !== undefined,
      ...Object.fromEntries(inMenus.map((kind) => [`can.${kind}`, view?.actions.includes(kind)])),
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
