title: Sticker swap
difficulty: 3
concepts: [sets, lists]
misconception: sets-keep-repeats
transfer: >-
  A poll puts every vote into a set: yes, no, yes, yes. It then reports the size of the
  set as the number of voters. What does it report, and why?
bars:
  explain: >-
    You can say why a set cannot tell how often a value was added.
  apply: >-
    You can say why a set cannot tell how often a value was added. In a new problem, you
    can predict what the poll reports.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    a set keeps and what it loses.
