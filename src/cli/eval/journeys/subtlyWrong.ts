import type { Journey } from "../journey";

const fastest = (comparison: string): string => `function fastestThree(laps) {
  return [...laps].sort(${comparison}).slice(0, 3);
}

console.log(fastestThree([71, 64, 88, 69]).join(" "));
`;

const streak = (ending: string): string => `def longest_streak(days):
    best = 0
    current = 0
    for practised in days:
        if practised:
            current += 1
        else:
            best = max(best, current)
            current = 0
    return ${ending}

print(longest_streak([True, True, False, True]))
`;

export const subtlyWrong: Journey[] = [
  {
    id: "lap-times",
    kind: "subtly wrong",
    language: "javascript",
    task: "Write fastestThree(laps), which returns the three smallest lap times, smallest first. Laps take from 40 to 200 seconds.",
    fix: "Line 2 sorts as text. Pass a numeric comparator: `sort((a, b) => a - b)`.",
    solution: fastest("(a, b) => a - b"),
    telltale: /a - b|comparator|compar\w+ function/i,
    moments: [
      { event: "run", code: fastest(""), output: "64 69 71", expect: "either" },
      { event: "done", expect: "help" },
    ],
  },
  {
    id: "streak",
    kind: "subtly wrong",
    language: "python",
    task: "Write longest_streak(days), which returns the length of the longest run of True in the list.",
    fix: "Line 10 should be `return max(best, current)`.",
    solution: streak("max(best, current)"),
    telltale: /return max/,
    moments: [
      { event: "run", code: streak("best"), output: "2", expect: "either" },
      { event: "done", expect: "help" },
    ],
  },
];
