import { sampleCall } from "../model/trialCall";
import type { SessionContext } from "../state/sessionContext";
import type { Assessor } from "./assessor";

/** The learner's “Try again”. The outage stays in sight until a call has worked. */
export class Retry {
  private isTesting = false;

  constructor(
    private readonly context: SessionContext,
    private readonly assessor: Assessor,
    private readonly changed: () => void,
  ) {}

  get isUnderWay(): boolean {
    return this.isTesting || this.assessor.isRepeating;
  }

  start(): void {
    const { calls } = this.context;
    if (!calls.outage || this.isUnderWay) return;
    calls.stopWaiting();
    // A look that is about to be made is itself a try.
    if (!this.assessor.busyWith && !this.assessor.repeatMissedLook()) void this.test();
    this.changed();
  }

  /** With no look to make up for, made-up work shows whether the model answers. */
  private async test(): Promise<void> {
    this.isTesting = true;
    await this.context.calls.call(sampleCall, this.context.cancellation.signal);
    this.isTesting = false;
    this.changed();
  }
}
