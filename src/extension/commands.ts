import * as vscode from "vscode";
import type { Problem } from "../protocol/methods";
import type { Shortcut } from "../protocol/webview";
import { attempt, registerCommand, type Step } from "./attempt";
import type { EngineClient } from "./engineClient";
import { chooseModel, useChoice } from "./flows/chooseModel";
import { joinCourse } from "./flows/joinCourse";
import { manageData } from "./flows/manageData";
import { setUpChecks } from "./flows/setUpChecks";
import { signIn } from "./flows/signIn";
import { watchRun } from "./flows/watchRun";
import type { Sessions } from "./sessions";
import { saveSetting } from "./settings";
import { InlineThread } from "./surfaces/inlineThread";
import { rangeOf } from "./surfaces/highlight";
import { KeptDrafts } from "./surfaces/keptDrafts";
import { ReferenceEditor } from "./surfaces/referenceEditor";
import { StepperPanel } from "./surfaces/stepperPanel";
import { TracePanel } from "./surfaces/tracePanel";
import { TutorView } from "./surfaces/tutorView";
import { HiddenRuns } from "./watchers/hiddenRuns";

const codexInstallPage = "https://developers.openai.com/codex/cli";

function command(name: string): Step {
  return () => void vscode.commands.executeCommand(`socratic.${name}`);
}

export function registerCommands(
  context: vscode.ExtensionContext,
  engine: EngineClient,
  sessions: Sessions,
): vscode.Disposable {
  const hiddenRuns = new HiddenRuns(engine, context.globalState);
  const tutorView = new TutorView(
    engine,
    context.extensionUri,
    new KeptDrafts(context.globalState),
    hiddenRuns,
    (name) => void attempt(shortcuts[name], []),
    (answer) => void attempt(() => joinCourse(engine, context.secrets, answer), []),
  );
  const thread = new InlineThread(engine);
  const reference = new ReferenceEditor(engine);
  const trace = new TracePanel(engine, context.extensionUri);
  const stepper = new StepperPanel(engine, context.extensionUri);

  const start = async (explore: boolean, target?: unknown, line?: unknown): Promise<Problem> => {
    const uri = typeof target === "string" ? vscode.Uri.parse(target) : target;
    const problem = await sessions.startHere(
      explore,
      uri instanceof vscode.Uri ? uri : undefined,
      typeof line === "number" ? line : undefined,
    );
    if (!problem) await tutorView.reveal();
    return problem;
  };

  const commands = {
    start: (uri, line) => start(false, uri, line),
    explore: () => start(true),
    nudge: () => engine.act({ kind: "nudge" }),
    pause: () => engine.act({ kind: "pause" }),
    resume: () => engine.act({ kind: "resume" }),
    dismiss: () => engine.act({ kind: "dismiss" }),
    done: () => engine.act({ kind: "done" }),
    end: () => engine.act({ kind: "end" }),
    reply: () => tutorView.focusReply(),
    replyInline: () => thread.show(),
    sendInlineReply: (reply) =>
      engine.act({ kind: "reply", text: (reply as vscode.CommentReply).text }),
    closeInlineReply: () => thread.close(),
    watch: () => watchRun(engine, stepper, start),
    setUpChecks: () => setUpChecks(engine),
    chooseModel: () => chooseModel(engine, context.secrets),
    showTrace: () => trace.show(),
    openGuide: () =>
      void vscode.commands.executeCommand(
        "markdown.showPreview",
        vscode.Uri.joinPath(context.extensionUri, "docs", "overview.md"),
      ),
    manageData: () => manageData(engine, context),
  } satisfies Record<string, Step>;

  const shortcuts: Record<Shortcut, Step> = {
    ...commands,
    signIn: () => signIn(engine),
    installCodex: () => void vscode.env.openExternal(vscode.Uri.parse(codexInstallPage)),
    openSettings: () =>
      void vscode.commands.executeCommand(
        "workbench.action.openSettings",
        `@ext:${context.extension.id}`,
      ),
    useBuiltin: () => useChoice(engine, context.secrets, { provider: "builtin" }),
    useSuccessor: async () => {
      const successor = engine.view?.outage?.successor ?? engine.view?.succession?.to;
      if (successor) await saveSetting("model", successor);
    },
    showLine: async () => {
      const cue = engine.view?.question?.cue;
      if (cue)
        (await vscode.window.showTextDocument(vscode.Uri.parse(cue.uri))).revealRange(rangeOf(cue));
    },
    showSteps: () => stepper.show(),
    showReference: () => reference.show(),
    summary: () => openSummary(engine),
    record: () => void vscode.commands.executeCommand("socratic.showProgress", engine.view?.id),
    showProgress: command("showProgress"),
    practise: command("practise"),
    courseRules: command("courseRules"),
    handIn: command("handIn"),
  };

  return vscode.Disposable.from(
    hiddenRuns,
    tutorView,
    thread,
    reference,
    trace,
    stepper,
    ...Object.entries<Step>(commands).map(([name, step]) => registerCommand(name, step)),
  );
}

/** The learner reads it first, and saves or sends it wherever they like. */
async function openSummary(engine: EngineClient): Promise<Problem> {
  const result = await engine.request("socratic/summary", {});
  if ("problem" in result) return result.problem;
  const document = await vscode.workspace.openTextDocument({
    language: "markdown",
    content: result.markdown,
  });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  return null;
}
