/** One piece of work that a later one may replace, such as a look or a run of the checks. */
export interface Job {
  signal: AbortSignal;
  cancel(): void;
}

/** A session's one abort signal. Every model call and every run of the checks ends with it. */
export class Cancellation {
  private controller = new AbortController();

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  startJob(): Job {
    const own = new AbortController();
    return { signal: AbortSignal.any([this.signal, own.signal]), cancel: () => own.abort() };
  }

  /** Ends all work that is under way. Work that starts afterwards is not affected. */
  cancelAll(): void {
    const { controller } = this;
    this.controller = new AbortController();
    controller.abort();
  }
}
