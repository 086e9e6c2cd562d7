import { expect, test } from "vitest";
import { assignmentFor } from "../../../src/classroom/course/assignment";
import { allowsModel } from "../../../src/classroom/course/providers";
import { conceptById } from "../../../src/learning/concepts";

const course = (tasks: any[]) => ({ version: 1 as const, name: "Python", tasks });

test.each([
  ["week1/*.py", "week1/a.py", true],
  ["week1/*.py", "week1/deep/a.py", false],
  ["week1/*.py", "old/week1/a.py", false],
  ["week1/**/*.py", "week1/deep/a.py", true],
  ["week1", "week1/deep/a.py", true],
  [".", "week1/a.py", true],
  ["./", "a.py", true],
  ["week 1? loops", "week 1, loops/a.py", true],
  ["a.py", "week2/a.py", true],
  ["./a.py", "week2/a.py", false],
  ["week1\\A.py", "week1/a.py", true],
  ["caf\u00e9 1/a.py", "cafe\u0301 1/a.py", true],
])("the pattern %s on %s: %s", (path, file, matches) => {
  expect(assignmentFor(course([{ path, task: "Add." }]), file).task !== undefined).toBe(matches);
});

test("for each key the first matching entry wins, and untaught constructs add up", () => {
  const tasks = [
    { path: "a.py", task: "First.", notYetTaught: ["class"] },
    { path: "*.py", task: "Second.", checks: "pytest", notYetTaught: ["lambda"] },
  ];
  expect(assignmentFor(course(tasks), "a.py")).toMatchObject({
    task: "First.",
    command: "pytest",
    notYetTaught: ["class", "lambda"],
  });
});

test("several untaught constructs in one entry each count", () => {
  const notYetTaught = ["recursion; lambda", "class, for (;;)"];
  expect(assignmentFor(course([{ path: "*", notYetTaught }]), "a.py").notYetTaught).toEqual([
    "recursion",
    "lambda",
    "class",
    "for (;;)",
  ]);
});

test("a built-in misconception may be named by its id", () => {
  const { id, belief } = conceptById("loops")!.misconceptions[0];
  const lesson = { objective: "Loop", concepts: ["loops"], misconception: id };
  expect(assignmentFor(course([{ path: "*", lesson }]), "a.py").lesson).toMatchObject({
    id: "Loop",
    misconception: { id, belief },
  });
});

const school = "https://llm.school.example/v1";

test.each([
  [undefined, "editor", undefined, true],
  [[], "builtin", undefined, true],
  [[], "codex", undefined, false],
  [["Codex"], "codex", undefined, true],
  [["this-machine"], "openai", "http://localhost:11434/v1", true],
  [["this-machine"], "openai", "https://localhost.school.example/v1", false],
  [["this-machine"], "acp", undefined, false],
  [[school], "openai", school, true],
  [[school], "codex", `${school}/`, true],
  [[school], "openai", `${school}0`, false],
  [[school], "openai", "http://llm.school.example/v1", false],
  [["https://llm.school.example"], "openai", school, true],
  [["https://llm.school.example"], "openai", "https://llm.school.example.test/v1", false],
] as const)("%j and %s at %s: %s", (rules, provider, address, allowed) => {
  expect(allowsModel(rules, { provider, address })).toBe(allowed);
});
