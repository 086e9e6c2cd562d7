import { homedir } from "node:os";
import { basename } from "node:path";
import * as vscode from "vscode";
import type { UnreadChoice } from "../../protocol/classwork";
import { handInFileName } from "../../protocol/clientHelpers";
import type { Problem } from "../../protocol/methods";
import { withoutLinks } from "../attempt";
import type { EngineClient } from "../engineClient";
import { chooseName } from "./classworkName";

const scheme = "socratic-hand-in";

/** Choose, preview, save. The file that is saved is the one that was previewed. */
export class HandInFlow implements vscode.Disposable {
  private preview = "";
  private readonly uri = vscode.Uri.from({ scheme, path: "/Your hand-in.md" });
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly parts: vscode.Disposable;

  constructor(
    private readonly engine: EngineClient,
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
      engine.onDidDeleteEverything(() => this.show("")),
    );
  }

  async run(): Promise<Problem> {
    const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
    const roots = folders.map(({ fsPath }) => fsPath);
    const anyones = await this.engine.request("socratic/handInChoices", { roots });
    if ("problem" in anyones) return anyones.problem;
    if (anyones.damaged) void vscode.window.showWarningMessage(withoutLinks(anyones.damaged));
    const learner = await chooseName(this.memory, anyones.earlierNames);
    if (!learner) return null;
    const { name } = learner;
    const offered = await this.engine.request("socratic/handInChoices", { roots, name });
    if ("problem" in offered) return offered.problem;
    const chosen = await vscode.window.showQuickPick(
      offered.choices.map((choice) => ({ ...choice, label: choice.title, picked: choice.nearby })),
      {
        title: "Hand in (2 of 4): which tutoring sessions?",
        placeHolder: "Those from this workspace are ticked, unless they may be someone else's",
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
      { title: "Hand in (3 of 4): include your code?", ignoreFocusOut: true },
    );
    if (!code) return null;

    const journals = chosen.map(({ journal }) => journal);
    const wanted = { journals, learner, withCode: code.withCode };
    const draft = await this.engine.request("socratic/handIn", wanted);
    if ("problem" in draft) return draft.problem;
    const include = await chooseUnread(draft.unread);
    if (!include) return null;
    const made =
      include.length > 0
        ? await this.engine.request("socratic/handIn", { ...wanted, include })
        : draft;
    if ("problem" in made) return made.problem;
    this.show(made.preview);
    await this.openPreview();
    const answer = await vscode.window.showQuickPick(["Save the file…", "Cancel"], {
      title: "Hand in (4 of 4): read the preview, then save",
      ignoreFocusOut: true,
    });
    if (answer !== "Save the file…") return null;
    return save(this.engine, made.text, folders[0] ?? vscode.Uri.file(homedir()), name);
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

/** Undefined when the learner cancels. */
async function chooseUnread(unread: UnreadChoice[]): Promise<string[] | undefined> {
  if (unread.length === 0) return [];
  const items = unread.map(({ id, text, description }) => ({
    id,
    // A backslash keeps `$(name)` from being drawn as an icon.
    label: text.replace(/\s+/g, " ").replaceAll("$(", "\\$("),
    description,
  }));
  const ticked = await vscode.window.showQuickPick(items, {
    title: "Hand in: include messages that no model has read?",
    placeHolder: "They may be private, so they are left out. Tick any that your teacher may see",
    canPickMany: true,
    ignoreFocusOut: true,
  });
  return ticked?.map(({ id }) => id);
}

async function save(
  engine: EngineClient,
  text: string,
  folder: vscode.Uri,
  name: string,
): Promise<Problem> {
  const chosen = await vscode.window.showSaveDialog({
    title: "Save your hand-in",
    defaultUri: vscode.Uri.joinPath(folder, handInFileName(name)),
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
  await engine.request("socratic/saveHandIn", { text });
  void vscode.window.showInformationMessage(
    withoutLinks(`Saved ${basename(chosen.path)}. Nothing was sent: give it to your teacher.`),
  );
  return null;
}
