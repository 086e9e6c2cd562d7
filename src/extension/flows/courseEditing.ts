import { basename } from "node:path";
import pDebounce from "p-debounce";
import * as vscode from "vscode";
import { courseFilePattern } from "../assignedFiles";
import type { EngineClient } from "../engineClient";

const courseFiles = { scheme: "file", pattern: courseFilePattern };
/** Wider, so that the engine can say when one is misnamed. */
const lookAlikes = { scheme: "file", pattern: "**/[sS]ocratic?[cC]ourse*" };
const pauseMs = 400;

function isCourseFile(document: vscode.TextDocument): boolean {
  return vscode.languages.match(lookAlikes, document) > 0;
}

/** Mistakes and completion in an open course file. Until one is opened, the engine is not started. */
export function supportCourseEditing(engine: EngineClient): vscode.Disposable {
  const diagnostics = vscode.languages.createDiagnosticCollection("socratic.course");

  const check = async (document: vscode.TextDocument): Promise<void> => {
    const { version } = document;
    const mistakes = await engine.request("socratic/courseMistakes", {
      text: document.getText(),
      folder: vscode.Uri.joinPath(document.uri, "..").fsPath,
      name: basename(document.uri.fsPath),
    });
    if (document.isClosed || document.version !== version) return;
    const found = mistakes.map(({ line = 1, message }) => {
      const { range, firstNonWhitespaceCharacterIndex: character } = document.lineAt(
        Math.min(line, document.lineCount) - 1,
      );
      const words = range.with(range.start.with({ character }));
      return Object.assign(new vscode.Diagnostic(words, message), { source: "Socratic Tutor" });
    });
    diagnostics.set(document.uri, found);
  };
  const checkAllSoon = pDebounce(
    () => Promise.allSettled(vscode.workspace.textDocuments.filter(isCourseFile).map(check)),
    pauseMs,
  );
  const notice = (document: vscode.TextDocument): void => {
    if (isCourseFile(document)) void checkAllSoon();
  };
  vscode.workspace.textDocuments.forEach(notice);

  return vscode.Disposable.from(
    diagnostics,
    vscode.workspace.onDidOpenTextDocument(notice),
    vscode.workspace.onDidChangeTextDocument(({ document }) => notice(document)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => diagnostics.delete(uri)),
    vscode.languages.registerCompletionItemProvider(courseFiles, {
      async provideCompletionItems(document, position) {
        const before = document.getText(new vscode.Range(new vscode.Position(0, 0), position));
        const completions = await engine.request("socratic/courseCompletions", { before });
        const range = document.getWordRangeAtPosition(position, /\w[\w-]*/);
        return completions.map(({ label, insert, detail }) => {
          const item = new vscode.CompletionItem(label, vscode.CompletionItemKind.Property);
          return Object.assign(item, { range, insertText: insert, documentation: detail });
        });
      },
    }),
  );
}
