tolerance: 2%
# Each question names its unit.
needsUnit: false
answers:
  - label: Moles of iron
    answer: 0.20 mol
  - label: Moles of oxygen
    answer: 0.20 mol
  - label: Runs out
    answer: iron
    also: [Fe, iron wool]
  - label: Mass of product
    answer: 16 g
