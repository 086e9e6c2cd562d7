title: Pocket pets
difficulty: 4
concepts: [objects, mutation]
misconception: class-data-is-per-object
transfer: >-
  A Basket class needs the items in each shopper's basket, and also the number of baskets
  ever made. Which belongs to the class and which to each object? What would shoppers see
  if the items were in the wrong place?
bars:
  explain: >-
    You can say why two objects can end up with the same data.
  apply: >-
    You can say why two objects can end up with the same data. In a new problem, you can
    place the basket's items and the count of baskets.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    belongs to a class and what to each object.
