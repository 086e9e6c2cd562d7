import * as vscode from "vscode";
import { isWaitingForTask } from "../../protocol/clientHelpers";
import type { Problem } from "../../protocol/methods";
import { inputText, watchTerms } from "../../protocol/stepper";
import type { EngineClient } from "../engineClient";
import type { StepperPanel } from "../surfaces/stepperPanel";

/** Choosing an input is the approval to run the code, so the choice says what will run. */
export async function watchRun(
  engine: EngineClient,
  stepper: StepperPanel,
  start: (explore: boolean) => Promise<Problem>,
): Promise<Problem> {
  const problem = engine.isLive ? null : await startSession(engine, start);
  const { view } = engine;
  if (problem || !view) return problem;
  const input = view.watchInput ?? {};
  // The engine's refusal says why not.
  if (!view.actions.includes("watch")) return engine.act({ kind: "watch", input });

  const run = { label: `Run it ${inputText(input)}` };
  const another = { label: "Choose a call, or what to type…" };
  const back = { label: "Go back to the last run" };
  const choice = await vscode.window.showQuickPick(
    [run, another, ...(view.stepper ? [back] : [])],
    { title: `Watch ${view.files[0]?.path} run`, placeHolder: watchTerms },
  );
  if (choice === another) stepper.askForInput();
  if (choice === back) stepper.show();
  return choice === run ? engine.act({ kind: "watch", input }) : null;
}

/** A file with no task can be watched too, by exploring. */
async function startSession(
  engine: EngineClient,
  start: (explore: boolean) => Promise<Problem>,
): Promise<Problem> {
  const startAndShow = async (explore: boolean): Promise<Problem> => {
    const earlier = engine.view?.id;
    const problem = await start(explore);
    if (!problem && engine.view?.id === earlier) await nextView(engine);
    return problem;
  };
  const problem = await startAndShow(false);
  const hasNoTask = !problem && engine.view && isWaitingForTask(engine.view.phase);
  return hasNoTask ? startAndShow(true) : problem;
}

function nextView(engine: EngineClient): Promise<void> {
  return new Promise((resolve) => {
    const listener = engine.onDidChange(() => {
      listener.dispose();
      resolve();
    });
  });
}
