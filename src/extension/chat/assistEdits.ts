import { lstat } from "node:fs/promises";
import * as vscode from "vscode";
import { resolveWorkspacePath, type WorkspacePath } from "../../system/workspacePath";
import type { EngineClient } from "../engineClient";
import { askApproval } from "./approval";
import { workspaceFolders } from "./folders";
import { openText, type ToolInput } from "./pointingTools";
import { planReplacements, replaced, type Replacement } from "./replacements";

/** Assist's single way to write: one file, one diff and one approval at a time. */
export class AssistEdits {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly engine: EngineClient) {}

  /** Resolves to what happened, and rejects with the reason for a refusal. */
  propose(input: ToolInput, token: vscode.CancellationToken): Promise<string> {
    const result = this.queue.then(() => this.review(input, token));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async review(input: ToolInput, token: vscode.CancellationToken): Promise<string> {
    if (token.isCancellationRequested) throw new vscode.CancellationError();
    const place = await this.allowedPlace(input.path);
    const { absolute, label } = place;
    const onDisk = await stampOf(absolute);
    const document = place.exists ? await openText(absolute, label) : undefined;
    const before = document?.getText() ?? "";
    const eol = document?.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n";
    const plan = planReplacements(before, eol, input.edits);
    if (typeof plan === "string")
      throw new Error(document ? plan : `${label} does not exist yet. ${plan}`);

    const after = replaced(before, plan);
    if (!(await askApproval({ label, before, after, isNew: !document }, token)))
      return `The user declined. ${label} is unchanged. Do not propose it again unless they ask.`;

    // Anything may have happened while the diff was open, a task's start included.
    const { absolute: stillAt } = await this.allowedPlace(input.path);
    const now = document && (await openText(absolute, label));
    const moved = stillAt !== absolute || (await stampOf(absolute)) !== onDisk;
    if (moved || (now?.getText() ?? "") !== before)
      throw new Error(
        `${label} changed during the review, so the edit is stale and was not applied. Read the file again.`,
      );
    return now ? change(now, label, plan) : create(place, after);
  }

  private async allowedPlace(path: unknown): Promise<WorkspacePath> {
    const folders = workspaceFolders();
    const place = await resolveWorkspacePath(folders, path);
    if (typeof place === "string") throw new Error(place);
    const params = { folders, path: place.label };
    const refusal = await this.engine.request("socratic/assistRefusal", params);
    if (refusal) throw new Error(`${refusal} Nothing was changed.`);
    return place;
  }
}

/** The editor can be slow to notice a change on disk. */
async function stampOf(path: string): Promise<string | undefined> {
  const info = await lstat(path).catch(() => undefined);
  return info && `${info.ino} ${info.size} ${info.mtimeMs}`;
}

/** Through the editor, which keeps the file's encoding and lets the user undo. */
async function change(
  document: vscode.TextDocument,
  label: string,
  plan: Replacement[],
): Promise<string> {
  const { isDirty, uri } = document;
  const edit = new vscode.WorkspaceEdit();
  for (const { from, to, text } of plan)
    edit.replace(uri, new vscode.Range(document.positionAt(from), document.positionAt(to)), text);
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error(`The editor refused to change ${label}. It may be read-only.`);
  // Saving would also save the user's own unsaved changes, which they did not approve.
  const saved = !isDirty && (await document.save());
  return `The user approved. ${label} is changed${saved ? " and saved" : ", but not saved"}.`;
}

async function create({ absolute, label }: WorkspacePath, text: string): Promise<string> {
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(vscode.Uri.file(absolute), { contents: new TextEncoder().encode(text) });
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error(`The editor could not create ${label}. Check that its folder can be written.`);
  return `The user approved. ${label} is created.`;
}
