title: Photo album
difficulty: 2
concepts: [modules, functions]
misconception: import-brings-every-name
transfer: >-
  A program imports a module called dice, under that name, and then calls roll() from it
  by its bare name. What happens, and what are two ways to mend it?
bars:
  explain: >-
    You can say why importing a module does not make all of its names usable alone.
  apply: >-
    You can say why importing a module does not make all of its names usable alone. In a
    new problem, you can predict what the call to roll does.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate
    which names an import makes.
