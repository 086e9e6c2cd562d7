import * as vscode from "vscode";
import { noSession } from "../protocol/clientHelpers";
import type { Method, Params, Problem, WireResult, View } from "../protocol/methods";
import type { UnreadRun, ViewAction } from "../protocol/webview";
import type { Connection } from "./connection";
import { EditorModels } from "./editorModels";
import { onPythonChosen } from "./chosenPython";
import { readSettings } from "./settings";

/** The extension's handle on the engine, whose process starts with the first request. */
export class EngineClient implements vscode.Disposable {
  view: View | undefined;
  /** Why there is no view, when that is not the learner's doing. */
  problem: Problem = null;
  readonly editorModels: EditorModels;
  private readonly changes = new vscode.EventEmitter<void>();
  private readonly deaths = new vscode.EventEmitter<void>();
  private readonly deletions = new vscode.EventEmitter<void>();
  /** The learner typed in one of our views, which no document event tells of. */
  readonly typing = new vscode.EventEmitter<void>();
  /** Why the latest run was not read, or undefined if it is being read. */
  readonly unreadRun = new vscode.EventEmitter<UnreadRun | undefined>();
  readonly onDidChange = this.changes.event;
  readonly onDidDie = this.deaths.event;
  /** Whatever holds something of the learner's lets go of it. */
  readonly onDidDeleteEverything = this.deletions.event;
  private connection: Promise<Connection> | undefined;
  private configuring: Promise<void> = Promise.resolve();
  private log: vscode.LogOutputChannel | undefined;
  /** Documents that a request under way needs, before any view lists them. */
  private readonly pinned: vscode.TextDocument[] = [];
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly context: vscode.ExtensionContext) {
    this.editorModels = new EditorModels(context.languageModelAccessInformation);
    this.listeners = [
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration("socratic")) return;
        void this.configure();
        this.changes.fire();
      }),
      vscode.workspace.onDidGrantWorkspaceTrust(() => void this.configure()),
      onPythonChosen(() => void this.configure()),
      context.secrets.onDidChange(() => void this.configure()),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => {
        if (this.isTutored(uri)) void this.syncDocuments();
      }),
    ];
  }

  /** Whether there is a tutoring session that has not ended. */
  get isLive(): boolean {
    return this.view !== undefined && this.view.phase !== "ended";
  }

  isTutored(uri: vscode.Uri): boolean {
    return this.isLive && this.view?.files.some((file) => file.uri === uri.toString()) === true;
  }

  async request<Name extends Method>(
    method: Name,
    params: Params<Name>,
    token?: vscode.CancellationToken,
  ): Promise<WireResult<Name>> {
    const connection = await (this.connection ??= this.connect());
    await this.configuring;
    return connection.request(method, params, token);
  }

  /** For evidence about the running session. It starts nothing, and a dead engine is no error. */
  report<Name extends Method>(method: Name, params: Params<Name>): void {
    if (this.isLive) this.request(method, params).catch(() => undefined);
  }

  async act(action: ViewAction): Promise<Problem> {
    if (!this.view) return noSession.message;
    const request =
      action.kind === "checkpoint"
        ? this.request("socratic/checkpoint", action.step)
        : this.request("socratic/act", action);
    return request.catch(() => "The tutor's engine stopped. Try again.");
  }

  /** Syncs a document for the sake of a request that is about to make it part of the session. */
  async withDocument<Value>(
    document: vscode.TextDocument,
    work: () => Promise<Value>,
  ): Promise<Value> {
    this.pinned.push(document);
    try {
      await (this.connection ??= this.connect());
      await this.syncDocuments();
      return await work();
    } finally {
      this.pinned.splice(this.pinned.indexOf(document), 1);
      void this.syncDocuments();
    }
  }

  show(view: View | undefined, problem: Problem = null): void {
    this.view = view;
    this.problem = problem;
    this.changes.fire();
    void this.syncDocuments();
  }

  forgetEverything(): void {
    this.deletions.fire();
    this.show(undefined);
  }

  async stop(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    await (await connection?.catch(() => undefined))?.close();
  }

  dispose(): void {
    for (const item of [
      ...this.listeners,
      this.changes,
      this.deaths,
      this.deletions,
      this.typing,
      this.unreadRun,
      this.log,
    ])
      item?.dispose();
  }

  private async connect(): Promise<Connection> {
    try {
      // Loaded on demand: the language client is most of the extension's weight.
      const { Connection } = await import("./connection");
      this.log ??= vscode.window.createOutputChannel("Socratic Tutor", { log: true });
      const connection = await Connection.open(
        this.context.asAbsolutePath("dist/server.cjs"),
        this.log,
        {
          view: (view) => this.show(view),
          askEditorModel: (params, token) => this.editorModels.ask(params, token),
          died: () => this.died(),
        },
      );
      await connection.request("socratic/configure", await readSettings(this.context.secrets));
      return connection;
    } catch (error) {
      this.connection = undefined;
      throw error;
    }
  }

  private died(): void {
    if (!this.connection) return;
    const { isLive } = this;
    void this.stop();
    if (!isLive) return;
    this.show(
      undefined,
      "The tutor's engine stopped, so nothing is being watched. Start a tutoring session again.",
    );
    this.deaths.fire();
  }

  /** One after another, so that the newest settings are the last to arrive. */
  private configure(): Promise<void> {
    return (this.configuring = this.configuring
      .then(async () => {
        const connection = await this.connection;
        await connection?.request("socratic/configure", await readSettings(this.context.secrets));
      })
      .catch(() => undefined));
  }

  private async syncDocuments(): Promise<void> {
    const connection = await this.connection?.catch(() => undefined);
    const tutored = vscode.workspace.textDocuments.filter(({ uri }) => this.isTutored(uri));
    await connection?.syncOnly([...this.pinned, ...tutored]);
  }
}
