title: Growing lawn
difficulty: 2
concepts: [derivatives]
misconception: product-of-derivatives
transfer: >-
  A café's price is steady while its sales rise by 10 cups a day. A friend multiplies the
  two rates, and says that its takings are not changing. What has gone wrong?
bars:
  explain: >-
    You can say why the rate of a product is not the product of the rates.
  apply: >-
    You can say why the rate of a product is not the product of the rates. In a new
    problem, you can say how the café's takings change.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    each factor adds to the change in a product.
