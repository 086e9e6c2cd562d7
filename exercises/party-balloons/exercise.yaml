title: Party balloons
difficulty: 1
concepts: [moles]
misconception: same-mass-same-count
transfer: >-
  A spoon holds 5 g of water, at 18 g/mol, and another 5 g of sugar, at 342 g/mol. Which
  holds more molecules, and why?
bars:
  explain: >-
    You can say why equal masses need not hold equal numbers of particles.
  apply: >-
    You can say why equal masses need not hold equal numbers of particles. In a new
    problem, you can say which spoon holds more molecules.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    a mass is turned into a count.
