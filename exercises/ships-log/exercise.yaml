title: Ship's log
difficulty: 3
concepts: [files, strings]
misconception: writing-adds-on
transfer: >-
  A game opens scores.txt for writing when it starts, and writes one score when it ends.
  It is played three times. What is in the file, and why?
bars:
  explain: >-
    You can say why opening a file for writing can lose what it held.
  apply: >-
    You can say why opening a file for writing can lose what it held. In a new problem,
    you can predict what the score file holds.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    opening a file does to its contents.
