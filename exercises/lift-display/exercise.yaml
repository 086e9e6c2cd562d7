title: Lift display
difficulty: 2
concepts: [loop-bounds, loops]
misconception: end-is-included
transfer: >-
  A guest checks in on the 3rd and out on the 7th. One loop charges for each night, and
  another prints a menu for each day that they are there. Where must each loop stop, and
  how many passes does it make?
bars:
  explain: >-
    You can say why the end value that you write may never be reached.
  apply: >-
    You can say why the end value that you write may never be reached. In a new problem, you
    can set the bounds for the nights and for the days.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how to
    tell a loop's last value.
