title: Toy train
difficulty: 3
concepts: [integrals, derivatives]
misconception: integral-is-distance
transfer: >-
  A swimmer does one length and back. The integral of her velocity over the swim is zero.
  Has she swum no distance? What would you integrate to find it, and why?
bars:
  explain: >-
    You can say why the integral of a velocity can be less than the distance travelled.
  apply: >-
    You can say why the integral of a velocity can be less than the distance travelled. In
    a new problem, you can say what to integrate for the swimmer.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    an integral does with a negative rate.
