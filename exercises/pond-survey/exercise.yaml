title: Pond survey
difficulty: 5
concepts: [recursion, indexing, edge-cases]
misconception: recursion-stops-itself
transfer: >-
  A crawler visits a web page, then calls itself for each link on it. It stops at pages
  with no links. Two pages link to each other. What happens, and what would make sure that
  it ends?
bars:
  explain: >-
    You can say why recursion does not end merely because nothing new is left.
  apply: >-
    You can say why recursion does not end merely because nothing new is left. In a new
    problem, you can make sure that the crawler ends.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    every recursion needs in order to stop.
