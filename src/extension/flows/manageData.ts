import { basename } from "node:path";
import * as vscode from "vscode";
import type { Problem, StoredData } from "../../protocol/methods";
import type { Engine } from "../engine";
import { saveSetting } from "../settings";
import { forgetNames } from "./classworkName";

/** See, export, switch off and delete all that the tutor keeps. */
export async function manageData(engine: Engine, memory: vscode.Memento): Promise<Problem> {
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
    { label: "Delete everything…", choose: () => deleteEverything(engine, memory) },
  ];
  const item = await vscode.window.showQuickPick(items, {
    title: "Your data",
    placeHolder: `Kept in ${data.journalFolder}`,
  });
  return item ? item.choose() : null;
}

const noJournals = "There are no journals yet.";

async function openJournal(engine: Engine, { journals }: StoredData): Promise<Problem> {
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

async function clearCases(engine: Engine, { cases }: StoredData): Promise<Problem> {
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

async function deleteEverything(engine: Engine, memory: vscode.Memento): Promise<Problem> {
  const detail =
    "This ends the tutoring session, and deletes every journal, generated case and unsent alert, and the names and consents that you gave. It cannot be undone.";
  const answer = await vscode.window.showWarningMessage(
    "Delete all that the tutor keeps?",
    { modal: true, detail },
    "Delete",
  );
  if (!answer) return null;
  await forgetNames(memory);
  return engine.request("socratic/deleteData", { what: "everything" });
}
