title: Phrasebook
difficulty: 4
concepts: [dictionaries, lists]
misconception: keys-can-repeat
transfer: >-
  A phone stores numbers under first names. You save 30 people, of whom three are called
  Maria and the rest all differ. How many entries are there, whose number is under Maria,
  and why?
bars:
  explain: >-
    You can say why storing twice under one key loses something.
  apply: >-
    You can say why storing twice under one key loses something. In a new problem, you can
    count the phone's entries.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate how
    many values a key can have, and how to keep several.
