title: Camping stove
difficulty: 2
concepts: [moles]
misconception: coefficients-are-grams
transfer: >-
  Water forms as 2 H₂ + O₂ → 2 H₂O. A friend says that 2 g of hydrogen needs 1 g of
  oxygen. What do the 2 and the 1 count, and why does that matter?
bars:
  explain: >-
    You can say why the numbers in an equation are not a ratio of masses.
  apply: >-
    You can say why the numbers in an equation are not a ratio of masses. In a new
    problem, you can say what is wrong with the 2 g and 1 g.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate the
    steps from one substance's mass to another's.
