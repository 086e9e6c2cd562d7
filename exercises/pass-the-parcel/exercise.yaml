title: Pass the parcel
difficulty: 4
concepts: [recursion, scope, accumulation]
misconception: calls-share-variables
transfer: >-
  A function sets size to 0, adds the size of each file in a folder, calls itself on each
  subfolder without using the result, and returns size. What does it really measure, and
  why?
bars:
  explain: >-
    You can say why a deeper call's count does not appear in its caller's.
  apply: >-
    You can say why a deeper call's count does not appear in its caller's. In a new problem,
    you can tell what the folder function measures.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    calls of one function pass on their work.
