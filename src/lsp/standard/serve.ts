import {
  createConnection,
  DiagnosticSeverity,
  ErrorCodes,
  MessageType,
  ResponseError,
  TextDocumentSyncKind,
  type Diagnostic,
} from "vscode-languageserver/node";
import { version } from "../../../package.json";
import { createEngine, type Engine } from "../../engine";
import type { Settings } from "../../protocol/messages";
import { diskPathOf } from "../../system/diskPath";
import { editedLine } from "../../tutor/source/lineMap";
import { controlsFor } from "./codeActions";
import { Commands } from "./commands";
import { canonical, OpenDocuments } from "./openDocuments";
import { Presenter, source } from "./presenter";

/** Serves the tutor on standard input and output, in standard LSP alone. */
export function serveStandardLsp(settings: Settings): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new OpenDocuments();
  const presenter = new Presenter(
    connection,
    documents,
    () =>
      void engine.request("socratic/surface", {
        surface: "an editor's diagnostics and message history",
      }),
  );
  const engine: Engine = createEngine({
    openText: (uri) => documents.find(uri)?.getText(),
    show: (view) => presenter.show(view),
  });
  const commands = new Commands(engine, documents, presenter);
  void engine.request("socratic/configure", settings);

  connection.onInitialize(({ workspaceFolders, rootUri, rootPath }) => {
    const uris = workspaceFolders?.length ? workspaceFolders.map(({ uri }) => uri) : [rootUri];
    const roots = uris.flatMap((uri) => (uri && diskPathOf(uri)) || []);
    commands.roots = roots.length === 0 && rootPath ? [rootPath] : roots;
    return {
      serverInfo: { name: "socratic", version },
      capabilities: {
        positionEncoding: "utf-16",
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeActionProvider: true,
        executeCommandProvider: { commands: commands.names },
      },
    };
  });

  const lastTexts = new WeakMap<object, string>();
  documents.onDidChangeContent(({ document }) => {
    const [uri, text] = [canonical(document.uri), document.getText()];
    const before = lastTexts.get(document) ?? text;
    lastTexts.set(document, text);
    const index = presenter.view?.files.findIndex((file) => file.uri === uri) ?? -1;
    if (index < 0) return;
    engine.edited(uri, text);
    if (text !== before) {
      presenter.edited(document.uri);
      if (index === 0) presenter.line = editedLine(before, text);
      // No editor says when another server's diagnostic is gone, so each holds for one text.
      void engine.request("socratic/diagnostics", { uri, diagnostics: [] });
    }
    engine.view();
    presenter.publish();
  });
  // The document is still listed while this event runs.
  documents.onDidClose(() => queueMicrotask(() => presenter.publish()));

  connection.onCodeAction(({ textDocument: { uri }, range, context }) => {
    commands.caret = { uri, line: range.start.line + 1 };
    if (canonical(uri) === presenter.view?.files[0]?.uri) presenter.line = commands.caret.line;
    passOnDiagnostics(engine, canonical(uri), context?.diagnostics ?? []);
    // None of these is a fix or a refactoring, which an editor might apply by itself on saving.
    if (context?.only?.length) return [];
    return controlsFor(uri, presenter.view, presenter.memory.review);
  });

  connection.onExecuteCommand(async ({ command, arguments: given }) => {
    if (!commands.names.includes(command))
      return new ResponseError(
        ErrorCodes.InvalidParams,
        `There is no command ${command}. The commands are ${commands.names.join(", ")}.`,
      );
    const words = await commands.run(command, given ?? []);
    presenter.publish();
    if (words) presenter.say(words, MessageType.Info);
    return null;
  });

  const end = (): Promise<void> => {
    void engine.request("socratic/leave", {});
    return engine.dispose();
  };
  connection.onShutdown(end);
  // The library exits when the editor does. Closing the journal is the synchronous part of ending.
  process.once("exit", () => void end());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => void end().finally(() => process.exit(0)));
  documents.listen(connection);
  connection.listen();
}

function passOnDiagnostics(engine: Engine, uri: string, diagnostics: Diagnostic[]): void {
  const problems = diagnostics.filter(
    (it) =>
      it.source !== source &&
      (it.severity ?? DiagnosticSeverity.Error) <= DiagnosticSeverity.Warning,
  );
  if (problems.length === 0) return;
  void engine.request("socratic/diagnostics", {
    uri,
    diagnostics: problems.map(({ range, severity, message }) => ({
      line: range.start.line + 1,
      severity: severity === DiagnosticSeverity.Warning ? "warning" : "error",
      message: typeof message === "string" ? message : message.value,
    })),
  });
}
