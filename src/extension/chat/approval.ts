import { randomUUID } from "node:crypto";
import { createTwoFilesPatch } from "diff";
import * as vscode from "vscode";

export interface Proposal {
  label: string;
  before: string;
  after: string;
  isNew: boolean;
}

const scheme = "socratic-assist";

/**
 * Shows the diff and asks. The question is our own, so the chat's “always allow” cannot answer it.
 * It is not modal, so the diff can be scrolled, and a stray Enter declines.
 */
export async function askApproval(
  proposal: Proposal,
  token: vscode.CancellationToken,
): Promise<boolean> {
  const { label, isNew } = proposal;
  const uri = vscode.Uri.from({ scheme, path: "/Assist's proposal.diff", query: randomUUID() });
  const provider = vscode.workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: () => patchOf(proposal),
  });
  try {
    await vscode.window.showTextDocument(uri, { preview: false, preserveFocus: true });
    const decline = { label: "Decline", description: "Nothing changes" };
    const apply = { label: "Apply", description: "This change only" };
    const placeHolder = `${isNew ? "Create" : "Change"} ${label} as the diff shows?`;
    const options = { placeHolder, ignoreFocusOut: true };
    const choice = await vscode.window.showQuickPick([decline, apply], options, token);
    return choice === apply && !token.isCancellationRequested;
  } finally {
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    const ours = tabs.filter(
      ({ input }) => input instanceof vscode.TabInputText && input.uri.query === uri.query,
    );
    await vscode.window.tabGroups.close(ours, true);
    provider.dispose();
  }
}

/** The diff editor hides changes of indentation, and the question would cover its first lines. */
function patchOf({ label, before, after, isNew }: Proposal): string {
  const withLf = (text: string): string => text.replaceAll("\r\n", "\n");
  const [old, proposed] = [isNew ? "no file" : "now", "proposed"];
  return createTwoFilesPatch(label, label, withLf(before), withLf(after), old, proposed);
}
