export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Returns the way to cancel. */
  after(delayMs: number, action: () => void): () => void;
}

/** One pending action; setting it again replaces the last. */
export class Alarm {
  private cancel: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  set(time: number, action: () => void): void {
    this.clear();
    this.cancel = this.clock.after(Math.max(0, time - this.clock.now()), action);
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
