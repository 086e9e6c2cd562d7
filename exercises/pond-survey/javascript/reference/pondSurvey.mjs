export function pondSize(field, row, column) {
  const seen = new Set();
  function explore(y, x) {
    if (field[y]?.[x] !== "~" || seen.has(`${y},${x}`)) {
      return 0;
    }
    seen.add(`${y},${x}`);
    return 1 + explore(y - 1, x) + explore(y + 1, x) + explore(y, x - 1) + explore(y, x + 1);
  }
  return explore(row, column);
}
