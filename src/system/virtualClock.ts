import { setImmediate as yieldToPromises } from "node:timers/promises";

interface Timer {
  at: number;
  action: () => void;
}

/** A clock that jumps from one timer to the next, so that hours of work replay in moments. */
export class VirtualClock {
  private timers: Timer[] = [];
  private readonly realWork = new Set<Promise<unknown>>();

  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  after(delayMs: number, action: () => void): () => void {
    const timer = { at: this.time + delayMs, action };
    this.timers = [...this.timers, timer].toSorted((one, other) => one.at - other.at);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  /** Time stands still until this real work is over. */
  holdFor<Result>(work: Promise<Result>): Promise<Result> {
    const held = work.finally(() => this.realWork.delete(held));
    this.realWork.add(held);
    return held;
  }

  /** Fires every timer before `time`. Those at `time` itself wait for whatever happens then. */
  async runUntil(time: number): Promise<void> {
    for (await this.settle(); this.timers[0] && this.timers[0].at < time; await this.settle()) {
      const [timer] = this.timers.splice(0, 1) as [Timer];
      this.time = timer.at;
      timer.action();
    }
    if (Number.isFinite(time)) this.time = Math.max(this.time, time);
  }

  private async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.realWork);
      await yieldToPromises();
    } while (this.realWork.size > 0);
  }
}
