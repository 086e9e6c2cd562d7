// @socratic-task stock and recipe each give amounts by ingredient, as an object.
// brew(stock, recipe) takes the recipe's amounts out of stock. If anything is short,
// it throws a RangeError, and the stock must be as it was before.
// The code below has a bug. Find it and fix it.

export function brew(stock, recipe) {
  for (const [name, amount] of Object.entries(recipe)) {
    if ((stock[name] ?? 0) < amount) {
      throw new RangeError(`Not enough ${name}`);
    }
    stock[name] -= amount;
  }
}
