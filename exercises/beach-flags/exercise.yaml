title: Beach flags
difficulty: 2
concepts: [conditionals]
misconception: best-branch-wins
transfer: >-
  A zoo's chain of tests checks age under 65 for the adult price, then under 16 for the
  child price, then under 3 for free entry. What does a two-year-old pay, and in what
  order should the tests go?
bars:
  explain: >-
    You can say why a branch that fits best may never be reached.
  apply: >-
    You can say why a branch that fits best may never be reached. In a new problem, you can
    put the zoo's tests in a working order.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how a
    chain of tests chooses its branch.
