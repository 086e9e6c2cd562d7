title: Paper tower
difficulty: 2
concepts: [loops, arithmetic]
misconception: loop-runs-at-least-once
transfer: >-
  A program sets answer to "no", then has a while loop that asks "Play again?" for as long
  as answer is "yes". How many times is the question asked, and why?
bars:
  explain: >-
    You can say why a while loop's body may never run.
  apply: >-
    You can say why a while loop's body may never run. In a new problem, you can count how
    often the question is asked.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate when a
    while loop first looks at its condition.
