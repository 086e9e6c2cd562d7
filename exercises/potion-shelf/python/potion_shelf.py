# @socratic-task stock and recipe each give amounts by ingredient, as a dictionary.
# brew(stock, recipe) takes the recipe's amounts out of stock. If anything is short,
# it raises ValueError, and the stock must be as it was before.
# The code below has a bug. Find it and fix it.


def brew(stock, recipe):
    for name, amount in recipe.items():
        if stock.get(name, 0) < amount:
            raise ValueError(f"Not enough {name}")
        stock[name] -= amount
