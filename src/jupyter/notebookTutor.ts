import { basename, dirname, isAbsolute, join } from "node:path";
import { URI } from "vscode-uri";
import { createEngine, type Engine } from "../engine";
import type { Place } from "../protocol/messages";
import type { Refusal, View } from "../protocol/methods";
import { projectRoot } from "../system/projectRoot";
import { taskCommentAt } from "../tutor/source/taskComment";
import { shortenTask } from "../tutor/task/shorten";
import { Display } from "./display";
import { Memory } from "./memory";
import type { CellRun, Kernel, Opening } from "./messages";
import { Notebook, type GivenTask, type Work } from "./notebook";
import { NotebookModel } from "./notebookModel";
import { runOutput } from "./runOutput";
import { cellsIn, SavedNotebook } from "./savedNotebook";
import { runToAssess, type Run } from "./series";

/** Cells that follow each other within this time are one series. Colab sends each from the browser. */
const seriesGapMs = { jupyter: 500, text: 500, colab: 2_000 };
const saveFirst = "It reads tasks from the saved notebook, so save after you add a cell.";
const giveTask =
  "Give the task with %socratic_task, and its checks in a cell that starts with #Test cases.";

/** Follows the cells that one kernel runs, and keeps the engine on the one that is being worked on. */
export class NotebookTutor {
  private readonly notebook = new Notebook();
  readonly display: Display;
  readonly engine: Engine;
  readonly model: NotebookModel;
  isWatching = true;
  private readonly saved: SavedNotebook;
  private readonly memory: Memory;
  /** The session's cell. One that was brought back has no text until it runs. */
  private work: (Partial<Work> & { key: string; uri: string }) | undefined;
  private lastWork: Work | undefined;
  private series: Run[] = [];
  private seriesEnd: NodeJS.Timeout | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    kernel: Kernel,
    private readonly opening: Opening,
  ) {
    const { folder, notebook, python } = opening;
    // Older servers give the path from their own root, and start the kernel in the notebook's folder.
    const path =
      notebook && isAbsolute(notebook)
        ? notebook
        : join(folder, basename(notebook ?? "notebook.ipynb"));
    this.saved = new SavedNotebook(path);
    this.memory = new Memory(this.saved.path);
    this.engine = createEngine({
      openText: (uri) => (uri === this.work?.uri ? this.work.text : undefined),
      show: (view) => this.show(view),
    });
    this.model = new NotebookModel(this.engine, kernel, this.memory, {
      folder: this.folder,
      python,
    });
    this.display = new Display(kernel, opening.host !== "text", {
      engine: this.model.noticingChoices(),
      memory: this.memory,
      settings: this.model.settings,
      file: this.saved.path,
      code: () => this.work?.text,
      restart: (explore) =>
        this.inTurn(async () => this.lastWork && this.start(this.lastWork, explore)),
    });
  }

  get file(): string {
    return this.saved.path;
  }

  private get folder(): string {
    return dirname(this.saved.path);
  }

  async open(slot: string): Promise<void> {
    this.useCopy(this.opening.ipynb);
    await this.inTurn(() => this.readSaved());
    await this.model.start();
    this.display.print(
      "Socratic Tutor is watching the cells that you run. It stays quiet while you make progress.",
      await this.model.notice(),
      ...(this.notebook.isRead ? [] : [this.whyNoTask()]),
      ...(this.notebook.isRead && this.opening.notebook ? [saveFirst] : []),
      "%socratic_help lists what you can ask for.",
    );
    this.display.place(slot);
    this.inTurn(() => this.bringBack()).catch((error: Error) => this.display.warn(error.message));
  }

  useCopy(ipynb: unknown): void {
    const cells = cellsIn(ipynb);
    if (cells) this.notebook.useSaved(cells);
  }

  cellStarted(): void {
    clearTimeout(this.seriesEnd);
    this.seriesEnd = undefined;
  }

  cellEnded(run: CellRun, slot: string): Promise<void> {
    const assess = (): void =>
      void this.catchUp().catch((error: Error) => this.display.warn(error.message));
    this.seriesEnd = setTimeout(assess, seriesGapMs[this.opening.host]);
    return this.inTurn(async () => {
      if (run.id && this.opening.notebook) await this.saved.followRename(this.folder, run.id);
      await this.readSaved();
      const reading = this.notebook.read(run);
      if (!reading) return;
      if (reading.isExercise || reading.work.task || !this.work) this.lastWork = reading.work;
      const isWanted = reading.isExercise || reading.work.key === this.work?.key;
      if (!reading.isAskedFor && !(this.isWatching && isWanted)) return;
      this.series.push({ ...reading, run, slot });
      // Colab shows only what a cell displays before it ends.
      if (reading.work.key === this.work?.key || this.opening.host === "colab")
        this.display.place(slot);
    });
  }

  /** Hands the series of runs to the engine now. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      const chosen = runToAssess(this.series.splice(0), this.work?.key);
      if (chosen) await this.assess(chosen);
    });
  }

  /** For a request of the learner's: opens a session on their last cell, even one that went well. */
  async engage(): Promise<void> {
    await this.catchUp();
    await this.inTurn(async () => {
      await this.readSaved();
      if (!this.lastWork) return;
      await this.turnTo(this.notebook.refreshed(this.lastWork), false);
      this.display.afterRun(this.noteOn(this.lastWork));
    });
  }

  giveTask(task: GivenTask): Promise<void> {
    return this.inTurn(async () => this.notebook.giveTask(task));
  }

  async watch(isWatching: boolean): Promise<void> {
    this.isWatching = isWatching;
    this.series = [];
    await this.inTurn(() => this.actIfOffered(isWatching ? "resume" : "pause"));
  }

  close(): Promise<void> {
    return this.engine.dispose();
  }

  private get isLive(): boolean {
    return (this.engine.view()?.phase ?? "ended") !== "ended";
  }

  private async assess({ work, run, slot, isAskedFor }: Run): Promise<void> {
    this.display.place(slot);
    await this.turnTo(work, isAskedFor);
    const { files: [main] = [] } = this.engine.view() ?? {};
    await this.engine.request("socratic/ran", {
      source: "notebook",
      exitCode: run.error ? 1 : 0,
      output: runOutput(run, work.text, main?.path ?? ""),
    });
    this.display.afterRun(this.noteOn(work));
  }

  private noteOn({ isSaved }: Work): string | undefined {
    return !isSaved && this.engine.view()?.mode === "explore" ? this.whyNoTask() : undefined;
  }

  private async turnTo(work: Work, isAskedFor: boolean): Promise<void> {
    const { work: before } = this;
    const isBroughtBack = before?.text === undefined;
    const sameTask = isBroughtBack
      ? !work.task || shortenTask(work.task) === this.engine.view()?.task
      : work.task === before?.task;
    this.lastWork = work;
    if (before?.key !== work.key || !sameTask || !this.isLive) {
      const hasTask = isAskedFor || work.task !== undefined || taskCommentAt(work.text, 1);
      const refusal = await this.start(work, !hasTask);
      if (refusal) throw new Error(refusal.message);
      return;
    }
    this.work = { ...work, uri: before.uri };
    this.engine.edited(before.uri, work.text);
    await this.engine.request("socratic/notebook", work.context);
    if (isBroughtBack || !this.isWatching) await this.actIfOffered("resume");
  }

  private async start(work: Work, explore: boolean): Promise<Refusal | undefined> {
    const { work: before } = this;
    const place = this.placeOf(work.key);
    const task = work.task ? ({ text: work.task, source: "notebook" } as const) : undefined;
    this.work = { ...work, uri: place.uri };
    const refusal = await this.engine.request("socratic/start", {
      place,
      task,
      explore,
      notebook: work.context,
    });
    if (refusal) this.work = before;
    // A session that was already under way still has the cell's earlier text.
    else this.engine.edited(place.uri, work.text);
    return refusal;
  }

  private async bringBack(): Promise<void> {
    const { last } = this.memory.now;
    // At a prompt, the cells of an earlier day are gone.
    if (!last || this.work || (!this.opening.notebook && this.opening.host === "text")) return;
    const place = this.placeOf(last.cell);
    this.work = { key: last.cell, uri: place.uri };
    await this.engine.request("socratic/restore", {
      id: last.id,
      place,
      notebook: this.notebook.contextAt(last.cell),
    });
    if (!this.isLive) this.work = undefined;
  }

  private async actIfOffered(kind: "pause" | "resume"): Promise<void> {
    if (this.engine.view()?.actions.includes(kind))
      await this.engine.request("socratic/act", { kind });
  }

  /** A cell has the same address as in VS Code, which the engine knows to be part of a file. */
  private placeOf(key: string): Place {
    const uri = URI.file(this.saved.path).with({ scheme: "vscode-notebook-cell", fragment: key });
    return { uri: uri.toString(), language: "python", root: projectRoot(this.folder) };
  }

  private show(view: View): void {
    const isKept = view.journalled && view.phase !== "ended" && this.work;
    this.memory.keep({ last: isKept ? { id: view.id, cell: isKept.key } : undefined });
    this.display.show(view);
  }

  private async readSaved(): Promise<void> {
    const cells = this.opening.notebook ? await this.saved.read() : undefined;
    if (cells) this.notebook.useSaved(cells);
  }

  private whyNoTask(): string {
    return this.notebook.isRead
      ? "This cell is not saved yet, so the tutor cannot see its task. Save the notebook, and run the cell again."
      : ["The tutor cannot read a notebook here.", this.saved.problem, giveTask]
          .filter(Boolean)
          .join(" ");
  }

  /** One at a time, so that cells reach the engine in the order in which they ran. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.lastTurn.then(work);
    this.lastTurn = done.catch(() => undefined);
    return done;
  }
}
