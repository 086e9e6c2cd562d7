title: Tide pool
difficulty: 4
concepts: [optimisation, derivatives]
misconception: flat-means-highest
transfer: >-
  A stall's profit is 3x for x pies sold, and it can bake at most 50. The derivative is
  never zero. Does the profit have a greatest value, and why?
bars:
  explain: >-
    You can say why a point with zero derivative need not be the highest.
  apply: >-
    You can say why a point with zero derivative need not be the highest. In a new
    problem, you can find the stall's greatest profit.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate all
    the places where a greatest value can lie.
