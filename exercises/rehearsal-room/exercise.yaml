title: Rehearsal room
difficulty: 5
concepts: [edge-cases, lists, accumulation]
misconception: examples-are-enough
transfer: >-
  A function that finds the second-highest number in a list works for [3, 9, 5]. Name
  three lists that you would try before trusting it, and say what each could reveal that
  the example cannot.
bars:
  explain: >-
    You can say why passing the example leaves a solution unproven.
  apply: >-
    You can say why passing the example leaves a solution unproven. In a new problem, you
    can choose revealing tests for a new function.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    look for the inputs that break a solution.
