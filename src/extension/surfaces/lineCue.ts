import * as vscode from "vscode";
import type { Engine } from "../engine";
import { Highlight, rangeOf } from "./highlight";

/** The question beside its line, the lines in focus, and the one expression that is pointed at. */
export function showLineCue(engine: Engine): vscode.Disposable {
  const cue = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    after: {
      color: new vscode.ThemeColor("editorCodeLens.foreground"),
      fontStyle: "italic",
      margin: "0 0 0 2em",
    },
  });
  const highlight = new Highlight();

  const update = (): void => {
    const question = engine.view?.phase === "active" ? engine.view.question : undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const here = question?.cue?.uri === editor.document.uri.toString() ? question.cue : undefined;
      highlight.draw(editor, here, question && hover(question.text));
      const contentText = question?.text.replaceAll("`", "").replace(/\s+/g, " ");
      const line = here && editor.document.validateRange(rangeOf({ ...here, end: here.start }));
      editor.setDecorations(
        cue,
        line ? [{ range: line, renderOptions: { after: { contentText } } }] : [],
      );
    }
  };
  return vscode.Disposable.from(
    cue,
    highlight,
    engine.onDidChange(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
  );
}

/** The model's words and our command links are kept in separate strings: only ours are trusted. */
function hover(question: string): vscode.MarkdownString[] {
  const links = new vscode.MarkdownString(
    "[Reply here](command:socratic.replyInline) · [Dismiss](command:socratic.dismiss)",
  );
  links.isTrusted = { enabledCommands: ["socratic.replyInline", "socratic.dismiss"] };
  return [asPlainMarkdown(question), links];
}

/** Code spans are kept; everything else is escaped, so that nothing can become a link or an image. */
export function asPlainMarkdown(text: string): vscode.MarkdownString {
  const parts = text.replace(/\s+/g, " ").split(/(`[^`]+`)/);
  const escaped = parts.map((part, index) =>
    index % 2 ? part : part.replace(/[!-/:-@[-`{-~]/g, "\\$&"),
  );
  return new vscode.MarkdownString(escaped.join(""));
}
