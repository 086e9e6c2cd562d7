import { line, type Line, type Page } from "../console/blocks";
import { Controller } from "../console/controller";
import { outcomeOf, type Context, type Dialog, type Step } from "../console/dialog";
import type { Engine } from "../engine";
import { lastTutorTurn } from "../protocol/clientHelpers";
import type { Settings } from "../protocol/messages";
import type { Refusal, View } from "../protocol/methods";
import { Narration } from "../protocol/narration";
import type { DialogView, FromNotebookPage, ToNotebookPage } from "../protocol/notebookPage";
import { runKey } from "../protocol/stepper";
import type { ViewAction } from "../protocol/webview";
import { printable } from "../system/printable";
import type { Memory } from "./memory";
import type { Kernel } from "./messages";
import { PrintedView } from "./printedView";
import { shortcuts } from "./shortcuts";

export interface DisplayPorts {
  engine: Engine;
  memory: Memory;
  settings: Settings;
  /** The notebook. Summaries and hand-ins are saved beside it. */
  file: string;
  code(): string | undefined;
  restart(explore: boolean): Promise<Refusal | undefined>;
}

/** A page that has not answered by then is taken for one that the host cannot draw. */
const pageWaitMs = 10_000;

/** Shows the session on the page under a cell or, where there can be none, as printed text. */
export class Display {
  private controller: Controller | undefined;
  private view: View | undefined;
  private page: Page | undefined;
  private readonly printed: PrintedView;
  private readonly narration = new Narration();
  private isOpen = false;
  private note: Line | undefined;
  private sentRun: string | undefined;
  private isDrawDue = false;
  private silentSince: number | undefined = Date.now();
  private onDraw: (() => void) | undefined;

  constructor(
    private readonly kernel: Kernel,
    private readonly hasWidgets: boolean,
    private readonly ports: DisplayPorts,
  ) {
    this.printed = new PrintedView(ports.engine, (text) => kernel.send({ type: "print", text }));
  }

  print(...lines: string[]): void {
    this.kernel.send({ type: "print", text: `${printable(lines.join("\n"))}\n` });
  }

  /** Moves the page under another cell. */
  place(slot: string): void {
    if (this.hasWidgets) this.kernel.send({ type: "place", slot });
  }

  show(view: View): void {
    if (view.id !== this.view?.id) this.isOpen = needsAttention(view);
    else this.isOpen ||= hasNews(view, this.view);
    this.view = view;
    const speech = this.narration.next(view);
    if (speech && this.ports.memory.now.readsAloud)
      this.post({ type: "speak", text: speech === "stop" ? undefined : speech.say });

    if (this.controller) return this.controller.show(view);
    const { engine, file, settings } = this.ports;
    const watched = { file, settings, explore: () => this.ports.restart(true) };
    this.controller = new Controller(engine, view, watched, () => ({
      show: (page) => {
        this.page = page;
        this.drawSoon();
      },
      giveBack: () => undefined,
      close: () => undefined,
    }));
  }

  /** A run puts away whatever is no longer waiting for the learner. */
  afterRun(note: string | undefined): void {
    this.note = note ? line(note, "muted") : undefined;
    this.isOpen = this.view !== undefined && needsAttention(this.view);
    this.drawSoon();
  }

  warn(problem: string): void {
    this.note = line(problem, "warning");
    if (this.hasWidgets) this.drawSoon();
    else this.print(problem);
  }

  /** Takes a reply or a command. Without a page, it resolves only once the answer is printed. */
  async ask(text: string, slot: string): Promise<void> {
    const { controller } = this;
    if (!controller)
      throw new Error(
        "There is nothing to ask about yet. Run the cell that you are working on first.",
      );
    this.isOpen = true;
    this.place(slot);
    controller.line(text);
    const isPageSilent = Date.now() - (this.silentSince ?? Infinity) > pageWaitMs;
    if (this.hasWidgets && !isPageSilent) return;
    this.printed.hold();
    await controller.caughtUp();
    do {
      await new Promise<void>((resolve) => {
        this.onDraw = resolve;
        if (!isBusy(this.ports.engine.view())) this.drawSoon();
      });
    } while (isBusy(this.ports.engine.view()));
    if (this.page) this.printed.answer(this.page);
  }

