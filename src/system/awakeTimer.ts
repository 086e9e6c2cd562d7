const tickMs = 50;
/** A longer gap between two ticks means that the computer slept. */
const longestGapMs = 1000;

/** Like `setTimeout`, but time in which the computer sleeps does not count. Returns what cancels it. */
export function afterTimeAwake(ms: number, callback: () => void): () => void {
  let left = ms;
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    if (now - last <= longestGapMs) left -= now - last;
    last = now;
    if (left > 0) return;
    clearInterval(timer);
    callback();
  }, tickMs);
  return () => clearInterval(timer);
}
