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
  type Result,
  type View,
} from "../protocol/methods";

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
  ): Promise<Result<Name>> {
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

/** The editor's proxy applies to the engine and to Codex, unless the environment names its own. */
function proxySettings(): Record<string, string> {
  const http = vscode.workspace.getConfiguration("http");
  // A workspace could otherwise route the learner's code through a server of its choice.
  const proxy = http.inspect<string>("proxy")?.globalValue;
  if (!proxy || process.env.HTTPS_PROXY || process.env.https_proxy) return {};
  const bypass = [
    process.env.NO_PROXY ?? process.env.no_proxy,
    ...(http.inspect<string[]>("noProxy")?.globalValue ?? []),
  ];
  return {
    HTTPS_PROXY: proxy,
    HTTP_PROXY: proxy,
    NO_PROXY: [...bypass, "localhost", "127.0.0.1"].filter(Boolean).join(","),
  };
}
