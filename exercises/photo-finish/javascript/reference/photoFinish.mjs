export function runnerIn(finishers, place) {
  if (place >= 1 && place <= finishers.length) {
    return finishers[place - 1];
  }
  return null;
}
