import * as vscode from "vscode";
import { wordsOfTurn } from "../../protocol/light";
import type { Problem, View } from "../../protocol/methods";
import type { Engine } from "../engine";
import { rangeOf } from "./highlight";
import { asPlainMarkdown } from "./lineCue";

/** The dialogue as a comment thread on the question's line. It opens only when the learner asks. */
export class InlineThread implements vscode.Disposable {
  private controller: vscode.CommentController | undefined;
  private open:
    { thread: vscode.CommentThread; session: string; firstTurn: number; shown: string } | undefined;
  private readonly listener: vscode.Disposable;

  constructor(private readonly engine: Engine) {
    this.listener = engine.onDidChange(() => this.update());
  }

  async show(): Promise<Problem> {
    const { view } = this.engine;
    const cue = view?.question?.cue;
    if (!view?.question || !cue)
      return "No question is on a line now. You can write to the tutor in its view.";
    this.close();
    const uri = vscode.Uri.parse(cue.uri);
    await vscode.window.showTextDocument(uri);
    this.controller ??= vscode.comments.createCommentController("socratic", "Socratic Tutor");
    this.controller.options = {
      prompt: "Answer, or ask something",
      placeHolder: "Answer, or ask something",
    };
    const thread = this.controller.createCommentThread(uri, rangeOf(cue), []);
    thread.label = "Socratic Tutor";
    thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
    this.open = { thread, session: view.id, firstTurn: view.question.id, shown: "" };
    this.update();
    return null;
  }

  close(): void {
    this.open?.thread.dispose();
    this.open = undefined;
  }

  dispose(): void {
    this.close();
    this.listener.dispose();
    this.controller?.dispose();
  }

  private update(): void {
    const { open } = this;
    const { view } = this.engine;
    if (!open) return;
    const uri = open.thread.uri.toString();
    const cue = view?.question?.cue;
    const present = view?.files.some((file) => file.uri === uri) && (cue?.uri ?? uri) === uri;
    if (view?.id !== open.session || view.phase !== "active" || !present) return this.close();

    // A thread's range does not follow edits by itself.
    if (cue && cue.end - 1 !== open.thread.range?.end.line) open.thread.range = rangeOf(cue);
    const first = view.dialogue.findIndex(
      (turn) => turn.role === "tutor" && turn.id === open.firstTurn,
    );
    const turns = view.dialogue.slice(Math.max(0, first));
    if (JSON.stringify(turns) === open.shown) return;
    open.shown = JSON.stringify(turns);
    open.thread.comments = turns.map(commentFor);
  }
}

function commentFor(turn: View["dialogue"][number]): vscode.Comment {
  const tutor = turn.role === "tutor" && turn.author === "builtin" ? "Built-in tutor" : "Tutor";
  return {
    author: { name: turn.role === "learner" ? "You" : tutor },
    body: asPlainMarkdown(wordsOfTurn(turn)),
    mode: vscode.CommentMode.Preview,
  };
}
