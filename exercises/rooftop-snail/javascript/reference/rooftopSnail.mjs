export function daysToRoof(wall, climb, slip) {
  let height = 0;
  let day = 0;
  while (height < wall) {
    day += 1;
    height += climb;
    if (height < wall) {
      height -= slip;
    }
  }
  return day;
}