  async receive(message: FromNotebookPage): Promise<void> {
    this.silentSince = undefined;
    switch (message.type) {
      case "ready":
        this.sentRun = undefined;
        break;
      case "act": {
        const problem = (await this.act(message.action))?.message ?? null;
        this.draw();
        return this.post({ type: "acted", id: message.id, problem });
      }
      case "shortcut":
        if (message.name === "start") await this.ports.restart(false);
        else this.open(shortcuts[message.name]);
        break;
      case "join":
        return this.open(async (context) =>
          outcomeOf(await context.request("socratic/join", { ...message, keepKey: true })),
        );
      case "dispute":
        return this.ports.engine.request("socratic/dispute", { id: message.id });
      case "answer":
        if (message.dialog !== this.controller?.ui.dialog?.id) return;
        return message.text === undefined
          ? this.controller.cancel()
          : this.controller.line(message.text);
      case "want-trace":
        return this.post({
          type: "trace",
          trace: await this.ports.engine.request("socratic/trace", {}),
        });
      case "open":
        this.isOpen = message.isOpen;
        break;
      case "read-aloud":
        this.ports.memory.keep({ readsAloud: message.readsAloud });
        if (!message.readsAloud) this.post({ type: "speak" });
        break;
      default:
        return;
    }
    this.drawSoon();
  }

  private act(action: ViewAction): Promise<Refusal | undefined> {
    const { engine } = this.ports;
    return action.kind === "checkpoint"
      ? engine.request("socratic/checkpoint", action.step)
      : engine.request("socratic/act", action);
  }

  private open(step: ((context: Context) => Step) | undefined): void {
    this.controller?.enqueue(
      step ?? (() => ({ refused: "That is only in the tutor for VS Code." })),
    );
  }

  private drawSoon(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    setImmediate(() => {
      this.isDrawDue = false;
      this.draw();
      this.onDraw?.();
    });
  }

  private draw(): void {
    const { view, page, isOpen } = this;
    if (!this.hasWidgets) return page && view && this.printed.update(page, view, isOpen);
    const { dialog, notice = this.note, run } = this.controller?.ui ?? {};
    this.post({
      type: "notebook",
      isOpen,
      readsAloud: this.ports.memory.now.readsAloud ?? false,
      code: view?.closedBook ? undefined : this.ports.code(),
      dialog: dialog && dialogView(dialog),
      notice,
    });
    const unreadRun = view?.mayReadRuns === false ? "course" : undefined;
    this.post({ type: "view", view, offer: undefined, unreadRun, problem: null });
    // The steps are large, so they go once, with the first view that names them.
    const key = runKey(view);
    if (key !== undefined && !run) return;
    this.post({ type: "stepper", view, run: key === this.sentRun ? undefined : run });
    this.sentRun = key;
  }

  private post(message: ToNotebookPage): void {
    if (this.hasWidgets) this.kernel.send({ type: "page", message });
  }
}

/** Whether there is something new for the learner to read. */
function hasNews(view: View, before: View): boolean {
  const marks = (it: View): unknown[] => [
    lastTutorTurn(it)?.id,
    it.completion,
    it.outage?.kind,
    it.lowAllowance?.kind,
    it.succession?.moved,
    it.course?.invitation?.id,
    it.journalProblem,
    it.phase === "confirming",
  ];
  const old = marks(before);
  return marks(view).some((mark, index) => mark && mark !== old[index]);
}

function needsAttention({
  question,
  answering,
  outage,
  status,
  checkpoint,
  course,
  journalProblem,
}: View): boolean {
  const isInCheckpoint = checkpoint && !["offered", "over"].includes(checkpoint.state);
  const problem =
    outage ?? journalProblem ?? course?.invitation ?? course?.alertOffer ?? course?.problems[0];
  return (
    Boolean(question ?? problem) ||
    answering ||
    status.kind === "needs-task" ||
    Boolean(isInCheckpoint)
  );
}

function isBusy(view: View | undefined): boolean {
  if (!view || view.phase === "ended") return false;
  const { checkpoint } = view;
  return (
    view.answering ||
    view.phase === "inferring" ||
    view.outage?.retrying === true ||
    view.checks.running ||
    view.stepper?.state === "recording" ||
    view.reference?.state === "writing" ||
    checkpoint?.state === "planning" ||
    (checkpoint?.state === "asking" && checkpoint.waiting === "for-model")
  );
}

function dialogView({ id, lines, buttons, answer }: Dialog): DialogView {
  return {
    id,
    lines: buttons?.about ?? lines,
    answers: buttons?.answers,
    takesWords: Boolean(answer && !buttons),
  };
}
