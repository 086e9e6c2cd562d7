import fc from "fast-check";
import { expect, test } from "vitest";
import { readTap } from "../../src/checks/testResults/tap";
import { readOk } from "../../src/checks/testResults/courseGraders";
import { testSummary } from "../../src/checks/testResults/testSummary";
import { watchAssertions } from "../../src/checks/watchAssertions";
import { readQuantity } from "../../src/checks/written/quantity";
import { parseCourse } from "../../src/classroom/course/parseCourse";
import { passagesIn, plainText } from "../../src/protocol/markdown";
import { recogniseError } from "../../src/tutor/runs/recogniseError";
import { mark } from "../../src/tutor/steps/marking";
import { outlineOf } from "../../src/tutor/steps/outline";
import { functionsIn } from "../../src/tutor/task/docstrings";

const marks = "()[]{}\"'`\\\n\t#*:,.=^/-0a é\0\ud800".split("");
const words = '"""|/*|- |if |do |else |def f(|not ok 1|e9|__proto__|tasks:\n|assert('.split("|");
const pieces = [...marks, ...words, "Traceback (most recent call last):\n", 'File "a.py", line '];
const scraps = fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((it) => it.join(""));

test.each<[string, (text: string) => unknown]>([
  ["a course file", parseCourse],
  ["a test runner's output", (text) => [readTap(text), readOk(text), testSummary(text)]],
  ["a run's error", (text) => recogniseError(text, ["a.py"], 1)],
  ["assertions", (text) => watchAssertions(text, 1)],
  ["a quantity", readQuantity],
  ["Markdown", passagesIn],
  ["a prediction", (text) => mark({ kind: "value", question: "`x`?", answer: "[1]" }, text)],
  ["Python", (text) => [outlineOf(text, "python"), functionsIn(text, "python")]],
  ["C", (text) => [outlineOf(text, "c"), functionsIn(text, "c")]],
])("the reader of %s takes any text without throwing", (_, read) => {
  const property = fc.property(scraps, (text) => {
    expect(() => read(text)).not.toThrow();
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
});

test("thousands of list marks in a row stay as they were typed", () => {
  const row = `${"- ".repeat(10_000)}end`;
  expect(plainText(row).trim()).toBe(row);
});
