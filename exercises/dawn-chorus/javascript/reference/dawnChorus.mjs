export function tally(sightings) {
  const totals = {};
  for (const [bird, number] of sightings) {
    totals[bird] = (totals[bird] ?? 0) + number;
  }
  return totals;
}
