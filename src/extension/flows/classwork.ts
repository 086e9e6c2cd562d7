import * as vscode from "vscode";
import { registerCommand } from "../attempt";
import type { EngineClient } from "../engineClient";
import { HandInFlow } from "./classworkHandIn";
import { makeClassReport } from "./classworkReport";

export function registerClasswork(
  engine: EngineClient,
  context: vscode.ExtensionContext,
): vscode.Disposable {
  const handIn = new HandInFlow(engine, context.globalState);
  return vscode.Disposable.from(
    handIn,
    registerCommand("handIn", () => handIn.run()),
    registerCommand("classReport", () => makeClassReport(engine)),
  );
}
