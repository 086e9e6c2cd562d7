/** Node fires a longer timer at once. */
const longestTimerMs = 2 ** 31 - 1;

export const systemClock = {
  now: (): number => Date.now(),
  after(delayMs: number, action: () => void): () => void {
    let timer: NodeJS.Timeout;
    const wait = (ms: number): void => {
      const next = ms > longestTimerMs ? () => wait(ms - longestTimerMs) : action;
      timer = setTimeout(next, Math.min(ms, longestTimerMs));
    };
    // Node may fire a timer a millisecond early, and callers compare the time when it does.
    wait(delayMs > 0 ? delayMs + 1 : 0);
    return () => clearTimeout(timer);
  },
};
