import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";

/** The part of the Python extension's API that tells which interpreter is selected. */
interface PythonApi {
  environments: {
    getActiveEnvironmentPath(resource?: vscode.Uri): { path: string };
    resolveEnvironment(path: {
      path: string;
    }): Promise<{ executable: { uri?: vscode.Uri } } | undefined>;
    onDidChangeActiveEnvironmentPath: vscode.Event<unknown>;
  };
}

const patienceMs = 3000;

/** Each workspace folder's interpreter by the folder's path, and under "" that of other files. */
export async function chosenPythons(): Promise<Record<string, string>> {
  if (!vscode.workspace.isTrusted) return {};
  const folders = [undefined, ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri)];
  const entries = await Promise.all(
    folders.map(async (folder) => {
      const selected = selectedFor(folder).catch(() => undefined);
      const path = (await Promise.race([selected, delay(patienceMs)])) ?? settingFor(folder);
      return path ? [[folder?.fsPath ?? "", path] as const] : [];
    }),
  );
  return Object.fromEntries(entries.flat());
}

export function onPythonChosen(listener: () => void): vscode.Disposable {
  let selection: vscode.Disposable | undefined;
  const follow = async (): Promise<void> => {
    const api = selection ? undefined : await pythonApi();
    if (!api || selection) return;
    selection = api.environments.onDidChangeActiveEnvironmentPath(listener);
    listener();
  };
  const tryToFollow = (): void => void follow().catch(() => undefined);
  tryToFollow();
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(tryToFollow),
    vscode.workspace.onDidGrantWorkspaceTrust(tryToFollow),
    vscode.workspace.onDidChangeWorkspaceFolders(listener),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("python.defaultInterpreterPath")) listener();
    }),
    { dispose: () => selection?.dispose() },
  );
}

/** The extension is not woken for someone who has no Python open. */
async function pythonApi(): Promise<PythonApi | undefined> {
  const extension = vscode.extensions.getExtension<PythonApi>("ms-python.python");
  const isInUse = vscode.workspace.textDocuments.some(({ languageId }) => languageId === "python");
  return vscode.workspace.isTrusted && isInUse ? extension?.activate() : undefined;
}

async function selectedFor(folder: vscode.Uri | undefined): Promise<string | undefined> {
  const environments = (await pythonApi())?.environments;
  const found = await environments?.resolveEnvironment(
    environments.getActiveEnvironmentPath(folder),
  );
  return found?.executable.uri?.fsPath;
}

function settingFor(folder: vscode.Uri | undefined): string | undefined {
  const value = vscode.workspace.getConfiguration("python", folder).get("defaultInterpreterPath");
  // "python" is the setting's default, and no choice.
  if (typeof value !== "string" || value === "python") return undefined;
  return value.trim().replace(/\$\{workspaceFolder\}[\\/]/, "./");
}
