// @socratic-task A barrel starts empty and holds capacity litres. Any more spills
// over. waterLevel(showers, capacity) takes an array of the litres that each shower
// brings, and returns the litres in the barrel at the end.
// The code below has a bug. Find it and fix it.

export function waterLevel(showers, capacity) {
  let level;
  for (const litres of showers) {
    level = 0;
    level += litres;
    if (level > capacity) {
      level = capacity;
    }
  }
  return level;
}
