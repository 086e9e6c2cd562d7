import * as vscode from "vscode";
import type { Problem } from "../protocol/methods";
import type { Shortcut } from "../protocol/webview";
import { attempt, registerCommand, type Step } from "./attempt";
import type { Engine } from "./engine";
import { chooseModel } from "./flows/chooseModel";
import { manageData } from "./flows/manageData";
import { setUpChecks } from "./flows/setUpChecks";
import { signIn } from "./flows/signIn";
import type { Sessions } from "./sessions";
import { saveSetting } from "./settings";
import { InlineThread } from "./surfaces/inlineThread";
import { rangeOf } from "./surfaces/highlight";
import { TracePanel } from "./surfaces/tracePanel";
import { TutorView } from "./surfaces/tutorView";

const codexInstallPage = "https://developers.openai.com/codex/cli";

function command(name: string): Step {
  return () => void vscode.commands.executeCommand(`socratic.${name}`);
}

export function registerCommands(
  context: vscode.ExtensionContext,
  engine: Engine,
  sessions: Sessions,
): vscode.Disposable {
  const tutorView = new TutorView(
    engine,
    context.extensionUri,
    (name) => void attempt(shortcuts[name], []),
  );
  const thread = new InlineThread(engine);
  const trace = new TracePanel(engine, context.extensionUri);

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
    setUpChecks: () => setUpChecks(engine, sessions),
    chooseModel: () => chooseModel(engine, context.secrets),
    showTrace: () => trace.show(),
    manageData: () => manageData(engine, context.globalState),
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
    useBuiltin: () => saveSetting("provider", "builtin"),
    useSuccessor: async () => {
      const successor = engine.view?.outage?.successor;
      if (successor) await saveSetting("model", successor);
    },
    showLine: async () => {
      const cue = engine.view?.question?.cue;
      if (cue)
        (await vscode.window.showTextDocument(vscode.Uri.parse(cue.uri))).revealRange(rangeOf(cue));
    },
    summary: () => openMarkdown(engine, "socratic/summary"),
    record: () => openMarkdown(engine, "socratic/record"),
    showProgress: command("showProgress"),
    practise: command("practise"),
    courseRules: command("courseRules"),
    handIn: command("handIn"),
  };

  return vscode.Disposable.from(
    tutorView,
    thread,
    trace,
    ...Object.entries<Step>(commands).map(([name, step]) => registerCommand(name, step)),
  );
}

/** The learner reads it first, and saves or sends it wherever they like. */
async function openMarkdown(
  engine: Engine,
  method: "socratic/summary" | "socratic/record",
): Promise<Problem> {
  const result = await engine.request(method, {});
  if ("problem" in result) return result.problem;
  const document = await vscode.workspace.openTextDocument({
    language: "markdown",
    content: result.markdown,
  });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  return null;
}
