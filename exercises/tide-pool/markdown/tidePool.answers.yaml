- label: First flat moment
  answer: 1 h
- label: Greatest depth
  answer: 40 cm
- label: Deepest moment
  answer: 5 h
