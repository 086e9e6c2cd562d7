// @socratic-task flag(wind) returns the flag that lifeguards fly: "green" below 15
// knots, "yellow" from 15, "red" from 25, and "closed" from 40.
// The code below has a bug. Find it and fix it.

export function flag(wind) {
  if (wind >= 15) {
    return "yellow";
  } else if (wind >= 25) {
    return "red";
  } else if (wind >= 40) {
    return "closed";
  } else {
    return "green";
  }
}
