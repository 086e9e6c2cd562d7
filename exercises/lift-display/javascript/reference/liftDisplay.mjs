export function floorsShown(start, stop) {
  const shown = [];
  for (let floor = start; floor <= stop; floor++) {
    if (floor !== 13) {
      shown.push(floor);
    }
  }
  return shown;
}
