- label: Turning time
  answer: 3 s
- label: Change of position
  answer: 10 cm
- label: Distance rolled
  answer: 26 cm
