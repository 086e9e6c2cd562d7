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
import type { EditorRelay } from "../models/editorModel";
import { requestSchemas } from "../protocol/messages";
import {
  editorModelRequest,
  viewNotification,
  type EditorModelResult,
  type Method,
} from "../protocol/methods";
import { handlersFor } from "./requests";
import { TutorHost } from "./tutorHost";

/** Serves the engine over one LSP connection. */
export function serve(connection: Connection): TutorHost {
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
  const host = new TutorHost({
    openText: (uri) => documents.get(uri)?.getText(),
    show: (view) => void connection.sendNotification(viewNotification, view),
    relay,
  });

  const handlers = handlersFor(host, relay);
  for (const method of Object.keys(requestSchemas) as Method[]) {
    const handle = handlers[method] as (params: unknown, signal: AbortSignal) => unknown;
    connection.onRequest(method, async (params: unknown, token: CancellationToken) => {
      const { data, error } = requestSchemas[method].safeParse(params);
      if (error) return new ResponseError(ErrorCodes.InvalidParams, z.prettifyError(error));
      const abort = new AbortController();
      token.onCancellationRequested(() => abort.abort());
      const result = await handle(data, abort.signal);
      // The editor learns what a request changed before it learns that the request is over.
      host.publish();
      return result ?? null;
    });
  }

  documents.onDidChangeContent(({ document }) =>
    host.current?.edited(document.uri, document.getText()),
  );
  documents.listen(connection);
  connection.onInitialize(() => ({
    capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental },
    serverInfo: { name: "socratic", version },
  }));
  connection.onShutdown(() => host.dispose());
  // Whatever ends the process, the journal's claim is given up; this part of disposal is synchronous.
  process.once("exit", () => void host.dispose());
  connection.listen();
  return host;
}
