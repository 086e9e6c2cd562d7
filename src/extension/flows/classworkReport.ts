import { basename } from "node:path";
import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import { attempt, withoutLinks } from "../attempt";
import type { EngineClient } from "../engineClient";

const addRoster = "Add a roster…";
const saveMarks = "Save marks for Canvas…";
const elsewhere =
  "The class's files must be on the machine that holds this workspace. Copy them there.";

interface ClassPaths {
  folder: vscode.Uri;
  out: vscode.Uri;
  roster?: vscode.Uri;
}

export async function makeClassReport(engine: EngineClient): Promise<Problem> {
  // One dialog cannot offer both folders and files on Windows or Linux, but zips in the folder are read.
  const [folder] =
    (await vscode.window.showOpenDialog({
      title: "The folder with the class's hand-ins, or with their zip",
      canSelectFolders: true,
      canSelectFiles: false,
    })) ?? [];
  if (!folder) return null;
  const out = await vscode.window.showSaveDialog({
    title: "Save the class report",
    defaultUri: vscode.Uri.joinPath(folder, "class-report.html"),
    filters: { "Web page": ["html"] },
  });
  return out ? showReport(engine, { folder, out }) : null;
}

async function showReport(
  engine: EngineClient,
  paths: ClassPaths,
  earlier?: vscode.WebviewPanel,
): Promise<Problem> {
  const { folder, out, roster } = paths;
  if ([folder, out, roster].some((uri) => uri && uri.scheme !== "file")) return elsewhere;
  const params = { folder: folder.fsPath, out: out.fsPath, roster: roster?.fsPath };
  const result = await withProgress("Making the class report", (token) =>
    engine.request("socratic/classReport", params, token),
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
  earlier?.dispose();
  panel.webview.html = new TextDecoder().decode(await vscode.workspace.fs.readFile(out));
  const problems = result.problems > 0 ? " Some files had problems: the page names them." : "";
  const offer = roster ? "" : " With a roster it names who is missing, and makes marks for Canvas.";
  const message = withoutLinks(`Saved ${basename(out.path)}.${problems}${offer}`);
  void vscode.window
    .showInformationMessage(message, roster ? saveMarks : addRoster)
    .then((chosen) =>
      attempt(async () => {
        if (!chosen) return null;
        return roster ? saveCanvasMarks(engine, folder, roster) : withRoster(engine, paths, panel);
      }, []),
    );
  return null;
}

async function withRoster(
  engine: EngineClient,
  paths: ClassPaths,
  panel: vscode.WebviewPanel,
): Promise<Problem> {
  const [roster] =
    (await vscode.window.showOpenDialog({
      title: "The roster: Canvas's gradebook export, or a list of names",
      filters: { Roster: ["csv", "txt", "tsv"] },
    })) ?? [];
  return roster ? showReport(engine, { ...paths, roster }, panel) : null;
}

async function saveCanvasMarks(
  engine: EngineClient,
  folder: vscode.Uri,
  roster: vscode.Uri,
): Promise<Problem> {
  const out = await vscode.window.showSaveDialog({
    title: "Save the marks for Canvas",
    defaultUri: vscode.Uri.joinPath(folder, "canvas-marks.csv"),
    filters: { Table: ["csv"] },
  });
  if (!out) return null;
  if (out.scheme !== "file") return elsewhere;
  const roots = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  const params = { folder: folder.fsPath, out: out.fsPath, roster: roster.fsPath, roots };
  const result = await withProgress("Adding up the marks", (token) =>
    engine.request("socratic/canvasMarks", params, token),
  );
  if (!result) return null;
  if ("problem" in result) return result.problem;
  const saved = `Saved ${basename(out.path)}. Import it under Grades in Canvas.`;
  void vscode.window.showInformationMessage(withoutLinks([saved, ...result.remarks].join(" ")));
  return null;
}

/** Undefined when the teacher cancels. */
function withProgress<Value>(
  title: string,
  work: (token: vscode.CancellationToken) => Promise<Value>,
): Thenable<Value | undefined> {
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    async (_progress, token) => {
      const made = await work(token);
      return token.isCancellationRequested ? undefined : made;
    },
  );
}
