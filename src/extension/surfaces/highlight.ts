import * as vscode from "vscode";
import type { Cue } from "../../protocol/methods";

const colour = (id: string): vscode.ThemeColor => new vscode.ThemeColor(id);

export function rangeOf({ start, end }: Cue): vscode.Range {
  return new vscode.Range(start - 1, 0, end - 1, Number.MAX_SAFE_INTEGER);
}

/** The lines in focus, and the one expression that is pointed at, in the theme's colours. */
export class Highlight implements vscode.Disposable {
  private readonly focus = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: colour("editor.rangeHighlightBackground"),
    borderColor: colour("editorInfo.foreground"),
    borderStyle: "solid",
    borderWidth: "0 0 0 2px",
    overviewRulerColor: colour("editorOverviewRuler.infoForeground"),
    overviewRulerLane: vscode.OverviewRulerLane.Right,
  });
  private readonly point = vscode.window.createTextEditorDecorationType({
    borderColor: colour("editorInfo.foreground"),
    borderStyle: "solid",
    borderWidth: "1px",
    borderRadius: "2px",
  });

  draw(
    editor: vscode.TextEditor,
    cue: Cue | undefined,
    hoverMessage?: vscode.MarkdownString[],
  ): void {
    const range = cue && editor.document.validateRange(rangeOf(cue));
    const spot = cue?.point;
    editor.setDecorations(this.focus, range ? [{ range, hoverMessage }] : []);
    editor.setDecorations(
      this.point,
      spot ? [new vscode.Range(spot.line - 1, spot.from, spot.line - 1, spot.to)] : [],
    );
  }

  dispose(): void {
    this.focus.dispose();
    this.point.dispose();
  }
}
