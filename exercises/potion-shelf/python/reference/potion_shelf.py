def brew(stock, recipe):
    for name, amount in recipe.items():
        if stock.get(name, 0) < amount:
            raise ValueError(f"Not enough {name}")
    for name, amount in recipe.items():
        stock[name] -= amount
