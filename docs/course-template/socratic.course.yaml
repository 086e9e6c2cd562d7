version: 1
name: Introduction to Python
contact: The student support desk

model:
  server: https://llm.school.example/v1
  name: tutor
  keyHelp: Your key is in the course's grade book, under “Tutor key”.
providers: [https://llm.school.example] # remove this line to allow any model

help:
  notYetTaught: [recursion, list comprehension]

tasks:
  - path: week1/vowels.py
    task: week1/README.md
    checks: python -m unittest
    lesson:
      objective: Keep a running count in a loop
      concepts: [accumulation]
