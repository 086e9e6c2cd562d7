import type { Handlers, Method, Params, Result, View } from "../../protocol/methods";
import { plainHandlers } from "../../server/plainSurface";
import type { TutorHost } from "../../server/tutorHost";
import { controlIn } from "../../tutor/plainWords";
import { messageOf } from "../errors";
import { line, type Input, type Surface } from "./blocks";
import { runCommand, takeWords } from "./commands";
import type { Context, Step } from "./dialog";
import { pageOf, type Desk } from "./page";
import { askAboutAlerts } from "./setUp";

type Watched = Pick<Context, "file" | "explore">;

/** Takes the learner's lines one at a time, and keeps the surface up to date. */
export class Controller implements Input {
  private readonly desk: Desk;
  private readonly handlers: Handlers;
  private readonly surface: Surface;
  private queue = Promise.resolve();
  private work = new AbortController();
  private moment = "";

  constructor(
    private readonly host: TutorHost,
    private view: View,
    private readonly watched: Watched,
    openSurface: (input: Input) => Surface,
  ) {
    this.desk = { file: watched.file };
    this.handlers = plainHandlers(host);
    this.surface = openSurface(this);
    this.show(view);
  }

  show(view: View): void {
    const { id, phase, checkpoint, closedBook, course } = view;
    const moment = JSON.stringify([id, phase, checkpoint?.state, closedBook, view.question?.id]);
    const isNew = this.moment === "";
    if (moment !== this.moment) this.desk.notice = undefined;
    // An open dialog could hold something from before the book was closed.
    if (closedBook && !this.view.closedBook) this.desk.dialog = undefined;
    this.moment = moment;
    this.view = view;
    // Only at the start: later on, a “yes” that was meant for the tutor could pass for consent.
    if (course?.alertOffer && isNew) {
      const asking = askAboutAlerts(this.context());
      if (asking && "lines" in asking) this.desk.dialog = asking;
    }
    this.draw();
  }

  showFileProblem(problem: string | undefined): void {
    const { fileProblem } = this.desk;
    if (problem === fileProblem) return;
    this.desk.fileProblem = problem;
    if (!problem) this.desk.notice = line("The file is back.", "muted");
    this.draw();
  }

  line(typed: string): void {
    const text = typed.trim();
    this.enqueue((context) => {
      const { dialog } = this.desk;
      const command = runCommand(context, text);
      if (command === undefined && dialog?.answer && !controlIn(text)) return dialog.answer(text);
      this.desk.dialog = undefined;
      return command === undefined ? takeWords(context, text) : command;
    }, typed);
  }

  key(command: string): void {
    this.cancel();
    this.enqueue((context) => {
      const resumes = command === "/pause" && context.view.phase === "paused";
      return runCommand(context, resumes ? "/resume" : command) ?? null;
    });
  }

  cancel(): void {
    this.work.abort();
    this.desk.dialog = this.desk.notice = undefined;
    this.draw();
  }

  quit(): void {
    this.work.abort();
    this.host.current?.act({ kind: "end" });
  }

  close(): void {
    this.surface.close();
  }

  private enqueue(step: (context: Context) => Step, typed?: string): void {
    this.queue = this.queue.then(async () => {
      const { signal } = (this.work = new AbortController());
      this.host.publish();
      this.desk.notice = undefined;
      const outcome = await (async () => step(this.context()))().catch((error: unknown) => ({
        refused: messageOf(error),
      }));
      if (signal.aborted) return;
      const { dialog } = this.desk;
      this.desk.dialog = this.desk.notice = undefined;
      this.host.publish();
      if (outcome && "refused" in outcome) {
        this.desk.dialog = dialog;
        this.desk.notice = line(outcome.refused, "warning");
        if (typed && !dialog && !typed.startsWith("/")) this.surface.giveBack(typed);
      } else if (outcome && "done" in outcome) this.desk.notice = line(outcome.done);
      else if (outcome) this.desk.dialog = outcome;
      this.draw();
    });
  }

  private context(): Context {
    return {
      ...this.watched,
      host: this.host,
      view: this.view,
      request: async <Name extends Method>(
        name: Name,
        params: Params<Name>,
      ): Promise<Result<Name>> => this.handlers[name](params, this.work.signal),
      progress: (text) => {
        this.desk.notice = line(text, "muted");
        this.draw();
      },
    };
  }

  private draw(): void {
    const files = this.host.current?.session.parts.files;
    this.surface.show(pageOf(this.view, this.desk, (path) => files?.textOf(path) ?? ""));
  }
}
