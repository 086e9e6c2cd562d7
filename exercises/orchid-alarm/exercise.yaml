title: Orchid alarm
difficulty: 2
concepts: [booleans]
misconception: not-spreads-evenly
transfer: >-
  You may board a train with a ticket or a pass. A gate refuses anyone who has "no ticket
  or no pass". Who is wrongly refused, and what should the rule say?
bars:
  explain: >-
    You can say why "not both" differs from "neither".
  apply: >-
    You can say why "not both" differs from "neither". In a new problem, you can repair the
    gate's rule.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    find the opposite of a combined condition.
