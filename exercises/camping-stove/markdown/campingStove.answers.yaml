- label: Amount of propane
  answer: 0.50 mol
- label: Amount of oxygen
  answer: 2.5 mol
- label: Mass of oxygen
  answer: 80 g
