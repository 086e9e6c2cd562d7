import { basename } from "node:path";
import * as vscode from "vscode";
import type { Problem, StoredData } from "../../protocol/methods";
import type { EngineClient } from "../engineClient";
import { consentFor, saveSetting } from "../settings";

const deletedKey = "socratic.deletedEverything";
/** The settings that record a yes or a no to something that the tutor asked. */
const consents = ["readRuns", "snoozeCompletions"] as const;

/** See, export, switch off and delete all that the tutor keeps. */
export async function manageData(
  engine: EngineClient,
  context: vscode.ExtensionContext,
): Promise<Problem> {
  if (engine.view?.closedBook)
    return "The book is closed until this stage of the checkpoint is over.";
  const data = await engine.request("socratic/data", {});
  const keeping = vscode.workspace.getConfiguration("socratic").get("journal") !== false;
  const items = [
    {
      label: "Open a journal…",
      description: `${data.journals.length} kept`,
      choose: () => openJournal(engine, data),
    },
    { label: "Export all journals…", choose: () => exportJournals(data) },
    {
      label: "Generated cases…",
      description: `${data.cases.length} tasks`,
      choose: () => clearCases(engine, data),
    },
    {
      label: keeping ? "Stop keeping journals" : "Keep journals again",
      description: keeping
        ? "a reload then ends the tutoring session"
        : "from the next tutoring session",
      choose: () => saveSetting("journal", !keeping).then(() => null),
    },
    { label: "Delete everything…", choose: () => deleteEverything(engine, context) },
  ];
  const item = await vscode.window.showQuickPick(items, {
    title: "Your data",
    placeHolder: `Kept in ${data.journalFolder}`,
  });
  return item ? item.choose() : null;
}

const noJournals = "There are no journals yet.";

async function openJournal(engine: EngineClient, { journals }: StoredData): Promise<Problem> {
  if (journals.length === 0) return noJournals;
  const items = journals.toReversed().map((path) => ({ label: basename(path), path }));
  const item = await vscode.window.showQuickPick(items, { title: "Journals, newest first" });
  if (item?.label.includes(engine.view?.id ?? ""))
    engine.report("socratic/surface", { surface: "the journal, opened in an editor" });
  if (item) await vscode.window.showTextDocument(vscode.Uri.file(item.path));
  return null;
}

async function exportJournals({ journals }: StoredData): Promise<Problem> {
  if (journals.length === 0) return noJournals;
  const options = { canSelectFolders: true, canSelectFiles: false, openLabel: "Export here" };
  const [folder] = (await vscode.window.showOpenDialog(options)) ?? [];
  if (!folder) return null;
  for (const path of journals) {
    const copy = vscode.Uri.joinPath(folder, "socratic-journals", basename(path));
    await vscode.workspace.fs.copy(vscode.Uri.file(path), copy, { overwrite: true });
  }
  void vscode.window.showInformationMessage(
    `Journals copied to socratic-journals: ${journals.length}. They hold your code and your words.`,
  );
  return null;
}

async function clearCases(engine: EngineClient, { cases }: StoredData): Promise<Problem> {
  if (cases.length === 0) return "No cases have been generated.";
  const items = cases.map(({ key, task, language, cases: count, disputed }) => ({
    label: task.replace(/\s+/g, " "),
    description: `${language}, ${count} cases, ${disputed} disputed`,
    key,
  }));
  const chosen = await vscode.window.showQuickPick(items, {
    title: "Tick the tasks whose cases to clear",
    canPickMany: true,
  });
  for (const { key } of chosen ?? [])
    await engine.request("socratic/deleteData", { what: "cases", key });
  return null;
}

async function deleteEverything(
  engine: EngineClient,
  { globalState, workspaceState }: vscode.ExtensionContext,
): Promise<Problem> {
  const detail =
    "This ends the tutoring session. It deletes every journal, and with them your conversations, progress and approvals of checks. It also deletes generated cases, unsent alerts, half-written replies, and the names and consents that you gave. It cannot be undone.\n\nYour own files, saved hand-ins, and your choice of model and its key stay.";
  const answer = await vscode.window.showWarningMessage(
    "Delete all that the tutor keeps?",
    { modal: true, detail },
    "Delete",
  );
  if (!answer) return null;
  const problems = [await engine.request("socratic/deleteData", { what: "everything" })];
  engine.forgetEverything();
  for (const memory of [globalState, workspaceState])
    for (const key of memory.keys()) await memory.update(key, undefined);
  await globalState.update(deletedKey, true);
  for (const name of consents) problems.push(await withdraw(name));
  const problem = problems.filter(Boolean).join(" ");
  if (problem) return problem;
  void vscode.window.showInformationMessage("Everything that the tutor kept has been deleted.");
  return null;
}

/** Another workspace's own memory cannot be cleared from here, so it must ask. */
export function hasDeletedEverything({ globalState }: vscode.ExtensionContext): boolean {
  return globalState.get(deletedKey) === true;
}

async function withdraw(name: (typeof consents)[number]): Promise<Problem> {
  try {
    await saveSetting(name, undefined);
    // A remote window has two files of settings, and the answer may stand in both.
    if (consentFor(name) !== "ask") await saveSetting(name, "ask");
    return null;
  } catch (error) {
    return `The setting “socratic.${name}” could not be reset. ${(error as Error).message}`;
  }
}
