title: Deep dive
difficulty: 2
concepts: [chain-rule, derivatives]
misconception: chained-rates-add
transfer: >-
  A van burns 0.1 litres for each kilometre, and covers 80 kilometres an hour. A friend
  adds the two to get its fuel use an hour. Why can that not be right, and what is?
bars:
  explain: >-
    You can say why two linked rates are not added.
  apply: >-
    You can say why two linked rates are not added. In a new problem, you can find the
    van's fuel use an hour.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    units show the way that rates combine.
