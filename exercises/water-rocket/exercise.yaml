title: Water rocket
difficulty: 1
concepts: [derivatives]
misconception: value-is-rate
transfer: >-
  A town is warmest at 3 in the afternoon. A friend says that it must be warming fastest
  then. How fast is it warming at that moment, and why?
bars:
  explain: >-
    You can say why a quantity need not change fastest where it is biggest.
  apply: >-
    You can say why a quantity need not change fastest where it is biggest. In a new
    problem, you can find how fast the town is warming.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    a derivative measures, and what it does not.
