title: Tip jars
difficulty: 4
concepts: [pointers, functions]
misconception: pointer-is-the-value
transfer: >-
  With int a = 1, b = 2, a pointer p is set to &a and a pointer q to &b. Then p = q runs,
  and then *p = 9. What do a and b hold, and why?
bars:
  explain: >-
    You can say why assigning to a pointer leaves what it pointed to alone.
  apply: >-
    You can say why assigning to a pointer leaves what it pointed to alone. In a new
    problem, you can predict a and b.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate the
    difference between changing a pointer and changing what it points to.
