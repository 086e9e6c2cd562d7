import { closeOvertakenQuestion } from "../dialogue/tutorTurns";
import { limits } from "../limits";
import { inferTask } from "../model/sideCalls";
import { refuse, type Refusal } from "../refusal";
import { findTaskComments, taskCommentAt } from "../source/taskComment";
import type { EventOf } from "../state/events";
import { isWaitingForTask } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { nothingFound, type FoundTasks } from "./foundTasks";
import type { WorkFile } from "./relevantPart";
import { shortenTask } from "./shorten";

export type Task = Omit<EventOf<"task">, "type">;

export interface TaskHost {
  /** Stops the work on the old task, calls `change`, and starts on the new one. */
  startOver(change: () => void): void;
  /** What was judged under the old task no longer holds. */
  forgetVerdicts(): void;
  /** Looks in and around the file for texts that may be its task. Never rejects. */
  findTasks?: (file: WorkFile) => Promise<FoundTasks>;
  changed(): void;
}

/** Finds out what the task is, and follows the comment that states it. */
export class TaskKeeper {
  /** Not journalled: until one is confirmed, these are no part of the session. */
  found = nothingFound;
  private comment: string | undefined;

  constructor(
    private readonly context: SessionContext,
    private readonly host: TaskHost,
  ) {}

  /** A comment outranks `given`. With neither, a task is proposed. */
  start(given: Task | undefined): void {
    this.comment = this.readComment();
    if (this.comment) this.set({ text: this.comment, source: "comment" });
    else if (given?.text.trim()) this.set(given);
    else void this.propose();
  }

  /** The comment may have been written, or rewritten, while nothing was watching. So may a task that is `given`. */
  restore(given?: Task): void {
    this.comment = this.readComment();
    this.takeCommentIfWaiting();
    const { phase, task } = this.context.log.record;
    const isOpen = phase === "active" || phase === "paused";
    if (isOpen && task?.source === "comment") this.followComment();
    else if (isOpen && given) this.note(given);
    if (phase === "inferring") void this.propose();
    if (phase === "confirming") void this.search().then(() => this.host.changed());
  }

  revised(): void {
    const before = this.comment;
    this.comment = this.readComment();
    if (this.comment !== before && this.context.log.record.mode === "task") this.followComment();
  }

  takeCommentIfWaiting(): void {
    if (!isWaitingForTask(this.context.log.record.phase)) return;
    this.comment = this.readComment();
    if (this.comment) this.set({ text: this.comment, source: "comment" });
  }

  /** Takes a task that the learner typed or confirmed. */
  change(text: string): Refusal | undefined {
    if (text === "") return refuse("bad-input", "Describe the task in a sentence or two.");
    if (text.length > limits.task)
      return refuse("bad-input", `A task can have at most ${limits.task} characters.`);
    this.comment = this.readComment();
    this.set({ text, source: text === this.context.log.record.proposal ? "inferred" : "given" });
    return undefined;
  }

  /** The model is asked only when no document or docstring is likely to be the task. */
  async propose(): Promise<void> {
    const { signal } = this.context.cancellation;
    if (this.host.findTasks) await this.search();
    if (signal.aborted) return;
    const text = this.found.likely.length > 0 ? undefined : await inferTask(this.context, signal);
    if (!signal.aborted) this.context.log.add({ type: "task-proposed", text: text ?? null });
  }

  private async search(): Promise<void> {
    const [main] = this.context.files.snapshot().files;
    const found = main && (await this.host.findTasks?.({ ...main, line: main.focusLine }));
    this.found = found ?? nothingFound;
  }

  private set(task: Task): void {
    this.host.startOver(() => this.note(task));
  }

  /** This is typing, so unlike another change of task it cancels no call and clears no obstacle. */
  private followComment(): void {
    const text = this.comment && shortenTask(this.comment);
    if (!text || text === this.context.log.record.task?.text) return;
    closeOvertakenQuestion(this.context);
    this.note({ text, source: "comment" });
  }

  private note({ text, source }: Task): void {
    this.context.log.add({ type: "task", text: shortenTask(text.trim()), source });
    this.host.forgetVerdicts();
  }

  private readComment(): string | undefined {
    const [main] = this.context.files.snapshot().files;
    if (!main) return undefined;
    // Of several tasks in a file, the chosen one holds for as long as it stands unchanged.
    const chosen = this.comment ?? this.context.log.record.task?.text;
    const stands = findTaskComments(main.text).some(({ text }) => text === chosen);
    return stands ? chosen : taskCommentAt(main.text, main.focusLine)?.text;
  }
}
