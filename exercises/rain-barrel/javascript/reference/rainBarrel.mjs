export function waterLevel(showers, capacity) {
  let level = 0;
  for (const litres of showers) {
    level += litres;
    if (level > capacity) {
      level = capacity;
    }
  }
  return level;
}
