export function diveScore(marks) {
  const middle = [...marks].sort((a, b) => a - b).slice(1, -1);
  return middle.reduce((sum, mark) => sum + mark, 0);
}
