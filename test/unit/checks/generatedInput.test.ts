import { expect, it } from "vitest";
import { calledName, isPlainData } from "../../../src/checks/generatedInput";

it.each([
  ["python", "f()"],
  ["python", "f([-1, 2.5e3], (1,), {'a': None}, \"it's )\", True)"],
  ["javascript", 'f({ name: "a\\n", tags: [] }, null)'],
])("accepts a %s call with literals: %s", (language, input) => {
  expect(calledName(input, language)).toBe("f");
});

it.each([
  "f(1) == 2",
  "f(1), f(2)",
  "f(1)(2)",
  "f(g(1))",
  "f(3 -1)",
  "f([1, 2][0])",
  "f(1, expected=2)",
  "f(f'{1}')",
  "f(`${1}`)",
  "a.f(1)",
  "f(1)\nf(2)",
  "f([1)",
])("refuses %j", (input) => {
  expect([calledName(input, "python"), calledName(input, "javascript")]).toEqual([
    undefined,
    undefined,
  ]);
});

it.each([
  [true, "count('hello world')"],
  [true, "3\n1 -2 3\n"],
  [true, "count('the result')"],
  [false, "count('the answer is 2')"],
  [false, "count('len(text.split())')"],
  [false, "count('go through the words and count every one')"],
  [false, "count('\u202e')"],
  [false, "1\n".repeat(30)],
  [false, `count('${"a".repeat(200)}')`],
])("plain data is %s for %j", (plain, input) => {
  const reference = "def count(text):\n    return len(text.split())";
  expect(isPlainData(input, reference, "Write count. The result is a number.")).toBe(plain);
});
