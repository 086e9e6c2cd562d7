// @socratic-task A train leaves on the hour, given from 0 to 23, and travels for a
// whole number of hours. Write arrivalHour(departure, hours), which returns the hour
// on the same clock when it arrives. Leaving at 22 for 9 hours, it arrives at 7.

export function arrivalHour(departure, hours) {
  // Your code goes here.
}
