import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Action, Handlers, Problem, View } from "../../protocol/methods";
import { pathWithin } from "../../system/paths";
import { languageOf } from "../../tutor/languages";
import { controlIn } from "../../tutor/plainWords";
import { needsTask, plainHandlers, saveBeside, tutorText } from "../plainSurface";
import { diskPathOf } from "../project";
import type { TutorHost } from "../tutorHost";
import { howToSetTask, statusText } from "./notes";
import { canonical, type OpenDocuments } from "./openDocuments";
import type { Presenter } from "./presenter";

type Run = (view: View, text: string) => Problem | Promise<Problem>;

/** Carries out `workspace/executeCommand`. The result is words for the learner, or null. */
export class Commands {
  /** The editor's workspace folders, as paths. */
  roots: string[] = [];
  /** The caret's line in the last request for code actions, counted from 1. */
  caret: { uri: string; line: number } | undefined;
  private readonly handlers: Handlers;
  private readonly signal = new AbortController().signal;

  private readonly inSession: Record<string, Run> = {
    nudge: (view) => this.ask(view, { kind: "nudge" }),
    reply: (view, text) => this.ask(view, { kind: "reply", text }),
    done: (view) => this.ask(view, { kind: "done" }),
    pause: (view) => this.ask(view, { kind: "pause" }),
    resume: () => this.act({ kind: "resume" }),
    notDone: () => this.act({ kind: "not-done" }),
    dismiss: () => this.act({ kind: "dismiss" }),
    retry: () => this.act({ kind: "retry" }),
    end: () => this.act({ kind: "end" }),
    setTask: (view, text) => this.act({ kind: "set-task", text: text || (view.proposal ?? "") }),
    status: (view) =>
      [this.whyUnseen(view) ?? statusText(view), view.task && `Task: ${view.task}`, tutorText(view)]
        .filter(Boolean)
        .join(" "),
    checks: (view, command) =>
      view.checks.on && !command ? this.ask(view, { kind: "checks" }) : this.review(command),
    approveChecks: (_view, number) => this.approve(number),
    stopChecks: async () =>
      (await this.handlers["socratic/useChecks"]({}, this.signal)) ?? "Checks are off.",
    summary: (view) => this.saveSummary(view),
    allowAlerts: async (_view, name) =>
      (await this.handlers["socratic/answerAlerts"]({ accepted: true, name }, this.signal)) ??
      "Alerts are on.",
    declineAlerts: async () =>
      (await this.handlers["socratic/answerAlerts"]({ accepted: false }, this.signal)) ??
      "No alert will be sent.",
  };

  constructor(
    private readonly host: TutorHost,
    private readonly documents: OpenDocuments,
    private readonly presenter: Presenter,
  ) {
    this.handlers = plainHandlers(host);
  }

  get names(): string[] {
    return ["start", "explore", ...Object.keys(this.inSession)].map((name) => `socratic.${name}`);
  }

  /** The address may be left out, for editors in which a person types the arguments. */
  async run(command: string, given: unknown[]): Promise<Problem> {
    const words = given
      .filter((it) => typeof it === "string" || typeof it === "number")
      .map(String);
    const [first = ""] = words;
    const uri = first.startsWith("file:") || this.documents.get(first) ? words.shift() : undefined;
    const name = command.slice("socratic.".length);
    if (name === "start" || name === "explore") return this.start(uri, name === "explore");

    const view = this.host.current?.view();
    if (!view || view.phase === "ended")
      return "There is no tutoring session. Run socratic.start on your file first.";
    if (uri && !view.files.some((file) => file.uri === canonical(uri)))
      return `The tutor is on ${view.files[0]?.path}. Run socratic.start to move it to this file.`;
    return this.inSession[name]?.(view, words.join(" ").trim()) ?? null;
  }

  private async start(uri: string | undefined, explore: boolean): Promise<Problem> {
    const [only, another] = this.documents.all();
    const document = uri ? this.documents.find(uri) : !another && only;
    if (!document)
      return "Open your file, then choose the code action that starts a session on it.";
    const line = this.caret?.uri === document.uri ? this.caret.line : undefined;
    this.presenter.line = line ?? 1;
    return this.host.start({ place: this.placeOf(document), line, explore });
  }

  private placeOf({ uri, languageId }: TextDocument): {
    uri: string;
    language: string;
    root?: string;
  } {
    const path = diskPathOf(uri);
    // Editors name languages as they please, so a known file ending is the better guide.
    const byEnding = languageOf(path ?? "");
    return {
      uri: canonical(uri),
      language: byEnding === "plaintext" ? languageId : byEnding,
      root: this.roots
        .toSorted((one, other) => other.length - one.length)
        .find((root) => path && pathWithin(root, path)),
    };
  }

  private act(action: Action): Problem {
    return this.host.current?.act(action) ?? null;
  }

  /** The engine's own refusals name buttons, so these are worded for an editor with none. */
  private ask(view: View, action: Action): Problem {
    if (needsTask(view)) return howToSetTask(view);
    const isControl = action.kind === "reply" && controlIn(action.text);
    if (view.phase === "complete" && !isControl)
      return "This task is complete. Run socratic.notDone to carry on.";
    const needsFile = !isControl && action.kind !== "pause";
    return (needsFile && this.whyUnseen(view)) || this.act(action);
  }

  /** A closed document sends no edits, and has nowhere to show a question. */
  private whyUnseen({ files: [main] }: View): string | undefined {
    return main && !this.documents.find(main.uri)
      ? `Not watching: ${main.path} is closed. Open it to carry on, or run socratic.end.`
      : undefined;
  }

  private async review(command: string): Promise<Problem> {
    const offers = await this.handlers["socratic/checkOffers"](
      { command: command || undefined },
      this.signal,
    );
    const review = offers.filter(
      ({ unavailable, source }) => !unavailable && (!command || source === "command"),
    );
    this.presenter.memory.review = review;
    if (review.length > 0) return "Read the command beside your code. A code action approves it.";
    return `No checks can be run. ${offers[0]?.unavailable ?? ""} Give socratic.checks a test command of your own.`;
  }

  private async approve(number: string): Promise<Problem> {
    const { memory } = this.presenter;
    const offer = memory.review[Number(number) - 1];
    if (!offer)
      return "Run socratic.checks to read the commands first, then approve one by its number.";
    memory.review = [];
    const approval = { fingerprint: offer.fingerprint, command: offer.given };
    return this.handlers["socratic/useChecks"]({ approval }, this.signal);
  }

  private async saveSummary({ files: [main] }: View): Promise<Problem> {
    const path = main && diskPathOf(main.uri);
    if (!path) return "Save your file first: the summary goes beside it.";
    const document = await this.handlers["socratic/summary"]({}, this.signal);
    return "problem" in document
      ? document.problem
      : `Saved ${await saveBeside(path, "summary", document.markdown)}`;
  }
}
