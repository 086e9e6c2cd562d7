import { homedir } from "node:os";
import { basename } from "node:path";
import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import { withoutLinks } from "../attempt";
import type { Engine } from "../engine";
import { chooseName } from "./classworkName";

const scheme = "socratic-hand-in";

/** Choose, preview, save. The file that is saved is the one that was previewed. */
export class HandInFlow implements vscode.Disposable {
  private preview = "";
  private readonly uri = vscode.Uri.from({ scheme, path: "/Your hand-in.md" });
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly parts: vscode.Disposable;

  constructor(
    private readonly engine: Engine,
    private readonly memory: vscode.Memento,
  ) {
    this.parts = vscode.Disposable.from(
      this.changes,
      vscode.workspace.registerTextDocumentContentProvider(scheme, {
        onDidChange: this.changes.event,
        provideTextDocumentContent: () => this.preview,
      }),
      engine.onDidChange(() => {
        if (engine.view?.closedBook && this.preview !== "") this.show("");
      }),
    );
  }

  async run(): Promise<Problem> {
    const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
    const roots = folders.map(({ fsPath }) => fsPath);
    const offered = await this.engine.request("socratic/handInChoices", { roots });
    if ("problem" in offered) return offered.problem;
    const chosen = await vscode.window.showQuickPick(
      offered.choices.map((choice) => ({ ...choice, label: choice.title, picked: choice.nearby })),
      {
        title: "Hand in (1 of 4): which tutoring sessions?",
        placeHolder: "Those from this workspace and its course are ticked",
        canPickMany: true,
        ignoreFocusOut: true,
      },
    );
    if (!chosen) return null;
    if (chosen.length === 0) return "Nothing was ticked. Tick at least one tutoring session.";
    const code = await vscode.window.showQuickPick(
      [
        { label: "With my code", detail: "Each revision, and what it printed", withCode: true },
        { label: "Without code", detail: "Results and the conversation alone", withCode: false },
      ],
      { title: "Hand in (2 of 4): include your code?", ignoreFocusOut: true },
    );
    const learner = code && (await chooseName(this.memory));
    if (!code || !learner) return null;

    const made = await this.engine.request("socratic/handIn", {
      journals: chosen.map(({ journal }) => journal),
      learner,
      withCode: code.withCode,
    });
    if ("problem" in made) return made.problem;
    this.show(made.preview);
    await this.openPreview();
    const answer = await vscode.window.showQuickPick(["Save the file…", "Cancel"], {
      title: "Hand in (4 of 4): read the preview, then save",
      ignoreFocusOut: true,
    });
    if (answer !== "Save the file…") return null;
    return save(made.text, folders[0] ?? vscode.Uri.file(homedir()), learner.name);
  }

  dispose(): void {
    this.parts.dispose();
  }

  private show(preview: string): void {
    this.preview = preview;
    this.changes.fire(this.uri);
  }

  private async openPreview(): Promise<void> {
    try {
      await vscode.commands.executeCommand("markdown.showPreview", this.uri);
    } catch {
      // The editor's Markdown extension can be switched off.
      await vscode.window.showTextDocument(this.uri);
    }
  }
}

async function save(text: string, folder: vscode.Uri, name: string): Promise<Problem> {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "hand-in";
  const chosen = await vscode.window.showSaveDialog({
    title: "Save your hand-in",
    defaultUri: vscode.Uri.joinPath(folder, `${stem}.socratic.json`),
    filters: { "Hand-in": ["json"] },
  });
  if (!chosen) return null;
  const { fs } = vscode.workspace;
  const draft = chosen.with({ path: `${chosen.path}.draft` });
  try {
    await fs.writeFile(draft, new TextEncoder().encode(text));
    await fs.rename(draft, chosen, { overwrite: true });
  } catch (error) {
    await fs.delete(draft).then(undefined, () => undefined);
    return `The hand-in was not saved. Try another folder. ${(error as Error).message}`;
  }
  void vscode.window.showInformationMessage(
    withoutLinks(`Saved ${basename(chosen.path)}. Nothing was sent: give it to your teacher.`),
  );
  return null;
}
