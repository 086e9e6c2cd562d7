// @socratic-task Near closing time, a stall takes markdown cents off the price of each
// melon. closingPrice(price, count, markdown) returns what count melons then cost,
// with 10 cents added for the bag.
// The code below has a bug. Find it and fix it.

export function closingPrice(price, count, markdown) {
  const total = price * count + 10;
  price = price - markdown;
  return total;
}
