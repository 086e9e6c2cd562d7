// @socratic-task weed(row) takes every "weed" out of the array that it is given, and
// keeps the other plants in order. It changes that array, and returns nothing.
// The code below has a bug. Find it and fix it.

export function weed(row) {
  for (const plant of row) {
    if (plant === "weed") {
      row.splice(row.indexOf(plant), 1);
    }
  }
}
