import type * as vscode from "vscode";
import type { Params, Problem } from "../../protocol/methods";
import type { EngineClient } from "../engineClient";
import { secretNameFor } from "../settings";

/** Answers the Tutor view's invitation. A key goes into secret storage, under its server's name. */
export async function joinCourse(
  engine: EngineClient,
  secrets: vscode.SecretStorage,
  { id, accepted, apiKey }: Params<"socratic/join">,
): Promise<Problem> {
  const server = engine.view?.course?.invitation?.key?.server;
  const problem = await engine.request("socratic/join", { id, accepted, apiKey });
  if (!problem && server && apiKey) await secrets.store(secretNameFor(server), apiKey.trim());
  return problem;
}
