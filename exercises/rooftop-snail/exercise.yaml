title: Rooftop snail
difficulty: 3
concepts: [loops, conditionals]
misconception: while-always-watches
transfer: >-
  A game loops while the dragon has health left. In each pass the knight strikes, and then
  the dragon breathes fire. The knight's strike takes the dragon to zero. Is the knight
  burnt that round? Why?
bars:
  explain: >-
    You can say why a loop can go on after its condition has been false for a moment.
  apply: >-
    You can say why a loop can go on after its condition has been false for a moment. In a
    new problem, you can tell whether the knight is burnt.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate at
    which moments a while loop looks at its condition.
