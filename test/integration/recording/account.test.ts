import { describe, expect, test } from "vitest";
import { languageOf } from "../../../src/tutor/source/languages";
import { accountFor, workingsOf } from "../../../src/tutor/steps/account";
import { predictionsFor } from "../../../src/tutor/steps/prediction";
import { needs } from "../../support/needs";
import { recorded } from "./recorded";

needs("python3");

async function runOf(file: string, code: string, input = {}) {
  const recording = await recorded({ [file]: code }, input);
  return { recording, code, language: languageOf(file), input };
}

const rising = `def first_rise(heights):
    climbed = 0
    for at in range(len(heights)):
        if heights[at + 1] > heights[at]:
            return climbed
        climbed += 1
`;

describe("a question about their own program", () => {
  test.each([
    [
      "why does it fail",
      "[4, 2]",
      "line 4 stops the program with `IndexError: list index out of range`. As that line starts, `heights` is `[4, 2]`, `at` is `1` and `heights[at]` is `2`.",
    ],
    [
      "why is it wrong",
      "[4, 2, 7]",
      "the call gives back `1`. That comes from line 5. On line 5, `climbed` is `1`. Just before, on line 4, `at` is `1`, `heights[at+1]` is `7`, `heights[at]` is `2` and the test is true.",
    ],
    [
      "why do i get None",
      "[]",
      "the call gives back `None`. The last line to run is line 3, and the function ends there.",
    ],
    [
      "what does my line 4 do",
      "[]",
      "line 4 never runs. It is inside the loop on line 3, which makes no pass. On line 3, `heights` is `[]`.",
    ],
    [
      "what happens on line 6",
      "[4, 2, 7]",
      "line 6 is reached once. As it starts, `climbed` is `0`. After it, `climbed` is `1`.",
    ],
    [
      "why is my climbed so small",
      "[4, 2, 7]",
      "`climbed` is `0` after line 2, then `1` after line 6.",
    ],
    ["do my heights change", "[1, 2]", "`heights` is `[1, 2]` at the start, and never changes."],
  ])("%s, on %s", async (words, heights, account) => {
    const call = `first_rise(${heights})`;
    const run = await runOf("main.py", rising, { call });
    expect(accountFor(words, run)).toBe(`With \`${call}\`, ${account}`);
  });

  test("a test that is false is told from one that is true, though `else` shares its brace", async () => {
    needs("gcc", "gdb");
    const code = `#include <stdio.h>
int main(void) {
  int age;
  scanf("%d", &age);
  if (age > 17) {
    puts("adult");
  } else if (age > 12) {
    puts("teen");
  }
  return 0;
}
`;
    const run = await runOf("main.c", code, { stdin: "15\n" });
    expect(accountFor("line 5", run)).toContain("`age` is `15` and the test is false");
    expect(accountFor("line 7", run)).toContain("`age` is `15` and the test is true");
    expect(accountFor("what is wrong", run)).toContain(
      "prints `teen`. The last of that comes from line 8.",
    );
  });

  test("a variable that was never set is named, where a list of values would leave it out", async () => {
    needs("gcc", "gdb");
    const code = `int main(void) {\n  int step = 2, total;\n  total += step;\n  return 0;\n}\n`;
    expect(accountFor("line 3", await runOf("main.c", code))).toContain(
      "`total` has never been given a value and `step` is `2`",
    );
  });

  test("a parameter is followed in one call, which is named", async () => {
    const run = await runOf("main.py", "def half(size):\n    return size / 2\nhalf(2)\nhalf(8)\n");
    expect(accountFor("what is size", run)).toContain(
      "In the call `half(2)`, `size` is `2` at the start",
    );
  });

  test("every line that printed is named, and an empty set is written as Python does", async () => {
    const run = await runOf("main.py", "seen = set()\nprint('test')\nprint(len(seen))\n");
    expect(accountFor("why", run)).toContain(
      "from line 3, and earlier parts from line 2. On line 3, `seen` is `set()`.",
    );
  });

  test.each([
    [
      "def square(n):\n    return n * n\nprint(square(3))\n",
      "why",
      "Your program prints `9`. The last of that comes from line 3.",
    ],
    ["def show(n):\n    print(n)\nprint(show(3))\n", "why", "Your program prints `3 ⏎ None`."],
    ["print('  *\\n **')\n", "line 1", "Line 1 is reached once. It prints `␣␣* ⏎ ␣**`."],
    [
      "def big(n):\n    return n > 5\nn = 3\nif n > 5:\n    print(big(n))\n",
      "line 4",
      "Line 4 is reached once. As it starts, `n` is `3` and the test is false.",
    ],
  ])("nothing untrue is said of %j", async (code, words, account) => {
    expect(accountFor(words, await runOf("main.py", code))).toBe(account);
  });

  test("a list that is too long to show is not said to stay the same", async () => {
    const run = await runOf("main.py", "cells = list(range(200))\ncells[150] = 0\nprint(1)\n");
    expect(accountFor("why are my cells wrong", run)).toMatch(/^`cells` is .* after line 1\.$/);
  });

  test("code that never started has no account", async () => {
    expect(accountFor("why", await runOf("main.py", "print((1)\n"))).toBeUndefined();
  });
});

test("a prediction on an error is explained by its whole message and the line's values", async () => {
  const code = "for size in [3, 'large']:\n    print(size + 1)\n";
  const run = await runOf("main.py", code);
  const [first] = predictionsFor(run);
  expect(first.question).toContain("what happens when line 2 runs");
  expect(workingsOf(first, run)).toMatch(/can only concatenate str.*`size` is `'large'`\.$/);
});
