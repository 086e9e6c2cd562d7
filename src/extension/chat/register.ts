import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";
import { registerChat } from "./chat";
import { Speech } from "../speech/speech";
import { Spotlight } from "./spotlight";
import { registerTools } from "./tools";

/** The chat participant, the agents' tools and speech. Nothing starts until one is used. */
export function registerChatAndSpeech(
  engine: EngineClient,
  context: vscode.ExtensionContext,
): vscode.Disposable {
  const spotlight = new Spotlight(engine);
  const speech = new Speech(engine);
  const speak = (text: string): void => speech.speak(text);
  return vscode.Disposable.from(
    spotlight,
    speech,
    registerChat({ engine, spotlight, speak }, context.extensionUri),
    registerTools(engine, spotlight),
  );
}
