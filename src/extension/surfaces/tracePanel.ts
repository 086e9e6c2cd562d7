import pDebounce from "p-debounce";
import * as vscode from "vscode";
import type { ToWebview } from "../../protocol/webview";
import type { EngineClient } from "../engineClient";
import { loadPage } from "./page";

const viewType = "socratic.trace";

export class TracePanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private shownVersion = "";
  private readonly listeners: vscode.Disposable[];
  private readonly refresh = pDebounce(() => this.post(), 50);

  constructor(
    private readonly engine: EngineClient,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.listeners = [
      engine.onDidChange(() => {
        const version = `${engine.view?.id} ${engine.view?.traceVersion}`;
        if (version !== this.shownVersion) void this.refresh();
        this.shownVersion = version;
      }),
      vscode.window.registerWebviewPanelSerializer(viewType, {
        deserializeWebviewPanel: (panel) => Promise.resolve(this.adopt(panel)),
      }),
    ];
  }

  show(): void {
    if (this.panel) return this.panel.reveal();
    this.adopt(
      vscode.window.createWebviewPanel(viewType, "Luna decision trace", vscode.ViewColumn.Beside),
    );
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.onDidDispose(() => (this.panel = undefined));
    // The page's only message says that it is ready, which it sends each time it is shown.
    panel.webview.onDidReceiveMessage(() => this.refresh());
    loadPage(panel.webview, this.extensionUri, "trace");
  }

  private async post(): Promise<void> {
    if (!this.panel?.visible) return;
    const trace =
      this.engine.view && (await this.engine.request("socratic/trace", {}).catch(() => undefined));
    const message: ToWebview = { type: "trace", trace: trace ?? { entries: [], modelCalls: 0 } };
    await this.panel?.webview.postMessage(message);
  }
}
