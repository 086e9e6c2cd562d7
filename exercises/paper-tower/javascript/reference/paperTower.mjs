export function folds(thickness, height) {
  let count = 0;
  while (thickness < height) {
    thickness *= 2;
    count += 1;
  }
  return count;
}
