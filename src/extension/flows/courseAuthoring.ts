import { dirname, sep } from "node:path";
import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import { attempt, registerCommand, withoutLinks } from "../attempt";
import type { EngineClient } from "../engineClient";
import { folderInFront } from "./courseRules";

const drafts = { scheme: "file", pattern: "**/.socratic-drafts/*/exercise.yaml" };
const approval = "Approve and add to the course";
const noFolder = "Open the course's folder first.";
const languages = [
  { label: "Python", language: "python" },
  { label: "JavaScript", language: "javascript" },
  { label: "A worksheet, with no programming", language: "markdown" },
] as const;

export async function createCourse(engine: EngineClient): Promise<Problem> {
  const [only, another] = vscode.workspace.workspaceFolders ?? [];
  if (!only) return noFolder;
  const folder = another ? await vscode.window.showWorkspaceFolderPick() : only;
  if (!folder) return null;
  const result = await engine.request("socratic/createCourse", { folder: folder.uri.fsPath });
  if ("problem" in result) return result.problem;
  await vscode.window.showTextDocument(vscode.Uri.file(result.path));
  if (result.existed)
    void vscode.window.showInformationMessage("This folder has a course file already. Here it is.");
  return null;
}

export function registerDrafting(engine: EngineClient): vscode.Disposable {
  return vscode.Disposable.from(
    // The lens above a draft runs the same command, with the draft as its argument.
    registerCommand("draftExercise", (target) =>
      target instanceof vscode.Uri ? approve(engine, dirname(target.fsPath)) : draft(engine),
    ),
    vscode.languages.registerCodeLensProvider(drafts, {
      provideCodeLenses: ({ uri }) => [
        new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
          title: approval,
          command: "socratic.draftExercise",
          arguments: [uri],
        }),
      ],
    }),
  );
}

async function draft(engine: EngineClient): Promise<Problem> {
  const folder = folderInFront();
  if (!folder) return noFolder;
  if (!(await engine.request("socratic/course", { folder })))
    return "There is no course here. Run “Teacher: create a course file” first.";
  const objective = await vscode.window.showInputBox({
    title: "Draft an exercise",
    prompt: "What should learners be able to do afterwards? This goes to your chosen model.",
    placeHolder: "Keep a running total in a loop",
    ignoreFocusOut: true,
  });
  if (!objective?.trim()) return null;
  const picked = await vscode.window.showQuickPick(languages, { title: "In which language?" });
  if (!picked) return null;

  const order = { folder, objective, language: picked.language };
  const location = vscode.ProgressLocation.Notification;
  const result = await vscode.window.withProgress(
    { location, title: "Drafting the exercise…", cancellable: true },
    async (_progress, token) => {
      const answer = await engine.request("socratic/draftExercise", order, token);
      return token.isCancellationRequested ? undefined : answer;
    },
  );
  if (!result || "problem" in result) return result?.problem ?? null;
  for (const path of result.files.toReversed())
    await vscode.window.showTextDocument(vscode.Uri.file(path), { preview: false });
  void offerApproval(engine, dirname(result.files[0] ?? ""));
  return null;
}

async function offerApproval(engine: EngineClient, folder: string): Promise<void> {
  const chosen = await vscode.window.showInformationMessage(
    "A model wrote this draft, and none of it has been run. Read and edit each of its files, then approve it here or above its exercise.yaml.",
    approval,
  );
  if (chosen) await attempt(() => approve(engine, folder), []);
}

async function approve(engine: EngineClient, draft: string): Promise<Problem> {
  const isPart = (uri: vscode.Uri): boolean => uri.fsPath.startsWith(draft + sep);
  for (const document of vscode.workspace.textDocuments) {
    if (isPart(document.uri) && document.isDirty && !(await document.save()))
      return `${document.fileName} could not be saved. Save it, then approve again.`;
  }
  const result = await engine.request("socratic/approveDraft", { draft });
  if ("problem" in result) return result.problem;
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(
    tabs.filter(({ input }) => input instanceof vscode.TabInputText && isPart(input.uri)),
  );
  const place = vscode.workspace.asRelativePath(result.folder);
  void vscode.window.showInformationMessage(
    withoutLinks(`Added to the course, in ${place}. Try it once before your class does.`),
  );
  return null;
}
