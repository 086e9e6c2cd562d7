import * as vscode from "vscode";

/** The line that the stepper is at, in the learner's own file. The caret stays where it is. */
export class StepLine implements vscode.Disposable {
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.stackFrameHighlightBackground"),
    borderColor: new vscode.ThemeColor("contrastActiveBorder"),
    borderStyle: "dashed",
    borderWidth: "1px 0",
    overviewRulerColor: new vscode.ThemeColor("editorOverviewRuler.rangeHighlightForeground"),
  });

  /** With no line, it is taken away. */
  draw(uri: string | undefined, line: number | undefined, scroll: boolean): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const isHere = line !== undefined && editor.document.uri.toString() === uri;
      const range = isHere && new vscode.Range(line - 1, 0, line - 1, 0);
      editor.setDecorations(this.decoration, range ? [range] : []);
      if (range && scroll)
        editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  dispose(): void {
    this.decoration.dispose();
  }
}
