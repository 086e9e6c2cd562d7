import type { Clock } from "./clock";

/**
 * Time for waits, which runs on when the computer's clock is set back. A jump forward only ends a
 * wait early, as sleep does, so it is left alone.
 */
export class SteadyClock implements Clock {
  private latest = -Infinity;
  private setBackMs = 0;

  constructor(private readonly wall: Clock) {}

  now(): number {
    return this.atLeast(this.latest);
  }

  after(delayMs: number, action: () => void): () => void {
    const due = this.now() + delayMs;
    return this.wall.after(delayMs, () => {
      this.atLeast(due);
      action();
    });
  }

  /** What the computer's clock shows at this time, for records and for people. */
  wallTime(time = this.now()): number {
    return time - this.setBackMs;
  }

  private atLeast(time: number): number {
    const wallNow = this.wall.now();
    this.setBackMs = Math.max(this.setBackMs, time - wallNow);
    this.latest = wallNow + this.setBackMs;
    return this.latest;
  }
}
