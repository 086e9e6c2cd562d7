title: Museum ticket
difficulty: 2
concepts: [booleans, conditionals]
misconception: or-like-english
transfer: >-
  A board game gives another turn for a 1 or a 6. Its test reads: roll equals 1, or 6. A
  player rolls a 3. Go through how the computer works out the test, and say what happens.
bars:
  explain: >-
    You can say why one comparison does not stretch over both sides of an or.
  apply: >-
    You can say why one comparison does not stretch over both sides of an or. In a new
    problem, you can trace the board game's test for a 3.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    each side of an or is judged.
