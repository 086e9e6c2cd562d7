// @socratic-task Two children can share a seesaw if their weights differ by no more
// than tolerance. Write seesawPairs(weights, tolerance), which returns how many
// different pairs of children can share one. For [20, 22, 30] and a tolerance of 3, it
// is 1.

export function seesawPairs(weights, tolerance) {
  // Your code goes here.
}
