title: Quiz night
difficulty: 1
concepts: [types, conditionals]
misconception: digits-are-numbers
transfer: >-
  Photos are named "1", "2" and so on up to "12". A gallery sorts the names as they are.
  Which photo comes straight after "1", and why?
bars:
  explain: >-
    You can say why two scores can compare wrongly although both look like numbers.
  apply: >-
    You can say why two scores can compare wrongly although both look like numbers. In a new
    problem, you can predict the gallery's order.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how a
    value's type affects an operation.
