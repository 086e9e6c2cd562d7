title: Carousel
difficulty: 1
concepts: [variables]
misconception: old-value-survives
transfer: >-
  A game keeps position and previous_position. To move, it adds 5 to position and then
  sets previous_position to position. Undo goes back to previous_position. What will the
  player see on pressing undo, and why?
bars:
  explain: >-
    You can say why setting two variables to each other loses a value.
  apply: >-
    You can say why setting two variables to each other loses a value. In a new problem, you
    can predict what the game's undo does.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    happens to a variable's old value on assignment.
