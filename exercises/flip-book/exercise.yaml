title: Flip book
difficulty: 4
concepts: [mutation, nested-loops]
misconception: copies-go-all-the-way
transfer: >-
  A timetable is a list of days, each a list of lessons. You make a plain copy, add a
  whole new day to the copy, and add a lesson to the copy's Monday. Which of these changes
  shows in the original, and why?
bars:
  explain: >-
    You can say why a copied list can still share things with its original.
  apply: >-
    You can say why a copied list can still share things with its original. In a new
    problem, you can tell which timetable change shows in both.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate what a
    plain copy makes new and what it shares.
