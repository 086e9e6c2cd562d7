// @socratic-task Each siding holds an array of wagons. makeTrain(sidings) returns one
// array: "engine", and then every wagon, siding by siding.
// The code below has a bug. Find it and fix it.

export function makeTrain(sidings) {
  const train = ["engine"];
  for (const siding of sidings) {
    train.push(siding);
  }
  return train;
}
