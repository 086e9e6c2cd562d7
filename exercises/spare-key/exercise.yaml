title: Spare key
difficulty: 4
concepts: [memory, pointers]
misconception: size-is-length
transfer: >-
  An array of five ints is declared, and a loop runs from 0 while i is less than sizeof of
  the array. How many passes are there if an int takes four bytes, and why?
bars:
  explain: >-
    You can say why a size in bytes is not a count of items.
  apply: >-
    You can say why a size in bytes is not a count of items. In a new problem, you can
    predict the loop's passes.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    to work out the room that some items need.
