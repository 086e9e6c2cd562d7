export function freeByRow(rows) {
  const counts = [];
  for (const row of rows) {
    let free = 0;
    for (const seat of row) {
      if (seat === ".") {
        free += 1;
      }
    }
    counts.push(free);
  }
  return counts;
}
