import * as vscode from "vscode";
import type { Walk } from "../../protocol/chat";
import { bookIsClosed } from "./answers";
import { continueDialogue, paragraph } from "./dialogue";
import { walkOn, type Stage } from "./walk";

/** A walk lives in its chat's history, so each chat has its own and a reload loses none. */
interface WalkResult extends vscode.ChatResult {
  /** `session` is the tutoring session that there was at the time, if any. */
  metadata?: { walk?: Walk; session?: string };
}

const endWalk = "End the walk";
const endsWalk = /^(?:(?:end|stop) (?:the |this )?walk|let'?s stop(?: here)?)[.!]?$/i;

/** `request.model` is never used: code goes only to the model that was chosen for the tutor. */
export function registerChat(stage: Stage, extensionUri: vscode.Uri): vscode.Disposable {
  const participant = vscode.chat.createChatParticipant("socratic.chat", async (...args) => ({
    metadata: {
      walk: (await respond(stage, ...args)) ?? undefined,
      session: stage.engine.view?.id,
    },
  }));
  participant.iconPath = vscode.Uri.joinPath(extensionUri, "media", "icon.png");
  participant.followupProvider = {
    provideFollowups: ({ metadata }: WalkResult) =>
      metadata?.walk ? [{ prompt: endWalk, command: "" }] : [],
  };
  return vscode.Disposable.from(participant);
}

/** Resolves to the walk that the next message continues, if any. */
async function respond(
  stage: Stage,
  request: vscode.ChatRequest,
  { history }: vscode.ChatContext,
  stream: vscode.ChatResponseStream,
  token: vscode.CancellationToken,
): Promise<Walk | void> {
  const { engine, spotlight } = stage;
  const { view } = engine;
  const text = request.prompt.trim();
  if (view?.closedBook) return paragraph(stream, bookIsClosed);
  if (request.command === "walk") return walkOn(stage, { goal: text, turns: [] }, stream, token);

  // Beside a session, a walk goes on only if it was asked for after the task was complete.
  const last = lastResultIn(history);
  const mayWalk = !engine.isLive || (view?.phase === "complete" && last?.session === view.id);
  const walk = mayWalk ? last?.walk : undefined;
  if (walk && endsWalk.test(text)) {
    spotlight.clear();
    return paragraph(stream, "The walk has ended.");
  }
  if (walk) {
    const turns = [...walk.turns, { role: "learner" as const, text: text || "Go on." }];
    // After a failure the walk stays where it was, and the learner can answer again.
    return (await walkOn(stage, { ...walk, turns }, stream, token)) ?? walk;
  }
  if (view && engine.isLive) return continueDialogue(engine, view, text, stream, token);
  paragraph(
    stream,
    "There is no tutoring session. Open your file and start one, or send `/walk` to be shown around this project.",
  );
  stream.button({ command: "socratic.start", title: "Start Socratic session" });
}

/** A response that was cancelled has no metadata, and leaves the walk as it was. */
function lastResultIn(history: vscode.ChatContext["history"]): WalkResult["metadata"] {
  const results = history.flatMap((turn) => ("result" in turn ? [turn.result as WalkResult] : []));
  return results.findLast(({ metadata }) => metadata)?.metadata;
}
