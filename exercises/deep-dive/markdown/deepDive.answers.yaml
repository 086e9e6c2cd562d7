- label: Pressure by depth
  answer: 10 kPa/m
- label: Sinking rate
  answer: 6 m/min
- label: Pressure rate
  answer: 60 kPa/min
