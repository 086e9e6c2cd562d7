- label: Titre
  answer: 30.00 mL
- label: Amount of base
  answer: 6.00 mmol
- label: Amount of acid
  answer: 3.00 mmol
- label: Concentration
  answer: 0.120 mol/L
