// @socratic-task Each row of a cinema is text, with "." for a free seat and "x" for a
// taken one. freeByRow(rows) returns an array of how many seats are free in each row.
// The code below has a bug. Find it and fix it.

export function freeByRow(rows) {
  const counts = [];
  let free = 0;
  for (const row of rows) {
    for (const seat of row) {
      if (seat === ".") {
        free += 1;
      }
    }
    counts.push(free);
  }
  return counts;
}
