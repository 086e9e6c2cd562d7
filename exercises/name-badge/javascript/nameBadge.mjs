// @socratic-task badge(name, town) returns the line printed on a visitor's badge. For
// Ines from Porto, it is "Ines, visiting from Porto".
// The code below has a bug. Find it and fix it.

export function badge(name, town) {
  return name + ", visiting from " + "town";
}
