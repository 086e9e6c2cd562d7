title: Photo finish
difficulty: 2
concepts: [indexing, lists]
misconception: first-is-one
transfer: >-
  A list holds the twelve month names, and a date gives its month as 1 to 12. A program
  uses that number as the index. What happens for March and for December, and why?
bars:
  explain: >-
    You can say why first place is not at index 1.
  apply: >-
    You can say why first place is not at index 1. In a new problem, you can predict the
    lookups for March and December.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    indexes relate to a list's first item, last item and length.
