title: Oil slick
difficulty: 3
concepts: [chain-rule, derivatives]
misconception: outside-is-enough
transfer: >-
  The air cools by 6 degrees for each kilometre of height, and a balloon rises 2
  kilometres an hour. A friend says that it cools by 6 degrees an hour. What have they
  left out, and how do the units show it?
bars:
  explain: >-
    You can say why differentiating the outside alone gives the wrong rate.
  apply: >-
    You can say why differentiating the outside alone gives the wrong rate. In a new
    problem, you can find how fast the balloon cools.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    the rates of linked quantities combine.
