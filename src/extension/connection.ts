import * as vscode from "vscode";
import {
  CloseAction,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  TransportKind,
} from "vscode-languageclient/node";
import {
  editorModelRequest,
  viewNotification,
  type EditorModelParams,
  type EditorModelResult,
  type Method,
  type Params,
  type WireResult,
  type View,
} from "../protocol/methods";
import { proxySettings } from "./proxy";

export interface ConnectionEvents {
  view(view: View): void;
  askEditorModel(
    params: EditorModelParams,
    token: vscode.CancellationToken,
  ): Promise<EditorModelResult>;
  died(): void;
}

/** One run of the engine's process. Only the documents that it is told to sync reach it. */
export class Connection {
  private readonly synced = new Map<string, vscode.TextDocument>();
  private readonly listeners: vscode.Disposable[];

  static async open(
    module: string,
    log: vscode.LogOutputChannel,
    events: ConnectionEvents,
  ): Promise<Connection> {
    const run = { module, transport: TransportKind.ipc, options: { env: proxySettings() } };
    const debug = { ...run, options: { ...run.options, execArgv: ["--inspect=6009"] } };
    const client = new LanguageClient(
      "socratic.engine",
      "Socratic Tutor",
      { run, debug },
      {
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            events.died();
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
      },
    );
    client.onNotification(viewNotification, (view: View) => events.view(view));
    client.onRequest<EditorModelResult, void>(
      editorModelRequest,
      (params: EditorModelParams, token: vscode.CancellationToken) =>
        events.askEditorModel(params, token),
    );
    await client.start();
    return new Connection(client);
  }

  private constructor(private readonly client: LanguageClient) {
    this.listeners = [
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (this.synced.get(event.document.uri.toString()) !== event.document) return;
        if (event.contentChanges.length === 0) return;
        const { uri, version } = event.document;
        const params = client.code2ProtocolConverter.asChangeTextDocumentParams(
          event,
          uri,
          version,
        );
        void this.notify(DidChangeTextDocumentNotification.method, params);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => this.unsync(document.uri.toString())),
    ];
  }

  request<Name extends Method>(
    method: Name,
    params: Params<Name>,
    token?: vscode.CancellationToken,
  ): Promise<WireResult<Name>> {
    return token
      ? this.client.sendRequest(method, params, token)
      : this.client.sendRequest(method, params);
  }

  /** Makes these the only documents that the engine can see. */
  async syncOnly(documents: readonly vscode.TextDocument[]): Promise<void> {
    for (const [uri, document] of this.synced) if (!documents.includes(document)) this.unsync(uri);
    const opening = documents.flatMap((document) => {
      if (this.synced.has(document.uri.toString())) return [];
      this.synced.set(document.uri.toString(), document);
      const params = this.client.code2ProtocolConverter.asOpenTextDocumentParams(document);
      return [this.notify(DidOpenTextDocumentNotification.method, params)];
    });
    await Promise.all(opening);
  }

  async close(): Promise<void> {
    for (const listener of this.listeners) listener.dispose();
    if (this.client.isRunning()) await this.client.stop().catch(() => undefined);
  }

  private unsync(uri: string): void {
    if (!this.synced.delete(uri)) return;
    void this.notify(DidCloseTextDocumentNotification.method, { textDocument: { uri } });
  }

  /** A dead engine is reported once, by `died`, and not again for each keystroke. */
  private notify(method: string, params: object): Promise<void> {
    return this.client.sendNotification(method, params).catch(() => undefined);
  }
}
