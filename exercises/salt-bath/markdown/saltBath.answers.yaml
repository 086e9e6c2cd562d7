- label: Amount of salt
  answer: 0.040 mol
- label: New concentration
  answer: 0.20 mol/L
- label: More water
  answer: 200 mL
