title: Diving judges
difficulty: 3
concepts: [edge-cases, lists]
misconception: equal-means-same-item
transfer: >-
  A shop's offer makes the cheapest item in a basket free. Its program charges only for
  items that cost more than the lowest price. What does a customer pay for three identical
  mugs, and why?
bars:
  explain: >-
    You can say why leaving out a value can leave out more than one mark.
  apply: >-
    You can say why leaving out a value can leave out more than one mark. In a new problem,
    you can price the three mugs.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate which
    inputs to try when values may tie.
