title: Hot tyre
difficulty: 3
concepts: [gases, moles]
misconception: celsius-scales
transfer: >-
  A balloon is cooled from 10 °C to 0 °C at a steady pressure. Scaling by degrees Celsius
  says that it shrinks to nothing. About how much does it really shrink, and why?
bars:
  explain: >-
    You can say why a gas law cannot use degrees Celsius.
  apply: >-
    You can say why a gas law cannot use degrees Celsius. In a new problem, you can
    estimate how much the balloon shrinks.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    is special about the zero of the kelvin scale.
