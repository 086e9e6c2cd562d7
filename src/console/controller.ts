import type { Engine } from "../engine";
import type { View } from "../protocol/methods";
import { runKey } from "../protocol/stepper";
import { controlIn } from "../tutor/dialogue/learnerIntent";
import { line, type Input, type Surface } from "./blocks";
import { runCommand, takeWords } from "./commands";
import type { Context, Step } from "./dialog";
import { pageOf, type UiState } from "./page";
import { askAboutAlerts } from "./setUp";

type Watched = Pick<Context, "file" | "settings" | "explore" | "runner">;

/** Takes the learner's lines one at a time, and keeps the surface up to date. */
export class Controller implements Input {
  readonly ui: UiState;
  private readonly surface: Surface;
  private queue = Promise.resolve();
  private work = new AbortController();
  private moment = "";
  private isFetchingRun = false;

  constructor(
    private readonly engine: Engine,
    private view: View,
    private readonly watched: Watched,
    openSurface: (input: Input) => Surface,
  ) {
    this.ui = { file: watched.file };
    this.surface = openSurface(this);
    this.show(view);
  }

  show(view: View): void {
    const { id, phase, checkpoint, closedBook, course } = view;
    const moment = JSON.stringify([id, phase, checkpoint?.state, closedBook, view.question?.id]);
    const isNew = this.moment === "";
    if (moment !== this.moment) this.ui.notice = undefined;
    // An open dialog could hold something from before the book was closed.
    if (closedBook && !this.view.closedBook) this.ui.dialog = undefined;
    if (runKey(view) !== runKey(this.view)) void this.fetchRun(runKey(view));
    this.moment = moment;
    this.view = view;
    // Only at the start: later on, a “yes” that was meant for the tutor could pass for consent.
    if (course?.alertOffer && isNew) {
      const asking = askAboutAlerts(this.context());
      if (asking && "lines" in asking) this.ui.dialog = asking;
    }
    this.draw();
  }

  showFileProblem(problem: string | undefined): void {
    const { fileProblem } = this.ui;
    if (problem === fileProblem) return;
    this.ui.fileProblem = problem;
    if (!problem) this.ui.notice = line("The file is back.", "muted");
    this.draw();
  }

  line(typed: string): void {
    const text = typed.trim();
    const toProgram = this.ui.program?.type;
    if (toProgram && !/^\/[a-z]+(?:\s|$)/i.test(text)) return toProgram(typed);
    if (toProgram && /^\/(?:stop|quit|end)$/i.test(text)) this.work.abort();
    this.enqueue((context) => {
      const { dialog } = this.ui;
      const command = runCommand(context, text);
      if (command === undefined && dialog?.answer && !controlIn(text)) return dialog.answer(text);
      this.ui.dialog = undefined;
      return command === undefined ? takeWords(context, text) : command;
    }, typed);
  }

  key(command: string): void {
    this.cancel();
    this.enqueue((context) => {
      const resumes = command === "/pause" && context.view.actions.includes("resume");
      return runCommand(context, resumes ? "/resume" : command) ?? null;
    });
  }

  cancel(): void {
    this.work.abort();
    this.ui.dialog = this.ui.notice = undefined;
    this.draw();
  }

  interrupt(): void {
    if (this.ui.program?.type) this.cancel();
    else this.quit();
  }

  quit(): void {
    this.work.abort();
    void this.engine.request("socratic/leave", {});
  }

  close(): void {
    this.surface.close();
  }

  /** Resolves once every line so far has been taken. */
  caughtUp(): Promise<void> {
    return this.queue;
  }

  enqueue(step: (context: Context) => Step, typed?: string): void {
    this.queue = this.queue.then(async () => {
      const { signal } = (this.work = new AbortController());
      this.engine.view();
      this.ui.notice = undefined;
      const outcome = await (async () => step(this.context()))().catch((error: Error) => ({
        refused: error.message,
      }));
      if (signal.aborted) return;
      const { dialog } = this.ui;
      this.ui.dialog = this.ui.notice = undefined;
      if (outcome && "refused" in outcome) {
        this.ui.dialog = dialog;
        this.ui.notice = line(outcome.refused, "warning");
        if (typed && !dialog && !typed.startsWith("/")) this.surface.giveBack(typed);
      } else if (outcome && "done" in outcome) this.ui.notice = line(outcome.done);
      else if (outcome) this.ui.dialog = outcome;
      this.draw();
    });
  }

  private context(): Context {
    const currentView = (): View => this.view;
    return {
      ...this.watched,
      get view() {
        return currentView();
      },
      request: (name, params) => this.engine.request(name, params, this.work.signal),
      runs: {
        last: () => this.ui.program,
        signal: () => this.work.signal,
        show: (run, added) => {
          this.ui.program = run;
          this.ui.dialog = undefined;
          this.surface.echo?.(added);
          this.draw();
        },
      },
      progress: (text) => {
        this.ui.notice = line(text, "muted");
        this.draw();
      },
    };
  }

  /** Nothing is drawn meanwhile, so that a pipe gets the steps before the question about them. */
  private async fetchRun(key: string | undefined): Promise<void> {
    this.ui.run = undefined;
    this.isFetchingRun = key !== undefined;
    if (!key) return;
    const run = await this.engine.request("socratic/recording", {});
    if (key !== runKey(this.view)) return;
    this.ui.run = run ?? undefined;
    this.isFetchingRun = false;
    this.draw();
  }

  private draw(): void {
    if (!this.isFetchingRun) this.surface.show(pageOf(this.view, this.ui));
  }
}
