import { expect, it } from "vitest";
import { outputMatches } from "../../../src/checks/compareOutput";
import { formatDifference } from "../../../src/checks/formatDifference";

const c = 'printf("Size %d?\\n", i);\nscanf("%d", &n);\nprintf("Area: ");';

it.each([
  ["YES", "yes", "", ["capitals"]],
  ["Total:5", "Total: 5", "", ["spacing"]],
  ["1\n2\n", "1 2", "", ["spacing"]],
  ["total :5", "Total: 5", "", ["capitals", "spacing"]],
  ["a? b? 7", "7", "input('a? '); input(\"b? \")", ["prompt"]],
  ["Mark 1: Mark 2: 7", "7", "input(f'Mark {i}: ')", ["prompt"]],
  ["Size 1?\n7", "7", c, ["prompt"]],
  ["7", "Enter a number: 7", "input()", ["prompt"]],
  ["Number: 7", "Enter a number: 7", "input('Number: ')", ["prompt"]],
  ["It is even", "It is even.", "", ["punctuation"]],
  ["hello Ada", "Hello, Ada!", "", ["capitals", "punctuation"]],
  ["15", "1.5", "", undefined],
  ["3", "-3", "", undefined],
  ["12", "1 2", "", undefined],
  ["Size 1?\nArea: 7", "7", c, undefined],
  ["7", "Total: 7", "input()", undefined],
  ["not even", "even", "input()", undefined],
  ["Number: 17", "7", "input('Number: ')", undefined],
  ["", "What is left?", "", undefined],
])("%j for %j", (actual, output, code, kinds) => {
  const item = { id: "1", input: "1", output, hidden: true, match: "lines" as const };
  expect(formatDifference(actual, item, code)).toEqual(kinds);
});

it.each([
  ["1.1", "1", "lines", true],
  ["1.11", "1", "lines", false],
  ["-0.01 2e0", "0 2", "lines", true],
  ["Mark 1: 4.95", "5", "ending", true],
  ["5 5", "5", "lines", false],
  ["nan", "5", "lines", false],
  ["Sum 5", "Mean 5", "lines", false],
] as const)("%j is within 0.1 of %j by %s: %s", (actual, expected, match, verdict) => {
  expect(outputMatches(actual, expected, match, 0.1)).toBe(verdict);
});
