title: Market stall
difficulty: 1
concepts: [variables, arithmetic]
misconception: assignment-is-a-formula
transfer: >-
  A program sets age to 17, sets can_vote to whether age is at least 18, and then adds 1
  to age. What does can_vote hold at the end, and why?
bars:
  explain: >-
    You can say why a total does not follow a price that changes later.
  apply: >-
    You can say why a total does not follow a price that changes later. In a new problem,
    you can work out what can_vote holds.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate when
    the right side of an assignment is worked out.
