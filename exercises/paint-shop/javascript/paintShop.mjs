// @socratic-task One tin of paint covers coverage square metres. tinsForWall(width,
// height, coverage) returns how many whole tins to buy for two coats on a wall.
// The code below has a bug. Find it and fix it.

function tinsForArea(area, coverage) {
  return Math.ceil(area / coverage);
}

export function tinsForWall(width, height, coverage) {
  const area = width * height * 2;
  return tinsForArea(coverage, area);
}
