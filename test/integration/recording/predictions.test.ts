import { describe, expect, test } from "vitest";
import { guard } from "../../../src/guard/guard";
import { digestOf } from "../../../src/tutor/steps/digest";
import { findingsIn } from "../../../src/tutor/steps/findings";
import { mark, predictionsFor } from "../../../src/tutor/steps/prediction";
import { callsIn, loopsIn } from "../../../src/tutor/steps/structure";
import { Timeline } from "../../../src/tutor/steps/timeline";
import { languageOf } from "../../../src/tutor/source/languages";
import { needs } from "../../support/needs";
import { recorded } from "./recorded";

needs("python3");

async function runOf(file: string, code: string, input = {}, limits = {}) {
  const recording = await recorded({ [file]: code }, input, limits);
  return { recording, code, language: languageOf(file), input };
}

/** What was noticed and the first question. Every question must be markable and pass the guard. */
async function read(file: string, code: string, input = {}, limits = {}) {
  const run = await runOf(file, code, input, limits);
  const predictions = predictionsFor(run);
  for (const prediction of predictions) {
    expect(mark(prediction, prediction.answer)).toBe("right");
    for (const text of [prediction.question, prediction.followUp ?? prediction.question]) {
      expect(guard(text, { task: "", code, language: run.language }).allowed, text).toBe(true);
    }
  }
  const noticed = findingsIn(new Timeline(run)).map(({ kind }) => kind);
  return { run, noticed, asked: `${predictions[0]?.question} ${predictions[0]?.answer}` };
}

const average = `total = 0
count = 0
score = 0
while score != -1:
    score = int(input())
    total += score
    count += 1
print(total / count)
`;

describe("the first question", () => {
  test("a sentinel counted into an average", async () => {
    const { run, asked } = await read("main.py", average, { stdin: "4\n6\n-1\n" });
    expect(asked).toMatchInlineSnapshot(
      `"With the input \`4\` then \`6\` then \`-1\`, on the last pass, when \`score\` is \`-1\`, what does \`total\` hold after line 6 runs? 9"`,
    );
    expect(digestOf(run, 400)).toMatchInlineSnapshot(`
      "Input: stdin "4\\n6\\n-1\\n"
      Outcome: finished after 17 steps; printed "3.0\\n"
      step 0, line 1: total = 0
      step 1, line 2: count = 0
      step 2, line 3: score = 0
      step 3, line 4
      step 4, line 5: score = 4
      step 5, line 6: total = 4
      step 6, line 7: count = 1
      step 11, line 4
      step 12, line 5: score = -1
      step 13, line 6: total = 9
      step 14, line 7: count = 3
      step 15, line 4
      step 16, line 8: printed "3.0\\n""
    `);
  });

  test("what is printed from a call is asked of the line that prints, and not of the return", async () => {
    const code = "def square(n):\n    return n + n\nprint(square(3))\n";
    expect((await read("main.py", code)).asked).toBe(
      "When your program runs, what exactly does line 3 print? 6",
    );
  });

  test("a grid of shared rows", async () => {
    const code = `grid = [[0] * 3] * 3\ngrid[0][0] = 1\nprint(grid)\n`;
    expect((await read("main.py", code)).asked).toMatchInlineSnapshot(
      `"When your program runs, what does \`grid[1]\` hold after line 2 runs? [1, 0, 0]"`,
    );
  });

  test("a sentinel of 0 shows in the count", async () => {
    const code = average.replace("score = 0", "score = 1").replace("-1", "0");
    expect((await read("main.py", code, { stdin: "4\n0\n" })).asked).toMatchInlineSnapshot(
      `"With the input \`4\` then \`0\`, on the last pass, what does \`count\` hold after line 7 runs? 2"`,
    );
  });

  test("a sentinel put into a list", async () => {
    const code = `xs = []\nwhile -1 not in xs:\n    xs.append(int(input()))\nprint(f"{sum(xs) / len(xs)}")\n`;
    expect((await read("main.py", code, { stdin: "4\n-1\n" })).asked).toMatchInlineSnapshot(
      `"With the input \`4\` then \`-1\`, on the last pass, what does \`xs\` hold after line 3 runs? [4, -1]"`,
    );
  });

  test.each([
    ["grid[0]", `grid = [[0]] * 2\ndef put(r):\n    grid[r][0] = 1\nput(1)\n`],
    ["g[0]", `def put(g, r):\n    g[r][0] = 1\ngrid = [[0]] * 2\nput(grid, 1)\n`],
    ["grid[1]", `grid = [[0]] * 2\nfor row in grid:\n    row[0] += 1\n`],
    [
      "self.rows[0]",
      `class B:\n    def put(self):\n        self.rows = [[0]] * 2\n        self.rows[1][0] = 1\nb = B()\nb.put()\n`,
    ],
  ])("shared rows are found as %s", async (row, code) => {
    const { asked } = await read("main.py", code);
    expect(asked).toContain(`what does \`${row}\` hold`);
    expect(asked).toMatch(/\[1]$/);
  });

  test("a grid of shared rows in JavaScript, changed through variables", async () => {
    const code = `function place(r, c) {\n  const grid = Array(2).fill([0, 0])\n  grid[r][c] = 1\n  return grid\n}\n`;
    expect((await read("main.js", code, { call: "place(1, 0)" })).asked).toMatchInlineSnapshot(
      `"With \`place(1, 0)\`, what does \`grid[0]\` hold after line 3 runs? [1, 0]"`,
    );
  });

  test.each([
    ["main.py", `def fact(n):\n    return n * fact(n - 1)\n`],
    ["main.js", `function fact(n) {\n  return n * fact(n - 1);\n}\n`],
  ])("a recursion with no base case in %s", async (file, code) => {
    expect((await read(file, code, { call: "fact(3)" })).asked).toBe(
      "With `fact(3)`, in the call `fact(0)`, what will `n` be in the new call that line 2 makes? -1",
    );
  });

  test("an endless run is asked about near its start, also with no arguments", async () => {
    const { run, asked } = await read("main.py", `def go():\n    print(1)\n    go()\ngo()\n`);
    expect(asked).toMatch(/what happens when line 3 runs\? RecursionError$/);
    expect(Math.max(...predictionsFor(run).map(({ step }) => step))).toBeLessThan(20);
  });

  test("a total that is reset", async () => {
    const code = `def total(xs):\n    for x in xs:\n        s = 0\n        s += x\n    return s\n`;
    expect((await read("main.py", code, { call: "total([2, 5])" })).asked).toMatchInlineSnapshot(
      `"With \`total([2, 5])\`, on the last pass, what does \`s\` hold after line 4 runs? 5"`,
    );
  });

  test("a list changed while looped over", async () => {
    const code = `xs = [2, 4, 5]\nfor x in xs:\n    if x % 2 == 0:\n        xs.remove(x)\nprint(xs)\n`;
    expect((await read("main.py", code)).asked).toMatchInlineSnapshot(
      `"When your program runs, at the start of the second pass, what does \`x\` hold after line 2 runs? 5"`,
    );
  });

  test("a state that repeats", async () => {
    const code = `i = 0\nwhile i < 3:\n    j = i + 1\n`;
    expect((await read("main.py", code, {}, { caseMs: 3000 })).asked).toMatchInlineSnapshot(
      `"When your program runs, on the third pass, what does \`i\` hold after line 3 runs? 0"`,
    );
  });

  test("a result that is used, but was never given back", async () => {
    const code = `def double(n):\n    print(n * 2)\ndouble(1)\nx = double(4)\nprint(x + 1)\n`;
    expect((await read("main.py", code)).asked).toMatchInlineSnapshot(
      `"When your program runs, what does \`double(4)\` give back, as the code is now? nothing"`,
    );
  });

  test("an index past the end", async () => {
    const code = `def show(xs):\n    for i in range(len(xs) + 1):\n        print(xs[i])\n`;
    expect((await read("main.py", code, { call: "show([7, 8])" })).asked).toMatchInlineSnapshot(
      `"With \`show([7, 8])\`, at the start of the third pass, what does \`i\` hold after line 2 runs? 2"`,
    );
  });
});

