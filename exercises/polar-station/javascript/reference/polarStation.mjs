export function warmest(readings) {
  let best = readings[0];
  for (const reading of readings) {
    if (reading > best) {
      best = reading;
    }
  }
  return best;
}
