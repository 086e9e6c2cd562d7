title: Speakeasy
difficulty: 2
concepts: [strings, booleans]
misconception: same-word-is-equal
transfer: >-
  A library makes every search lower-case, but stores titles as they are printed. Nobody
  can find "Emma", not even by typing it exactly. Why not?
bars:
  explain: >-
    You can say why two strings that read as one word can be unequal.
  apply: >-
    You can say why two strings that read as one word can be unequal. In a new problem, you
    can explain the library's failed search.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    makes two strings equal.
