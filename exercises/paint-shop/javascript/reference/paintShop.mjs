function tinsForArea(area, coverage) {
  return Math.ceil(area / coverage);
}

export function tinsForWall(width, height, coverage) {
  const area = width * height * 2;
  return tinsForArea(area, coverage);
}
