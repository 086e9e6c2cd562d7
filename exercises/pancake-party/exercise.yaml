title: Pancake party
difficulty: 1
concepts: [input-output, types]
misconception: input-knows-its-type
transfer: >-
  A guessing game's secret is the number 7. It reads a guess and checks, strictly, whether
  the guess equals the secret. A player types 7 and is told that it is wrong. Why, and
  what is missing?
bars:
  explain: >-
    You can say why typing digits does not hand a program a number.
  apply: >-
    You can say why typing digits does not hand a program a number. In a new problem, you
    can explain the guessing game's mistake.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what a
    program receives when it reads input.
