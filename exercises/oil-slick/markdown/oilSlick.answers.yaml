tolerance: 2%
# Each question names its unit.
needsUnit: false
answers:
  - label: Radius
    answer: 11 m
  - label: Radius rate
    answer: 3 m/min
  - label: Area rate
    answer: 207.3 m²/min
