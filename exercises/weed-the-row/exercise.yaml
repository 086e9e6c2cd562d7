title: Weed the row
difficulty: 3
concepts: [lists, mutation]
misconception: removing-while-looping
transfer: >-
  A loop goes through the messages A, B, C and D, and removes each from that same list as
  soon as it is sent. Which messages are sent, and why?
bars:
  explain: >-
    You can say why a loop can miss items of a list that is shrinking.
  apply: >-
    You can say why a loop can miss items of a list that is shrinking. In a new problem, you
    can trace which messages are sent.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    removing an item does to the ones after it.
