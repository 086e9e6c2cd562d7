title: Cinema seats
difficulty: 3
concepts: [nested-loops, accumulation]
misconception: inner-count-resets-itself
transfer: >-
  A step counter loops over weeks, and inside that over days. It must report each week's
  total and the year's total. Where does each total get its starting value, and why there?
bars:
  explain: >-
    You can say why a count does not start again just because the inner loop does.
  apply: >-
    You can say why a count does not start again just because the inner loop does. In a new
    problem, you can place the weekly and the yearly totals.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    starts over in a nested loop and what does not.
