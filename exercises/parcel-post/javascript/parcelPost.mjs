// @socratic-task Posting a parcel costs 5. It costs 4 more if it weighs over 10 kilos,
// 2 more if it is fragile, and 9 more if it goes overseas. postage(kilos, fragile,
// overseas) returns the cost.
// The code below has a bug. Find it and fix it.

export function postage(kilos, fragile, overseas) {
  let cost = 5;
  if (kilos > 10) {
    cost += 4;
  } else if (fragile) {
    cost += 2;
  } else if (overseas) {
    cost += 9;
  }
  return cost;
}
