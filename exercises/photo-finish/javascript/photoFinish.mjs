// @socratic-task An array holds the runners in the order that they finished. Write
// runnerIn(finishers, place), which returns the runner in that place: the winner's
// place is 1. If nobody has that place, it returns null.

export function runnerIn(finishers, place) {
  // Your code goes here.
}
