title: River mouth
difficulty: 4
concepts: [recursion, return-values]
misconception: deepest-return-ends-all
transfer: >-
  A recursive search finds a file three folders down, and that call returns its path.
  Every call above it makes the recursive call, ignores the result, and then returns "not
  found". What does the user get, and why?
bars:
  explain: >-
    You can say why the deepest call's answer may never reach the first caller.
  apply: >-
    You can say why the deepest call's answer may never reach the first caller. In a new
    problem, you can trace the file search's result.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    far one return travels.
