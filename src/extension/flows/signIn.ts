import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import type { Engine } from "../engine";

/** Runs Codex's own sign-in in a terminal, and tries the model again when that closes. */
export async function signIn(engine: Engine): Promise<Problem> {
  const codex = await engine.request("socratic/codexBinary", {});
  if (!codex) return "Codex is not installed. Install it, or choose another model.";
  // The browser's callback cannot reach a remote machine, so there a device code is used.
  const shellArgs = vscode.env.remoteName ? ["login", "--device-auth"] : ["login"];
  const terminal = vscode.window.createTerminal({
    name: "Codex sign-in",
    shellPath: codex,
    shellArgs,
  });
  const listener = vscode.window.onDidCloseTerminal((closed) => {
    if (closed !== terminal) return;
    listener.dispose();
    void engine.act({ kind: "retry" });
  });
  terminal.show();
  return null;
}
