title: Buoy signals
difficulty: 4
concepts: [errors, loops]
misconception: catching-resumes
transfer: >-
  One try block opens a gate, lets the sheep through and shuts the gate. Letting the sheep
  through raises an error, which is caught and logged. Is the gate open or shut
  afterwards, and why?
bars:
  explain: >-
    You can say why catching an error does not resume the work that it interrupted.
  apply: >-
    You can say why catching an error does not resume the work that it interrupted. In a new
    problem, you can tell how the gate is left.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate where
    a program goes on after an error is caught.
