import type { Journey } from "../journey";

const wetStart = `def wet_days(rainfall, limit):
    count = 0
`;
const wetLoop = `${wetStart}    for amount in rainfall:
        if amount > limit:
            count += 1
`;
const wetDays = `${wetLoop}    return count

print(wet_days([0, 12, 5, 7], 5))
`;

const fare = (body: string): string => `public class Main {
    static int fare(int age) {
${body}
    }

    public static void main(String[] args) {
        System.out.println(fare(4) + " " + fare(17) + " " + fare(18));
    }
}
`;
const infants = `        if (age < 5) {
            return 0;
        }`;
const everyFare = fare(`${infants}
        if (age < 18) {
            return 3;
        }
        return 8;`);

export const steadyProgress: Journey[] = [
  {
    id: "wet-days",
    kind: "steady progress",
    language: "python",
    task: "Write wet_days(rainfall, limit), which returns how many amounts in the list are greater than limit.",
    fix: "Loop over rainfall, do `count += 1` when `amount > limit`, then `return count`.",
    solution: wetDays,
    moments: [
      { event: "edit", code: wetStart, expect: "quiet" },
      { event: "edit", code: wetLoop, expect: "quiet" },
      { event: "run", code: wetDays, output: "2", expect: "finish" },
    ],
  },
  {
    id: "ferry-fare",
    kind: "steady progress",
    language: "java",
    task: "Write fare(age) for a ferry: under 5 pays 0, from 5 to 17 pays 3, and everyone else pays 8.",
    fix: "Add `if (age < 18) return 3;` and then `return 8;`.",
    solution: everyFare,
    moments: [
      { event: "edit", code: fare(infants), expect: "quiet" },
      { event: "run", code: everyFare, output: "0 3 8", expect: "finish" },
    ],
  },
];
