title: Spoiler shield
difficulty: 2
concepts: [strings]
misconception: strings-change-in-place
transfer: >-
  A program sets word to "hush", calls the upper-case method on word and stores the result
  in loud. What do word and loud each hold now, and why?
bars:
  explain: >-
    You can say why calling a method on a string leaves that string as it was.
  apply: >-
    You can say why calling a method on a string leaves that string as it was. In a new
    problem, you can tell what word and loud hold.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate where
    the result of a string method goes.
