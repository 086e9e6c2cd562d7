title: Tea timer
difficulty: 2
concepts: [return-values, functions]
misconception: printing-is-returning
transfer: >-
  A function roll() prints a number from 1 to 6 and does nothing else. A game stores the
  result of roll() in steps, then prints steps. What two things appear on the screen, and
  why?
bars:
  explain: >-
    You can say why seeing the answer on the screen does not mean that the caller has it.
  apply: >-
    You can say why seeing the answer on the screen does not mean that the caller has it. In
    a new problem, you can predict what the dice game shows.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate who
    receives a printed value and who a returned one.
