def closing_price(price, count, markdown):
    price = price - markdown
    total = price * count + 10
    return total
