import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import { attempt } from "../attempt";
import type { EngineClient } from "../engineClient";
import { proxySettings } from "../proxy";

const inBrowser = {
  label: "Sign in with your browser",
  detail: "The usual way, on your own computer or in WSL.",
  shellArgs: ["login"],
  ifItFails: "If no browser opened, or it could not get back to Codex, sign in with a code.",
};
const withCode = {
  label: "Sign in with a code",
  detail: "For a remote machine. First allow device codes in ChatGPT's security settings.",
  shellArgs: ["login", "--device-auth"],
  ifItFails:
    "A code works only once device codes are allowed in ChatGPT's security settings, or by your workspace's admin.",
};

/** Runs Codex's own sign-in in a terminal, and tries the model again when that closes. */
export async function signIn(engine: EngineClient): Promise<Problem> {
  const codex = await engine.request("socratic/codexBinary", {});
  if (!codex) return "Codex is not installed. Install it, or choose another model.";
  // The browser's callback goes to its own computer, which WSL shares and other remotes do not.
  const isFarAway = ![undefined, "wsl"].includes(vscode.env.remoteName);
  const way = await vscode.window.showQuickPick(
    isFarAway ? [withCode, inBrowser] : [inBrowser, withCode],
    { title: "Sign in to Codex" },
  );
  if (!way) return null;
  const terminal = vscode.window.createTerminal({
    name: "Codex sign-in",
    shellPath: codex,
    shellArgs: way.shellArgs,
    env: proxySettings(),
  });
  const listener = vscode.window.onDidCloseTerminal((closed) => {
    if (closed !== terminal) return;
    listener.dispose();
    if (closed.exitStatus?.code) void offerAgain(engine, way.ifItFails);
    else void engine.act({ kind: "retry" });
  });
  terminal.show();
  return null;
}

async function offerAgain(engine: EngineClient, advice: string): Promise<void> {
  const message = `The sign-in did not finish. ${advice}`;
  if (await vscode.window.showWarningMessage(message, "Sign in again"))
    await attempt(() => signIn(engine), []);
}
