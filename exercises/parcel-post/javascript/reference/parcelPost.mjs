export function postage(kilos, fragile, overseas) {
  let cost = 5;
  if (kilos > 10) {
    cost += 4;
  }
  if (fragile) {
    cost += 2;
  }
  if (overseas) {
    cost += 9;
  }
  return cost;
}
