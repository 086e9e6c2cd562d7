import type * as vscode from "vscode";
import type { View } from "../protocol/methods";
import { registerCommands } from "./commands";
import { registerChatAndSpeech } from "./chat/register";
import { setContextKeys } from "./contextKeys";
import { EngineClient } from "./engineClient";
import { registerClasswork } from "./flows/classwork";
import { registerCourse } from "./flows/course";
import { hasDeletedEverything } from "./flows/manageData";
import { registerPractice } from "./flows/practice";
import { registerProgress } from "./surfaces/progressPanel";
import { Sessions } from "./sessions";
import { snoozeCompletions } from "./snoozeCompletions";
import { showLineCue } from "./surfaces/lineCue";
import { showStatusBar } from "./surfaces/statusBar";
import { showTaskLens } from "./surfaces/taskLens";
import { watchDeletion } from "./watchers/deletion";
import { watchDiagnostics } from "./watchers/diagnostics";
import { watchFileMoves } from "./watchers/fileMoves";
import { watchNotebooks } from "./watchers/notebooks";
import { watchOtherFiles } from "./watchers/otherFiles";
import { watchRuns } from "./watchers/runs";

/** What the surfaces show, for the Extension Host suite. It is not a stable interface. */
export interface Observer {
  view(): View | undefined;
}

// VS Code hands `deactivate` nothing, so this is the one piece of module state.
let running: EngineClient | undefined;

export function activate(context: vscode.ExtensionContext): Observer {
  const engine = (running = new EngineClient(context));
  const sessions = new Sessions(engine, context.workspaceState, () =>
    hasDeletedEverything(context),
  );
  context.subscriptions.push(
    engine,
    sessions,
    registerCommands(context, engine, sessions),
    setContextKeys(engine),
    showStatusBar(engine),
    showLineCue(engine),
    showTaskLens(engine),
    watchFileMoves(engine),
    watchDeletion(engine),
    watchOtherFiles(engine),
    watchDiagnostics(engine),
    watchRuns(engine),
    watchNotebooks(engine, sessions),
    snoozeCompletions(engine),
    registerCourse(engine, context),
    registerClasswork(engine, context),
    registerChatAndSpeech(engine, context),
    registerPractice(engine),
    registerProgress(engine, context.extensionUri),
  );
  void sessions.restore();
  return { view: () => engine.view };
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
