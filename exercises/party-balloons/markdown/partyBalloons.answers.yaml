- label: Amount of helium
  answer: 2.0 mol
- label: Amount of oxygen
  answer: 0.25 mol
- label: Ratio
  answer: 8
