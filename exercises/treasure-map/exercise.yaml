title: Treasure map
difficulty: 3
concepts: [tuples, return-values]
misconception: unpacking-matches-names
transfer: >-
  A function ends with return minutes, hours. It is called for 2 hours and 15 minutes, in
  the line hours, minutes = duration(). What does hours hold, and why?
bars:
  explain: >-
    You can say why the names in an unpacking do not decide which value each gets.
  apply: >-
    You can say why the names in an unpacking do not decide which value each gets. In a
    new problem, you can predict what hours holds.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    a tuple's values are matched to names.
