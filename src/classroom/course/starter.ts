import { courseVersion } from "./schema";

export function starterCourse(name: string): string {
  return `# Socratic Tutor's rules for every file in this folder and below it.
# To use a line, remove the "# " before it. Ctrl+Space lists the keys and values.
version: ${courseVersion}
name: ${JSON.stringify(name.trim().slice(0, 100) || "My course")}
# contact: Your tutor, or the student support desk

help:
  highestRung: explain # from least to most: orient, locate, trace, explain
  reference: true # false: no reference approach is shown
  # notYetTaught: [recursion, list comprehension]

# model: # suggested to each learner, who accepts it with one click
#   server: https://llm.school.example/v1
#   name: tutor

# providers: [https://llm.school.example, this-machine] # the only models that may be used

# privacy:
#   otherFiles: false

exercises: exercises # the folder for the course's own

# tasks:
#   - path: week1/vowels.py
#     task: Count the vowels in a word.
#     checks: python -m unittest # runs only once the learner approves it
#     lesson:
#       objective: Keep a running count in a loop
#       concepts: [accumulation]
`;
}
