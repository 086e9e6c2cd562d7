title: Lost luggage
difficulty: 3
concepts: [searching, indexing, booleans]
misconception: found-means-true
transfer: >-
  A lookup gives a player's score, or None (null) if they have not played. A program puts
  that result straight into an if to decide whether they have played. Which players does
  it get wrong, and why?
bars:
  explain: >-
    You can say why a position cannot stand in for found or not found.
  apply: >-
    You can say why a position cannot stand in for found or not found. In a new problem, you
    can find the players that the score check gets wrong.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    tell a real result from no result.
