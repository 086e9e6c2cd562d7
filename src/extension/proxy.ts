import * as vscode from "vscode";

/** The editor's proxy applies to the engine and to Codex, unless the environment names its own. */
export function proxySettings(): Record<string, string> {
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
