import * as vscode from "vscode";
import { registerCommand } from "../attempt";
import type { EngineClient } from "../engineClient";
import { createCourse, registerDrafting } from "./courseAuthoring";
import { supportCourseEditing } from "./courseEditing";
import { showCourseRules } from "./courseRules";

const unsentKey = "alertUnsent";

export function registerCourse(
  engine: EngineClient,
  context: vscode.ExtensionContext,
): vscode.Disposable {
  return vscode.Disposable.from(
    registerCommand("courseRules", () => showCourseRules(engine)),
    registerCommand("createCourse", () => createCourse(engine)),
    registerDrafting(engine),
    supportCourseEditing(engine),
    resumeAlerts(engine, context.globalState),
  );
}

/** The engine retries alerts but starts on demand, so an unsent one must count as a demand. */
function resumeAlerts(engine: EngineClient, memory: vscode.Memento): vscode.Disposable {
  const isUnsent = (): boolean => engine.view?.course?.alertUnsent !== undefined;
  if (memory.get(unsentKey)) {
    engine
      .request("socratic/hasUnsentAlerts", {})
      .then((unsent) => memory.update(unsentKey, unsent || isUnsent()))
      .catch(() => undefined);
  }
  return engine.onDidChange(() => {
    if (isUnsent() && !memory.get(unsentKey)) void memory.update(unsentKey, true);
  });
}
