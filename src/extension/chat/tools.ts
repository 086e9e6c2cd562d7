import * as vscode from "vscode";
import type { EngineClient } from "../engineClient";
import { AssistEdits } from "./assistEdits";
import { focus, point, type ToolInput } from "./pointingTools";
import type { Spotlight } from "./spotlight";

type Tool = (input: ToolInput, token: vscode.CancellationToken) => Promise<string> | string;

/** A tool refuses by throwing, and VS Code passes the message on to the model. */
export function registerTools(engine: EngineClient, spotlight: Spotlight): vscode.Disposable {
  const edits = new AssistEdits(engine);
  const tools: Record<string, Tool> = {
    socratic_focus: (input) => focus(input, spotlight),
    socratic_point: (input) => point(input, spotlight),
    socratic_clear: () => {
      spotlight.clear();
      return "Nothing is highlighted now.";
    },
    socratic_proposeEdit: (input, token) => edits.propose(input, token),
  };
  return vscode.Disposable.from(
    ...Object.entries(tools).map(([name, tool]) =>
      vscode.lm.registerTool<ToolInput>(name, {
        async invoke({ input }, token) {
          if (engine.view?.closedBook)
            throw new Error("The user is in a closed-book checkpoint. Give no help until it ends.");
          const text = await tool(input, token);
          return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
        },
      }),
    ),
  );
}
