title: Dawn chorus
difficulty: 3
concepts: [dictionaries, accumulation]
misconception: missing-key-is-zero
transfer: >-
  A club files its members by town, adding each name to the list stored under that town.
  It starts with nothing stored. What happens with the very first member, and what must be
  done for each new town?
bars:
  explain: >-
    You can say why a key that was never stored cannot simply be added to.
  apply: >-
    You can say why a key that was never stored cannot simply be added to. In a new problem,
    you can handle a town's first member.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what a
    lookup of a missing key does.
