- label: New pressure
  answer: 370 kPa
- label: Temperature for double
  answer: 576 K
