title: Recipe remix
difficulty: 3
concepts: [mutation, lists]
misconception: assignment-copies
transfer: >-
  A game sets saved to inventory, which is a list, before a battle. The player loses their
  sword, which is removed from inventory, and then loads saved. Do they get the sword
  back? Why?
bars:
  explain: >-
    You can say why a new name does not protect a list.
  apply: >-
    You can say why a new name does not protect a list. In a new problem, you can tell
    whether the sword comes back.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    assignment does with a list.
