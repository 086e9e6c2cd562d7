- label: Length rate
  answer: 2 m/h
- label: Width rate
  answer: 2 m/h
- label: Area rate
  answer: 26 m²/h
