export function closingPrice(price, count, markdown) {
  price = price - markdown;
  const total = price * count + 10;
  return total;
}
