- label: Time at the top
  answer: 3 s
- label: Greatest height
  answer: 45 m
- label: Speed at the top
  answer: 0 m/s
- label: Greatest speed
  answer: 30 m/s
