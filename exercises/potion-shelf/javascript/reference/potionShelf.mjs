export function brew(stock, recipe) {
  for (const [name, amount] of Object.entries(recipe)) {
    if ((stock[name] ?? 0) < amount) {
      throw new RangeError(`Not enough ${name}`);
    }
  }
  for (const [name, amount] of Object.entries(recipe)) {
    stock[name] -= amount;
  }
}
