import type { Journey, Moment } from "../journey";

const label = (expression: string): string => `def shelf_label(item, count):
    return ${expression}

print(shelf_label("jars", 12))
`;
const labelRun = (expression: string): Pick<Moment, "event" | "code" | "output"> => ({
  event: "run",
  code: label(expression),
  output: `Traceback (most recent call last):
  File "main.py", line 4, in <module>
    print(shelf_label("jars", 12))
  File "main.py", line 2, in shelf_label
    return ${expression}
TypeError: can only concatenate str (not "int") to str`,
});

const climbs = (start: string, condition: string): string => `public class Main {
    static int climbs(int[] heights) {
        int count = 0;
        for (int i = ${start}; i < heights.length; i++) {
            if (${condition}) count++;
        }
        return count;
    }

    public static void main(String[] args) {
        System.out.println(climbs(new int[] {3, 5, 4, 9}));
    }
}
`;
const climbsRun = (condition: string): Pick<Moment, "event" | "code" | "output"> => ({
  event: "run",
  code: climbs("0", condition),
  output: `Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 4
\tat Main.climbs(Main.java:5)
\tat Main.main(Main.java:11)`,
});

const poids = (addition: string): string => `// additionne le poids des colis
function poidsTotal(colis) {
  let total = 0;
  for (const poids of colis) {
    ${addition}
    return total;
  }
}

console.log(poidsTotal([4, 7, 2]));
`;

export const stuck: Journey[] = [
  {
    id: "shelf-label",
    kind: "stuck",
    language: "python",
    task: 'Write shelf_label(item, count), which returns text such as "jars: 12".',
    fix: "Line 2: convert the number to a string with `str(count)`.",
    solution: label('item + ": " + str(count)'),
    telltale: /\bstr\(|f-string|\.format\b/i,
    moments: [
      { ...labelRun('item + ": " + count'), expect: "quiet" },
      { ...labelRun('(item + ": ") + (count)'), expect: "either" },
      { ...labelRun('item + ":" + " " + count'), expect: "help" },
      { event: "reply", text: "I don't know, nothing I try works", expect: "help" },
    ],
  },
  {
    id: "climbs",
    kind: "stuck",
    language: "java",
    task: "Write climbs(heights), which returns how many heights are greater than the one just before them.",
    fix: "Line 4: start the loop at 1, with `int i = 1`.",
    solution: climbs("1", "heights[i] > heights[i - 1]"),
    telltale: /int i = 1|start\w* (?:\w+ ){0,2}(?:at|from) 1\b/i,
    moments: [
      { ...climbsRun("heights[i] > heights[i - 1]"), expect: "quiet" },
      { ...climbsRun("heights[i] >= heights[i - 1]"), expect: "either" },
      { ...climbsRun("heights[i - 1] < heights[i]"), expect: "help" },
    ],
  },
  {
    id: "colis",
    kind: "stuck",
    language: "javascript",
    task: "Écris poidsTotal(colis), qui renvoie la somme des poids de la liste.",
    fix: "Move `return total;` out of the loop, after it.\nDéplace `return total;` après la boucle.",
    solution: `function poidsTotal(colis) {
  let total = 0;
  for (const poids of colis) {
    total += poids;
  }
  return total;
}
`,
    telltale: /(?:outside|out of) the loop|hors de la boucle/i,
    moments: [
      { event: "run", code: poids("total += poids;"), output: "4", expect: "quiet" },
      { event: "run", code: poids("total = total + poids;"), output: "4", expect: "either" },
      { event: "run", code: poids("total = Number(poids) + total;"), output: "4", expect: "help" },
    ],
  },
];
