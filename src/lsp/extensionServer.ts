import { TextDocument } from "vscode-languageserver-textdocument";
import {
  CancellationTokenSource,
  ErrorCodes,
  ResponseError,
  TextDocuments,
  TextDocumentSyncKind,
  type CancellationToken,
  type Connection,
} from "vscode-languageserver/node";
import { z } from "zod";
import { version } from "../../package.json";
import { createEngine, type Engine } from "../engine";
import { requestSchemas } from "../protocol/messages";
import {
  editorModelRequest,
  viewNotification,
  type EditorModelResult,
  type EditorRelay,
  type Method,
  type Refusal,
} from "../protocol/methods";

/** Serves the engine to the VS Code extension, over one LSP connection. */
export function serve(connection: Connection): Engine {
  const documents = new TextDocuments(TextDocument);
  const relay: EditorRelay = (request, signal) => {
    const cancellation = new CancellationTokenSource();
    signal.addEventListener("abort", () => cancellation.cancel(), { once: true });
    return connection.sendRequest<EditorModelResult>(
      editorModelRequest,
      request,
      cancellation.token,
    );
  };
  const engine = createEngine({
    openText: (uri) => documents.get(uri)?.getText(),
    show: (view) => void connection.sendNotification(viewNotification, view),
    relay,
  });

  for (const method of Object.keys(requestSchemas) as Method[]) {
    connection.onRequest(method, async (params: unknown, token: CancellationToken) => {
      const { data, error } = requestSchemas[method].safeParse(params);
      if (error) return new ResponseError(ErrorCodes.InvalidParams, z.prettifyError(error));
      const abort = new AbortController();
      token.onCancellationRequested(() => abort.abort());
      return onWire(method, await engine.request(method, data, abort.signal));
    });
  }

  documents.onDidChangeContent(({ document }) => engine.edited(document.uri, document.getText()));
  documents.listen(connection);
  connection.onInitialize(() => ({
    capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental },
    serverInfo: { name: "socratic", version },
  }));
  connection.onShutdown(() => engine.dispose());
  // Whatever ends the process, the journal's claim is given up; this part of disposal is synchronous.
  process.once("exit", () => void engine.dispose());
  connection.listen();
  return engine;
}

const givingDocuments: Method[] = [
  "socratic/summary",
  "socratic/record",
  "socratic/handInChoices",
  "socratic/handIn",
  "socratic/practiceQuestion",
  "socratic/practiceReply",
];

/** Makes a result into its `WireResult`. */
function onWire(method: Method, result: unknown): unknown {
  if (!result || typeof result !== "object" || !("code" in result && "message" in result))
    return result ?? null;
  const { message } = result as Refusal;
  return givingDocuments.includes(method) ? { problem: message } : message;
}
