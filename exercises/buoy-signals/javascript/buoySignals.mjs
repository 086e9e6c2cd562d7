// @socratic-task A buoy radios each wave's height as a whole number in text, but
// static garbles some of them. waveHeights(signals) returns an array of all the
// heights that can be read, in order.
// The code below has a bug. Find it and fix it.

function decode(signal) {
  if (!/^\d+$/.test(signal)) {
    throw new SyntaxError(`Garbled signal: ${signal}`);
  }
  return Number(signal);
}

export function waveHeights(signals) {
  const heights = [];
  try {
    for (const signal of signals) {
      heights.push(decode(signal));
    }
  } catch {}
  return heights;
}
