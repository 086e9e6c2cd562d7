title: Name badge
difficulty: 1
concepts: [syntax, strings]
misconception: quotes-are-decoration
transfer: >-
  A program sets score to 7. It prints "score" in quotes, then score without them, then
  "score + 1" in quotes. What three things appear, and why?
bars:
  explain: >-
    You can say why a word in quotes does not stand for a variable's value.
  apply: >-
    You can say why a word in quotes does not stand for a variable's value. In a new
    problem, you can predict what quoted and unquoted names print.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    quotes tell the language.
