import * as vscode from "vscode";
import { controlIn } from "../../protocol/clientHelpers";
import type { Cue, View } from "../../protocol/methods";
import type { EngineClient } from "../engineClient";
import { asPlainMarkdown, replyAndPage } from "../surfaces/safeMarkdown";
import { answerIn, type Answer } from "./answers";

/** The engine answers by its model's deadline. This only keeps the chat from waiting for ever. */
const longestWaitMs = 300_000;

export function paragraph(stream: vscode.ChatResponseStream, text: string | undefined): void {
  if (text) stream.markdown(asPlainMarkdown(text).appendMarkdown("\n\n"));
}

export function linkTo(stream: vscode.ChatResponseStream, { uri, start, end }: Cue): void {
  const lines = new vscode.Range(start - 1, 0, end - 1, 0);
  stream.anchor(new vscode.Location(vscode.Uri.parse(uri), lines));
  stream.markdown("\n\n");
}

/** Sends the learner's words to the live session, and writes its answer into the chat. */
export async function continueDialogue(
  engine: EngineClient,
  before: View,
  text: string,
  stream: vscode.ChatResponseStream,
  token: vscode.CancellationToken,
): Promise<void> {
  if (text === "") {
    const { question, status } = before;
    if (question) engine.report("socratic/surface", { surface: "the chat" });
    return paragraph(stream, question?.text ?? `${status.label}. ${status.detail}`);
  }
  const problem = await engine.act({ kind: "reply", text });
  if (problem) return paragraph(stream, problem);
  const control = controlIn(text);
  const answer = await firstAnswer(engine, () => answerIn(engine.view, before, control), token);
  if ("line" in answer) return paragraph(stream, answer.line);

  const { turn } = answer;
  const view = engine.view ?? before;
  const { question, outage } = view;
  engine.report("socratic/surface", { surface: "the chat" });
  if (turn.author === "builtin")
    paragraph(stream, `${outage ? `${outage.message} ` : ""}The built-in tutor says:`);
  stream.markdown(replyAndPage(turn, view));
  if (question?.id === turn.id && question.cue) linkTo(stream, question.cue);
  paragraph(stream, turn.question);
}

function firstAnswer(
  engine: EngineClient,
  look: () => Answer | undefined,
  token: vscode.CancellationToken,
): Promise<Answer> {
  const later = { line: "The answer will appear in the Tutor view." };
  return new Promise((resolve) => {
    const settle = (answer: Answer | undefined): void => {
      if (!answer) return;
      clearTimeout(timer);
      listeners.dispose();
      resolve(answer);
    };
    const timer = setTimeout(() => settle(later), longestWaitMs);
    const listeners = vscode.Disposable.from(
      engine.onDidChange(() => settle(look())),
      token.onCancellationRequested(() => settle(later)),
    );
    settle(look());
  });
}
