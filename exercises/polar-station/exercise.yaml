title: Polar station
difficulty: 2
concepts: [accumulation, edge-cases]
misconception: zero-is-always-safe
transfer: >-
  One loop looks for the cheapest of some prices, and another multiplies some growth
  factors together. Both start from zero. What does each give, and what should each start
  from?
bars:
  explain: >-
    You can say why zero is not always a safe starting value.
  apply: >-
    You can say why zero is not always a safe starting value. In a new problem, you can
    choose starting values for a minimum and a product.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    choose where a running answer starts.
