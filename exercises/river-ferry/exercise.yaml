title: River ferry
difficulty: 1
concepts: [arithmetic]
misconception: nearest-is-enough
transfer: >-
  You have 29 eggs and a cake needs 6. Your neighbour has 25 eggs to pack, all of them, in
  boxes of 6. How many cakes, and how many boxes? Why does rounding to the nearest get
  both wrong?
bars:
  explain: >-
    You can say why the nearest whole number can leave people on the bank.
  apply: >-
    You can say why the nearest whole number can leave people on the bank. In a new problem,
    you can choose the rounding for the cakes and for the boxes.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    decide which way a division is rounded.
