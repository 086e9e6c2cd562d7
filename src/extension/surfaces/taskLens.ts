import * as vscode from "vscode";
import { courseAssigning, courseFilePattern } from "../assignedFiles";
import type { EngineClient } from "../engineClient";
import { tutorableSchemes } from "../sessions";

/** A quick look only, since no engine runs yet. The engine reads the comment properly. */
const markerInComment =
  /(?:^[^\w"'`\n]{0,80}|^\s{0,80}(?:rem |' ?|" |r?"""|r?''')|[#/;%*-])[ \t]{0,80}@socratic-task(?![\w-])/i;
const longestFile = 1_000_000;
const mostLenses = 50;

export function showTaskLens(engine: EngineClient): vscode.Disposable {
  const changes = new vscode.EventEmitter<void>();
  const isBusyOn = (uri: vscode.Uri): boolean =>
    engine.isTutored(uri) && engine.view?.phase !== "complete";
  let lastState = "";

  const provideCodeLenses = async (document: vscode.TextDocument): Promise<vscode.CodeLens[]> => {
    const text = document.getText();
    if (text.length > longestFile) return [];
    const marked = /@socratic-task/i.test(text)
      ? text.split("\n").flatMap((line, index) => (markerInComment.test(line) ? [index] : []))
      : [];
    const course = marked.length === 0 ? await courseAssigning(engine, document.uri) : undefined;
    const lines = course ? [0] : marked;
    // The lens stays during a session, so that the code below it does not jump.
    const showsView = isBusyOn(document.uri) && lines.length === 1;
    return lines.slice(0, mostLenses).map((line) => {
      const command = showsView
        ? { title: "Open the Tutor view", command: "socratic.reply" }
        : {
            title: course ? `Start Socratic session: set by ${course}` : "Start Socratic session",
            command: "socratic.start",
            arguments: [document.uri, line + 1],
          };
      return new vscode.CodeLens(new vscode.Range(line, 0, line, 0), command);
    });
  };

  const courseFiles = vscode.workspace.createFileSystemWatcher(courseFilePattern);

  return vscode.Disposable.from(
    changes,
    courseFiles,
    courseFiles.onDidCreate(() => changes.fire()),
    courseFiles.onDidChange(() => changes.fire()),
    engine.onDidChange(() => {
      const state = JSON.stringify([engine.view?.files, engine.isLive, engine.view?.completion]);
      if (state !== lastState) changes.fire();
      lastState = state;
    }),
    vscode.languages.registerCodeLensProvider(
      tutorableSchemes.map((scheme) => ({ scheme })),
      { provideCodeLenses, onDidChangeCodeLenses: changes.event },
    ),
  );
}
