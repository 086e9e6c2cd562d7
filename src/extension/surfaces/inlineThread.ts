import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import type { Problem, View } from "../../protocol/methods";
import { speakerOf } from "../../protocol/wording";
import type { EngineClient } from "../engineClient";
import { rangeOf } from "./highlight";
import { asPlainMarkdown, asTyped, replyAndPage } from "./safeMarkdown";

/** VS Code sends a new thread to its window after 100 ms, and never says when it is drawn. */
const drawingMs = 400;

/** The dialogue as a comment thread on the question's line. It opens only when the learner asks. */
export class InlineThread implements vscode.Disposable {
  private controller: vscode.CommentController | undefined;
  private open:
    { thread: vscode.CommentThread; session: string; firstTurn: number; shown: string } | undefined;
  private readonly listener: vscode.Disposable;

  constructor(private readonly engine: EngineClient) {
    this.listener = engine.onDidChange(() => this.update());
  }

  async show(): Promise<Problem> {
    const { view } = this.engine;
    const cue = view?.question?.cue;
    if (!view?.question || !cue)
      return "No question is on a line now. You can write to the tutor in its view.";
    this.close();
    const uri = vscode.Uri.parse(cue.uri);
    const editor = await vscode.window.showTextDocument(uri);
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
    await delay(drawingMs);
    if (this.open?.thread === thread && thread.range) await focusReplyBox(editor, thread.range);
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
    open.thread.comments = turns.map((turn) => commentFor(turn, view));
  }
}

/** The API cannot focus a thread. These commands can, while the caret is on the thread's line. */
async function focusReplyBox(editor: vscode.TextEditor, { end }: vscode.Range): Promise<void> {
  if (vscode.window.activeTextEditor !== editor) return;
  const { selections } = editor;
  editor.selection = new vscode.Selection(end.line, 0, end.line, 0);
  await vscode.commands.executeCommand("workbench.action.focusCommentOnCurrentLine");
  await vscode.commands.executeCommand("widgetNavigation.focusNext");
  editor.selections = selections;
}

function commentFor(turn: View["dialogue"][number], view: View): vscode.Comment {
  const body =
    turn.role === "learner"
      ? asTyped(turn.text)
      : replyAndPage(turn, view).appendMarkdown(asPlainMarkdown(turn.question ?? "").value);
  return { author: { name: speakerOf(turn) }, body, mode: vscode.CommentMode.Preview };
}
