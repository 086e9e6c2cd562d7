title: Paint shop
difficulty: 2
concepts: [functions, arithmetic]
misconception: arguments-match-by-name
transfer: >-
  A function is defined as pay(sender, receiver). The caller has variables named sender,
  holding Ann, and receiver, holding Ben, and calls pay(receiver, sender). Who pays whom?
  Would renaming the caller's variables change that?
bars:
  explain: >-
    You can say why matching names do not put arguments in the right place.
  apply: >-
    You can say why matching names do not put arguments in the right place. In a new
    problem, you can work out who pays whom.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    arguments reach parameters.
