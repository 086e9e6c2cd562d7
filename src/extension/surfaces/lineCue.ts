import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";
import { Highlight, rangeOf } from "./highlight";
import { asPlainMarkdown } from "./safeMarkdown";
import { shorten } from "./shorten";

// The editor does not tell its width. About this many columns stay clear of the minimap.
const columnsInSight = 76;
const shortestCue = 12;

/** The question beside its line, the lines in focus, and the one expression that is pointed at. */
export function showLineCue(engine: EngineClient): vscode.Disposable {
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
      const line = here && editor.document.validateRange(rangeOf({ ...here, end: here.start }));
      const tab = " ".repeat(Number(editor.options.tabSize));
      const code = line ? editor.document.getText(line).replaceAll("\t", tab) : "";
      const room = Math.max(columnsInSight - code.length, shortestCue);
      const contentText = question && shorten(question.text, room);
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
