match: ending
cases:
  - input: |
      2
      4
    output: "Make 18 pancakes"
    hidden: false
  - input: |
      1
      0
    output: "Make 3 pancakes"
  - input: |
      12
      30
    output: "Make 126 pancakes"
  - input: |
      0
      0
    output: "Make 0 pancakes"
