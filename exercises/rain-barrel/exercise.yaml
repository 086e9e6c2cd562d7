title: Rain barrel
difficulty: 2
concepts: [accumulation, loops]
misconception: start-it-anywhere
transfer: >-
  A loop builds initials from "Grace Brewster Hopper". For each word, it sets initials to
  empty text and then adds the word's first letter. What is the result, and why?
bars:
  explain: >-
    You can say why it matters where a total gets its starting value.
  apply: >-
    You can say why it matters where a total gets its starting value. In a new problem, you
    can predict the initials.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate which
    parts of a running total happen once and which repeat.
