import * as vscode from "vscode";

/** Loads the views' bundle. The page itself holds no outside text, and can reach no network. */
export function loadPage(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  page: "tutor" | "trace" | "progress" | "questions" | "stepper",
): void {
  const dist = vscode.Uri.joinPath(extensionUri, "dist");
  const asset = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Socratic Tutor</title>
    <link rel="stylesheet" href="${asset("webview.css")}">
  </head>
  <body data-page="${page}"><script src="${asset("webview.js")}"></script></body>
</html>`;
}
