import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Engine } from "../../engine";
import type { Action, Refusal, RefusalCode, View } from "../../protocol/methods";
import { tutorText } from "../../protocol/wording";
import { diskPathOf } from "../../system/diskPath";
import { pathWithin } from "../../system/paths";
import { saveBeside } from "../../system/saveBeside";
import { languageOf } from "../../tutor/source/languages";
import { controlIn } from "../../tutor/dialogue/learnerIntent";
import { inputFromText } from "../../tutor/steps/inputs";
import { howToSetTask, statusText } from "./notes";
import { canonical, type OpenDocuments } from "./openDocuments";
import { alertHostIn, type Presenter } from "./presenter";

/** What to tell the learner, if anything. */
type Words = string | undefined;
type Run = (view: View, text: string) => Words | Promise<Words>;

const noSession = "There is no tutoring session. Run socratic.start on your file first.";

/** Carries out `workspace/executeCommand`. */
export class Commands {
  /** The editor's workspace folders, as paths. */
  roots: string[] = [];
  /** The caret's line in the last request for code actions, counted from 1. */
  caret: { uri: string; line: number } | undefined;

  private readonly inSession: Record<string, Run> = {
    nudge: (view) => this.ask(view, { kind: "nudge" }),
    smallerStep: (view) => this.ask(view, { kind: "smaller-step" }),
    page: (view) => this.ask(view, { kind: "page" }),
    reply: (view, text) => this.ask(view, { kind: "reply", text }),
    done: (view) => this.ask(view, { kind: "done" }),
    watch: (view, text) =>
      this.ask(view, { kind: "watch", input: text ? inputFromText(text) : undefined }),
    showMe: () => this.act({ kind: "show-me" }),
    pause: () => this.act({ kind: "pause" }),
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
      this.worded(await this.engine.request("socratic/useChecks", {})) ?? "Checks are off.",
    summary: (view) => this.saveSummary(view),
    join: (view, answer) => this.join(view, answer),
    allowAlerts: (view, name) => this.allowAlerts(view, name),
    declineAlerts: async () =>
      this.worded(await this.engine.request("socratic/answerAlerts", { accepted: false })) ??
      "No alert will be sent.",
  };

  constructor(
    private readonly engine: Engine,
    private readonly documents: OpenDocuments,
    private readonly presenter: Presenter,
  ) {}

  get names(): string[] {
    return ["start", "explore", ...Object.keys(this.inSession)].map((name) => `socratic.${name}`);
  }

  /** The address may be left out, for editors in which a person types the arguments. */
  async run(command: string, given: unknown[]): Promise<Words> {
    const words = given
      .filter((it) => typeof it === "string" || typeof it === "number")
      .map(String);
    const [first = ""] = words;
    const uri = first.startsWith("file:") || this.documents.get(first) ? words.shift() : undefined;
    const name = command.slice("socratic.".length);
    if (name === "start" || name === "explore") return this.start(uri, name === "explore");

    const view = this.engine.view();
    if (!view || view.phase === "ended") return noSession;
    if (uri && !view.files.some((file) => file.uri === canonical(uri)))
      return `The tutor is on ${view.files[0]?.path}. Run socratic.start to move it to this file.`;
    return this.inSession[name]?.(view, words.join(" ").trim());
  }

  private async start(uri: string | undefined, explore: boolean): Promise<Words> {
    const [only, another] = this.documents.all();
    const document = uri ? this.documents.find(uri) : !another && only;
    if (!document)
      return "Open your file, then choose the code action that starts a session on it.";
    const line = this.caret?.uri === document.uri ? this.caret.line : undefined;
    this.presenter.line = line ?? 1;
    const place = this.placeOf(document);
    const tabs = this.documents.all().map((it) => ({ uri: canonical(it.uri) }));
    return this.worded(await this.engine.request("socratic/start", { place, line, explore, tabs }));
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

  private async act(action: Action): Promise<Words> {
    return this.worded(await this.engine.request("socratic/act", action));
  }

  /** Some of the engine's messages name buttons, which this editor does not have. */
  private worded(refusal: Refusal | undefined): Words {
    const { view } = this.presenter;
    const own: Partial<Record<RefusalCode, string>> = {
      "needs-task": view && howToSetTask(view),
      complete: "This task is complete. Run socratic.notDone to carry on.",
    };
    return refusal && (own[refusal.code] ?? refusal.message);
  }

  private ask(view: View, action: Action): Words | Promise<Words> {
    const isControl = action.kind === "reply" && controlIn(action.text);
    const wouldLook = view.actions.includes(action.kind) && !isControl;
    return (wouldLook && this.whyUnseen(view)) || this.act(action);
  }

  /** `answer` is the id of the invitation that was read, or the key that it asks for, or "no". */
  private async join({ course }: View, answer: string): Promise<Words> {
    if (!course?.invitation) return "No course is waiting for an answer.";
    const { id, key } = course.invitation;
    const accepted = answer !== "no";
    if (!key && answer === "") return "Read the note beside your code. A code action accepts it.";
    const refusal = await this.engine.request("socratic/join", {
      id: key || !accepted ? id : answer,
      accepted,
      apiKey: key && answer,
      keepKey: true,
    });
    return this.worded(refusal);
  }

  private async allowAlerts(view: View, name: string): Promise<Words> {
    const host = this.presenter.alertHost;
    const refusal = await this.engine.request("socratic/answerAlerts", {
      accepted: true,
      name,
      host,
    });
    // They have now been told to read the new address, so their next yes is for that one.
    if (refusal?.code === "changed") this.presenter.alertHost = alertHostIn(view);
    return this.worded(refusal) ?? "Alerts are on.";
  }

  /** A closed document sends no edits, and has nowhere to show a question. */
  private whyUnseen({ files: [main] }: View): string | undefined {
    return main && !this.documents.find(main.uri)
      ? `Not watching: ${main.path} is closed. Open it to carry on, or run socratic.end.`
      : undefined;
  }

  private async review(command: string): Promise<Words> {
    const offers = await this.engine.request("socratic/checkOffers", {
      command: command || undefined,
    });
    const review = offers.filter(
      ({ unavailable, source }) => !unavailable && (!command || source === "command"),
    );
    this.presenter.memory.review = review;
    if (review.length > 0) return "Read the command beside your code. A code action approves it.";
    return `No checks can be run. ${offers[0]?.unavailable ?? ""} Give socratic.checks a test command of your own.`;
  }

  private async approve(number: string): Promise<Words> {
    const { memory } = this.presenter;
    const offer = memory.review[Number(number) - 1];
    if (!offer)
      return "Run socratic.checks to read the commands first, then approve one by its number.";
    memory.review = [];
    const approval = { fingerprint: offer.fingerprint, command: offer.given };
    return this.worded(await this.engine.request("socratic/useChecks", { approval }));
  }

  private async saveSummary({ files: [main] }: View): Promise<Words> {
    const path = main && diskPathOf(main.uri);
    if (!path) return "Save your file first: the summary goes beside it.";
    const document = await this.engine.request("socratic/summary", {});
    return "code" in document
      ? document.message
      : `Saved ${await saveBeside(path, "summary", document.markdown)}`;
  }
}