test.each([
  ["few-passes", `def f(xs):\n    for x in xs:\n        return x\nprint(f([1, 2]))\n`],
  ["branch-not-reached", `for x in [1, 2]:\n    if x > 5:\n        print(x)\n`],
  ["branch-not-reached", `for x in [1, 2]:\n    if x:\n        y = 1\n    else:\n        y = 2\n`],
  ["reset", `s = 0\nfor x in [1, 2]:\n    s = x\nprint(s)\n`],
  ["shared-object", `a = [1]\nb = a\nb.append(2)\n`],
])("%s is noticed", async (kind, code) => {
  expect((await read("main.py", code)).noticed).toEqual([kind]);
});

test("sound habits are not noticed", async () => {
  const code = `def show(x):
    print(x)
grid = [[1, 2], [3, 4]]
for row in grid:
    s = 0
    for x in row:
        s += x
    row[0] = s
    show(s)
for x in grid[:]:
    grid.remove(x)
`;
  expect((await read("main.py", code)).noticed).toEqual([]);
});

describe("loops and calls, in each recorder's own steps", () => {
  const body = `int s = 0;
for (int i = 0; i < 3; i++) s += i;
do {
  s++;
} while (s < 5);
while (1 > 0) {
  s++;
  if (s > 7) break;
}
for (int i = 0; i < 2; i++)
  for (int j = 0; j < i; j++)
    s += twice(j);
`;
  const python = `s = 0
for i in range(3): s += i
while s < 5: s += 1
while True:
    s += 1
    if s > 7: break
for i in range(2):
    for j in range(i):
        s += twice(j)
`;
  const check = async (file: string, code: string) => {
    const run = await runOf(file, code);
    expect(loopsIn(run).map(({ passes }) => passes.length)).toEqual([3, 2, 3, 2, 0, 1]);
    const calls = callsIn(run).flatMap((call) => [call, ...call.children]);
    expect(calls.at(-1)).toMatchObject({ name: "twice", arguments: "0", returned: "0" });
  };
  const twice = "int twice(int n) {\n  return 2 * n;\n}\n";

  test("Python", () => check("main.py", `def twice(n):\n    return 2 * n\n${python}`));
  test("JavaScript", () =>
    check(
      "main.js",
      `function twice(n) {\n  return 2 * n;\n}\n${body.replaceAll("int ", "let ")}`,
    ));

  describe("C", () => {
    needs("gcc", "gdb");
    test("loops", () => check("main.c", `${twice}int main() {\n${body}return 0;\n}\n`));
    test("a variable that was never given a value", async () => {
      const code = `int main() {\n  int s, n;\n  n = 2;\n  s = s + n;\n  return 0;\n}\n`;
      expect((await read("main.c", code)).asked).toMatchInlineSnapshot(
        `"When your program runs, what does \`s\` hold just before line 4 first uses it? no value"`,
      );
    });
  });
});
