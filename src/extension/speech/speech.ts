import * as vscode from "vscode";
import type { Problem } from "../../protocol/methods";
import { defaultVoice, Speaker } from "../../system/speech";
import { registerCommand, withoutLinks } from "../attempt";
import type { EngineClient } from "../engineClient";
import { tutorableSchemes } from "../sessions";
import { saveSetting } from "../settings";
import { Narration } from "../../protocol/narration";

const typedSchemes = new Set([...tutorableSchemes, "comment", "chatSessionInput"]);
const elsewhere =
  "The tutor runs on another machine in this window, where you would not hear its voice. Reading aloud needs a local window.";

/** An editor that is served on a loopback address is remote in name only. */
function isRemote(): boolean {
  const { remoteName } = vscode.env;
  return (
    remoteName !== undefined && !/^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/.test(remoteName)
  );
}

function chosenVoice(): string {
  const voice = vscode.workspace.getConfiguration("socratic").get("voice");
  return typeof voice === "string" ? voice.trim() : "";
}

/** Reads the tutor's words aloud, once the learner has chosen a voice. */
export class Speech implements vscode.Disposable {
  private readonly speaker = new Speaker();
  private readonly narration = new Narration();
  private readonly told = new Set<string>();
  private readonly listeners: vscode.Disposable[];

  constructor(engine: EngineClient) {
    this.listeners = [
      registerCommand("readAloud", () => this.choose()),
      engine.onDidChange(() => {
        const step = this.narration.next(engine.view);
        if (step === "stop" || engine.view?.closedBook || !chosenVoice())
          return this.speaker.stop();
        if (!step) return;
        // A reply has no line to stand beside, and nothing is spoken that cannot be read.
        if (!isRemote())
          void vscode.commands.executeCommand("socratic.tutor.focus", { preserveFocus: true });
        this.speak(step.say);
      }),
      engine.typing.event(() => this.speaker.stop()),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && typedSchemes.has(document.uri.scheme)) this.speaker.stop();
      }),
    ];
  }

  speak(text: string): void {
    const voice = chosenVoice();
    if (!voice) return;
    if (isRemote()) this.tellOnce(elsewhere);
    else void this.speaker.speak(text, voice).then((problem) => this.tellOnce(problem));
  }

  dispose(): void {
    this.speaker.stop();
    for (const listener of this.listeners) listener.dispose();
  }

  private tellOnce(problem: string | undefined): void {
    if (!problem || this.told.has(problem)) return;
    this.told.add(problem);
    void vscode.window.showWarningMessage(withoutLinks(problem), "Turn speech off").then((off) => {
      if (off) void saveSetting("voice", undefined);
    });
  }

  private async choose(): Promise<Problem> {
    const voices = isRemote() ? elsewhere : await this.speaker.voices();
    if (typeof voices === "string") return voices;
    const choice = await vscode.window.showQuickPick(
      [
        { label: "Off", id: undefined },
        { label: "The system's default voice", id: defaultVoice },
        ...voices.map(({ id, name }) => ({ label: name, id })),
      ],
      { placeHolder: "Which voice should read the tutor's words?" },
    );
    if (!choice) return null;
    await saveSetting("voice", choice.id);
    if (!choice.id) return null;
    const sample = "This is the tutor's voice. Type to stop it.";
    vscode.window.setStatusBarMessage(sample, 5_000);
    return (await this.speaker.speak(sample, choice.id)) ?? null;
  }
}
