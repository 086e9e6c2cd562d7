import { basename } from "node:path";
import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import { withoutLinks } from "../attempt";
import type { Engine } from "../engine";

export async function makeClassReport(engine: Engine): Promise<Problem> {
  const [folder] =
    (await vscode.window.showOpenDialog({
      title: "The folder with the class's hand-ins",
      canSelectFolders: true,
      canSelectFiles: false,
    })) ?? [];
  if (!folder) return null;
  const out = await vscode.window.showSaveDialog({
    title: "Save the class report",
    defaultUri: vscode.Uri.joinPath(folder, "class-report.html"),
    filters: { "Web page": ["html"] },
  });
  if (!out) return null;
  if (folder.scheme !== "file" || out.scheme !== "file") {
    return "The hand-ins and the report must be on the machine that holds this workspace. Copy them there.";
  }

  const paths = { folder: folder.fsPath, out: out.fsPath };
  const result = await vscode.window.withProgress(
    {
      location: vscode.ProgressLocation.Notification,
      title: "Making the class report",
      cancellable: true,
    },
    async (_progress, token) => {
      const made = await engine.request("socratic/classReport", paths, token);
      return token.isCancellationRequested ? undefined : made;
    },
  );
  if (!result) return null;
  if ("problem" in result) return result.problem;

  // Shown here, since in a remote window the teacher's browser could not reach the file.
  const panel = vscode.window.createWebviewPanel(
    "socratic.classReport",
    "Class report",
    vscode.ViewColumn.Active,
    { enableScripts: true, enableFindWidget: true, localResourceRoots: [] },
  );
  panel.webview.html = new TextDecoder().decode(await vscode.workspace.fs.readFile(out));
  const problems = result.problems > 0 ? " Some files had problems: the page names them." : "";
  void vscode.window.showInformationMessage(
    withoutLinks(`Saved ${basename(out.path)}.${problems}`),
  );
  return null;
}
