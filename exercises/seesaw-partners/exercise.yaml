title: Seesaw partners
difficulty: 4
concepts: [nested-loops, loop-bounds]
misconception: two-loops-give-each-pair
transfer: >-
  Four teams play a league. One plan has every two teams meet once; another has them meet
  home and away. Two full loops over the teams make 16 games. Which of those 16 must each
  plan leave out, and why?
bars:
  explain: >-
    You can say why two full loops over one list make too many pairs.
  apply: >-
    You can say why two full loops over one list make too many pairs. In a new problem, you
    can trim the 16 games for each league.
  retain: >-
    You can explain it, apply it to the new problem, and with the book closed restate which
    combinations two nested loops visit.
