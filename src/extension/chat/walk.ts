import * as vscode from "vscode";
import type { Walk } from "../../protocol/chat";
import type { EngineClient } from "../engineClient";
import { linkTo, paragraph } from "./dialogue";
import { workspaceFolders } from "./folders";
import type { Spotlight } from "./spotlight";

export interface Stage {
  engine: EngineClient;
  spotlight: Spotlight;
  /** Reads words aloud, if speech is on. They must be on screen already. */
  speak: (text: string) => void;
}

const turnsKept = 60;

/** Shows the next step. Resolves to the walk with that step in it, or to nothing if there was none. */
export async function walkOn(
  { engine, spotlight, speak }: Stage,
  walk: Walk,
  stream: vscode.ChatResponseStream,
  token: vscode.CancellationToken,
): Promise<Walk | undefined> {
  stream.progress("Reading the code");
  const viewed = vscode.window.activeTextEditor?.document.uri;
  const unsaved = vscode.workspace.textDocuments
    .filter(({ isDirty, uri }) => isDirty && uri.scheme === "file")
    .map((document) => [document.uri.fsPath, document.getText()] as const);
  const params = {
    folders: workspaceFolders(),
    walk,
    viewing: viewed?.scheme === "file" ? viewed.fsPath : undefined,
    unsaved: Object.fromEntries(unsaved),
  };
  const outcome = await engine
    .request("socratic/walk", params, token)
    .catch(() => ({ problem: "The tutor's engine stopped. Try again." }));
  if (token.isCancellationRequested) return undefined;
  if ("problem" in outcome) {
    paragraph(stream, outcome.problem);
    return undefined;
  }

  const { explanation, question, cue, read } = outcome.step;
  engine.report("socratic/surface", { surface: "the chat" });
  for (const uri of read) stream.reference(vscode.Uri.parse(uri));
  linkTo(stream, cue);
  paragraph(stream, explanation);
  paragraph(stream, question);
  await spotlight.show(cue).catch(() => spotlight.clear());
  const text = `${explanation} ${question}`;
  speak(text);
  const at = { path: cue.path, start: cue.start, end: cue.end };
  return { ...walk, turns: [...walk.turns.slice(-turnsKept), { role: "tutor", text, at }] };
}
