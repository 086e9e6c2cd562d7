title: Hill walk
difficulty: 3
concepts: [loop-bounds, indexing, accumulation]
misconception: one-pass-per-item
transfer: >-
  A program checks a list of 8 temperatures for three rising readings in a row, looking at
  one group of three neighbours in each pass. How many passes does it need, and what goes
  wrong with 8?
bars:
  explain: >-
    You can say why comparing neighbours does not take one pass for each item.
  apply: >-
    You can say why comparing neighbours does not take one pass for each item. In a new
    problem, you can count the passes for groups of three.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    work out a loop's bounds from what each pass looks at.
