title: Parcel post
difficulty: 2
concepts: [conditionals]
misconception: else-if-is-another-if
transfer: >-
  A race hands out gold for under 10 seconds, silver for under 12 and bronze for under 15,
  using three separate ifs. What does a runner get for 9 seconds? Which form suits medals,
  and why did the parcels need the other?
bars:
  explain: >-
    You can say why an else-if can be skipped although its test is true.
  apply: >-
    You can say why an else-if can be skipped although its test is true. In a new problem,
    you can choose the right form for the medals.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate when
    to chain tests and when to keep them apart.
