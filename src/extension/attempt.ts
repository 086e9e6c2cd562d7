import * as vscode from "vscode";
import type { Problem } from "../protocol/methods";

export type Step = (...args: unknown[]) => Problem | void | PromiseLike<Problem | void>;

/** Notifications turn `[text](address)` into a link, and names in a message come from outside. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}

/** A command is the learner's own act, so what stopped it is said at once. */
export async function attempt(step: Step, args: unknown[]): Promise<void> {
  const problem = await Promise.resolve()
    .then(() => step(...args))
    .catch((error: Error) => error.message);
  if (problem) void vscode.window.showWarningMessage(withoutLinks(problem));
}

export function registerCommand(name: string, step: Step): vscode.Disposable {
  return vscode.commands.registerCommand(`socratic.${name}`, (...args: unknown[]) =>
    attempt(step, args),
  );
}
