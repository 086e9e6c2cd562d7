import { answerAfterTask } from "../dialogue/afterTask";
import type { Job } from "../pacing/cancellation";
import { unansweredWords } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { writeReference, type ReferenceState } from "./reference";

/** What a model writes once the task is over: a reference solution, and answers with nothing held back. */
export class Debrief {
  private written: ReferenceState | undefined;
  private writing: Job | undefined;
  private answering: Job | undefined;

  constructor(
    private readonly context: SessionContext,
    private readonly onChange: () => void,
  ) {}

  get reference(): ReferenceState | undefined {
    return this.writing?.signal.aborted ? undefined : this.written;
  }

  get isAnswering(): boolean {
    const isUnderWay = this.answering?.signal.aborted === false;
    return isUnderWay && unansweredWords(this.context.log.record) !== undefined;
  }

  reveal(): void {
    if (this.reference && this.reference.state !== "failed") return;
    const job = this.context.cancellation.startJob();
    [this.writing, this.written] = [job, { state: "writing" }];
    this.onChange();
    void writeReference(this.context, job.signal).then((reference) => {
      if (job.signal.aborted) return;
      this.written = reference;
      // Only one that was shown outlasts a change of model.
      if (reference.state === "shown") this.writing = undefined;
      this.onChange();
    });
  }

  answer(): void {
    this.answering?.cancel();
    this.answering = this.context.cancellation.startJob();
    void answerAfterTask(this.reference, this.context, this.answering.signal);
  }

  /** The learner has gone back to the task. */
  putAway(): void {
    this.written = undefined;
  }
}
