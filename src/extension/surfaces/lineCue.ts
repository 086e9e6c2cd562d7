import * as vscode from "vscode";
import type { Cue } from "../../protocol/methods";
import type { Engine } from "../engine";

const colour = (id: string): vscode.ThemeColor => new vscode.ThemeColor(id);

export function rangeOf({ start, end }: Cue): vscode.Range {
  return new vscode.Range(start - 1, 0, end - 1, Number.MAX_SAFE_INTEGER);
}

/** The question beside its line, the lines in focus, and the one expression that is pointed at. */
export function showLineCue(engine: Engine): vscode.Disposable {
  const cue = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    after: { color: colour("editorCodeLens.foreground"), fontStyle: "italic", margin: "0 0 0 2em" },
  });
  const focus = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: colour("editor.rangeHighlightBackground"),
    borderColor: colour("editorInfo.foreground"),
    borderStyle: "solid",
    borderWidth: "0 0 0 2px",
    overviewRulerColor: colour("editorOverviewRuler.infoForeground"),
    overviewRulerLane: vscode.OverviewRulerLane.Right,
  });
  const point = vscode.window.createTextEditorDecorationType({
    borderColor: colour("editorInfo.foreground"),
    borderStyle: "solid",
    borderWidth: "1px",
    borderRadius: "2px",
  });

  const update = (): void => {
    const question = engine.view?.phase === "active" ? engine.view.question : undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const here = question?.cue?.uri === editor.document.uri.toString() ? question.cue : undefined;
      const range = here && editor.document.validateRange(rangeOf(here));
      const spot = here?.point;
      editor.setDecorations(
        focus,
        range ? [{ range, hoverMessage: hover(question?.text ?? "") }] : [],
      );
      editor.setDecorations(
        point,
        spot ? [new vscode.Range(spot.line - 1, spot.from, spot.line - 1, spot.to)] : [],
      );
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
    focus,
    point,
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
