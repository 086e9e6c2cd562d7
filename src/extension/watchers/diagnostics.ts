import pDebounce from "p-debounce";
import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";

const mostDiagnostics = 20;
const longestMessage = 1_000;

/** LSP does not pass one server's diagnostics to another, so the extension forwards them. */
export function watchDiagnostics(engine: EngineClient): vscode.Disposable {
  let forwardedFor = "";
  const forward = pDebounce(() => {
    for (const { uri } of engine.view?.files ?? []) {
      const diagnostics = vscode.languages
        .getDiagnostics(vscode.Uri.parse(uri))
        .filter(({ severity }) => severity <= vscode.DiagnosticSeverity.Warning)
        .toSorted((one, other) => one.severity - other.severity)
        .slice(0, mostDiagnostics)
        .map(({ range, severity, message }) => ({
          line: range.start.line + 1,
          severity:
            severity === vscode.DiagnosticSeverity.Error
              ? ("error" as const)
              : ("warning" as const),
          message: message.slice(0, longestMessage),
        }));
      engine.report("socratic/diagnostics", { uri, diagnostics });
    }
  }, 200);
  return vscode.Disposable.from(
    vscode.languages.onDidChangeDiagnostics(({ uris }) => {
      if (uris.some((uri) => engine.isTutored(uri))) void forward();
    }),
    engine.onDidChange(() => {
      const files = JSON.stringify([engine.view?.id, engine.view?.files]);
      if (files !== forwardedFor) void forward();
      forwardedFor = files;
    }),
  );
}
