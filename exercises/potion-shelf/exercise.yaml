title: Potion shelf
difficulty: 4
concepts: [errors, mutation, dictionaries]
misconception: raising-undoes
transfer: >-
  A bank transfer takes 50 from one account, then finds that the other account does not
  exist and raises an error. Where is the 50 now, and how would you order the steps
  instead?
bars:
  explain: >-
    You can say why raising an error does not put things back.
  apply: >-
    You can say why raising an error does not put things back. In a new problem, you can
    make the bank transfer safe.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what
    an error does to the steps before it and after it.
