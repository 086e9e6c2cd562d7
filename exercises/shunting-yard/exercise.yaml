title: Shunting yard
difficulty: 2
concepts: [lists]
misconception: adding-a-list-merges
transfer: >-
  A hand holds 2 cards. A list of 3 new cards is added to it with a single append or push.
  How long is the hand now, what is its last item, and why?
bars:
  explain: >-
    You can say why adding a list is not the same as adding its items.
  apply: >-
    You can say why adding a list is not the same as adding its items. In a new problem, you
    can work out the length of the hand.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    one append or push adds.
