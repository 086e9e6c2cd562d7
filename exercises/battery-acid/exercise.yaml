title: Battery acid
difficulty: 3
concepts: [titration, concentration]
misconception: end-point-means-equal-moles
transfer: >-
  Limewater reacts as Ca(OH)₂ + 2 HCl → CaCl₂ + 2 H₂O. The end point takes 4 mmol of acid.
  How much calcium hydroxide was there, and why is it not 4 mmol?
bars:
  explain: >-
    You can say why the amounts of acid and base can differ at the end point.
  apply: >-
    You can say why the amounts of acid and base can differ at the end point. In a new
    problem, you can find the amount of calcium hydroxide.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    the end point of a titration tells you.
