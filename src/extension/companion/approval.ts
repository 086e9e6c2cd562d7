import { randomUUID } from "node:crypto";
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
  { label, before, after, isNew }: Proposal,
  token: vscode.CancellationToken,
): Promise<boolean> {
  const id = randomUUID();
  const side = (name: string): vscode.Uri =>
    vscode.Uri.from({ scheme, path: `/${label}`, query: `${name}-${id}` });
  const [left, right] = [side("before"), side("after")];
  const provider = vscode.workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: ({ query }) => (query === right.query ? after : before),
  });
  try {
    await vscode.commands.executeCommand(
      "vscode.diff",
      left,
      right,
      `${label} (Assist's proposal)`,
      {
        preview: false,
        preserveFocus: true,
      },
    );
    const decline = { label: "Decline", description: "Nothing changes" };
    const apply = { label: "Apply", description: "This change only" };
    const placeHolder = `${isNew ? "Create" : "Change"} ${label} as the diff shows?`;
    const options = { placeHolder, ignoreFocusOut: true };
    const choice = await vscode.window.showQuickPick([decline, apply], options, token);
    return choice === apply && !token.isCancellationRequested;
  } finally {
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    const ours = tabs.filter(
      ({ input }) =>
        input instanceof vscode.TabInputTextDiff && input.modified.query === right.query,
    );
    await vscode.window.tabGroups.close(ours, true);
    provider.dispose();
  }
}
