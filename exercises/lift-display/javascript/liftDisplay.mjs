// @socratic-task A lift goes up from floor start to floor stop, which is never lower.
// floorsShown(start, stop) returns an array of every floor that its display shows,
// from the one that it leaves to the one where it arrives. The building has no floor
// 13.
// The code below has a bug. Find it and fix it.

export function floorsShown(start, stop) {
  const shown = [];
  for (let floor = start; floor < stop; floor++) {
    if (floor !== 13) {
      shown.push(floor);
    }
  }
  return shown;
}
