export const systemClock = {
  now: (): number => Date.now(),
  after(delayMs: number, action: () => void): () => void {
    // Node may fire a timer a millisecond early, and callers compare the time when it does.
    const timer = setTimeout(action, delayMs > 0 ? delayMs + 1 : 0);
    return () => clearTimeout(timer);
  },
};
