// @socratic-task warmest(readings) returns the highest of a weather station's
// temperatures. The array always has at least one.
// The code below has a bug. Find it and fix it.

export function warmest(readings) {
  let best = 0;
  for (const reading of readings) {
    if (reading > best) {
      best = reading;
    }
  }
  return best;
}
