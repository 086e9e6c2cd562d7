title: Arcade tokens
difficulty: 3
concepts: [scope, functions]
misconception: parameter-is-my-variable
transfer: >-
  A function reset(score) sets score to 0. The main program has its own score of 50, calls
  reset(score), and prints score. What appears? How many variables named score existed
  during the call?
bars:
  explain: >-
    You can say why assigning to a parameter leaves the caller's variable alone.
  apply: >-
    You can say why assigning to a parameter leaves the caller's variable alone. In a new
    problem, you can predict the score after reset.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how a
    parameter relates to the variable that was passed.
