title: Rust in a jar
difficulty: 3
concepts: [limiting-reactant, moles]
misconception: smallest-amount-limits
transfer: >-
  Ammonia forms as N₂ + 3 H₂ → 2 NH₃. A vessel holds 2 mol of nitrogen and 3 mol of
  hydrogen. Which runs out first, and why is it not the one that there is less of?
bars:
  explain: >-
    You can say why the reactant with the smallest amount need not run out first.
  apply: >-
    You can say why the reactant with the smallest amount need not run out first. In a new
    problem, you can find what limits the ammonia.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    find a limiting reactant.
