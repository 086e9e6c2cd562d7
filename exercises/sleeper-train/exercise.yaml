title: Sleeper train
difficulty: 2
concepts: [arithmetic]
misconception: one-subtraction-wraps
transfer: >-
  Five players sit in a circle, numbered 0 to 4. A parcel starts at player 3 and is passed
  on 23 times. Who holds it, and how do you know without counting each pass?
bars:
  explain: >-
    You can say why taking off 24 once does not suit every journey.
  apply: >-
    You can say why taking off 24 once does not suit every journey. In a new problem, you
    can find who holds the parcel.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what a
    remainder means in something that goes round.
