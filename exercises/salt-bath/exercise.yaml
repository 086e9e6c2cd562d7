title: Salt bath
difficulty: 2
concepts: [concentration, moles]
misconception: added-water-is-the-volume
transfer: >-
  One cup of cordial is mixed with one cup of water. A friend divides by the one cup that
  was added, and says that it is as strong as before. How strong is it, and why?
bars:
  explain: >-
    You can say why the water added is not the volume to divide by.
  apply: >-
    You can say why the water added is not the volume to divide by. In a new problem, you
    can find how strong the cordial is.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    stays the same in a dilution, and what changes.
