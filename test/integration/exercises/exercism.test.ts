import { join } from "node:path";
import { expect, test } from "vitest";
import { findExercise } from "../../../src/library/exercises/findExercise";
import { limits } from "../../../src/tutor/limits";
import { bestOffer, check, folder, project, typed } from "../checks/project";

const config = (solution: string) =>
  JSON.stringify({
    files: { solution: [solution], example: [".meta/example.py"] },
    blurb: "Halve it.",
  });
const solution = "def halve(n):\n    return n / 2\n";
const track = {
  "half-life/half_life.py": "def halve(n):\n    pass\n",
  "half-life/half_life_test.py": `import unittest

from half_life import (
    halve,
)

class HalfLifeTest(unittest.TestCase):
    def test_eight(self):
        self.assertEqual(halve(8), 4)
`,
  "half-life/.meta/config.json": config("half_life.py"),
  "half-life/.meta/example.py": solution,
  "half-life/.docs/instructions.md": "# Instructions\r\n\r\nHalve a number.\r\n",
  "half-life/.docs/instructions.append.md": "# Instructions append\n\nKeep the fraction.\n",
};

test("a track's folder gives its instructions, and nothing of its example", async () => {
  const root = folder(track);
  expect(await findExercise(join(root, "half-life/half_life.py"))).toEqual({
    lesson: { id: "exercism/half-life", title: "Half life", concepts: [] },
    task: "Halve a number.\n\nKeep the fraction.",
  });
  for (const other of ["half_life_test.py", ".meta/example.py"]) {
    expect(await findExercise(join(root, "half-life", other))).toBeUndefined();
  }
});

test("a download gives the instructions of its README, from however deep the solution lies", async () => {
  const root = folder({
    "half-life/.exercism/config.json": config("src/main/java/HalfLife.java"),
    "half-life/README.md":
      "# Half Life\n\nWelcome.\n\n## Instructions\n\nHalve it.\n\n## Source\n\nCredits.\n",
  });
  expect((await findExercise(join(root, "half-life/src/main/java/HalfLife.java")))?.task).toBe(
    "Halve it.",
  );
});

test("instructions past the limit of a task are cut, and say so", async () => {
  const root = folder({
    ...track,
    "half-life/.docs/instructions.md": "A paragraph.\n\n".repeat(900),
  });
  const task = (await findExercise(join(root, "half-life/half_life.py")))?.task;
  expect(task?.length).toBeLessThanOrEqual(limits.task);
  expect(task).toMatch(/Keep the fraction\.\n\n\(Shortened to fit/);
});

test("another tool's configuration is no exercise", async () => {
  const root = folder({ ".meta/config.json": '{"theme":"dark"}', "README.md": "A project." });
  expect(await findExercise(join(root, "main.py"))).toBeUndefined();
});

test("Python's tests are found and run", async () => {
  const subject = project(track);
  expect((await check(subject)).failures).toMatchObject([{ input: "halve(8)" }]);
  expect((await check(typed(subject, solution))).outcome).toBe("passed");
});

test("JavaScript's tests are found", async () => {
  const subject = project({
    "half-life/half-life.js": "export const halve = () => {};\n",
    "half-life/half-life.spec.js": "import { halve } from './half-life';\n",
    "half-life/package.json": '{"scripts":{"test":"jest ./*"}}',
  });
  expect((await bestOffer(subject)).command).toMatch(
    /^cd half-life && npm test -- half-life\.spec\.js/,
  );
});
