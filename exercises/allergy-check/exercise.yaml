title: Allergy check
difficulty: 3
concepts: [searching, return-values]
misconception: every-item-decides
transfer: >-
  Now you must check that every passenger on a coach has a ticket. Which answer can you
  give before you reach the back of the coach, which must wait, and why?
bars:
  explain: >-
    You can say why one item that does not match cannot settle a search.
  apply: >-
    You can say why one item that does not match cannot settle a search. In a new problem,
    you can tell which answer can come early on the coach.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate when a
    search may stop.
