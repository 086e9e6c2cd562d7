import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, projectRoot, socratic } from "../../support/cli";
import { needs } from "../../support/needs";

needs("python3");

const half = (body: string) => `def half(n):\n    return ${body}\n`;
// "py" is Windows' name for Python, and must work everywhere.
const course = `version: 1
name: Sums
help: { reference: false }
points: { verified: 4 }
concepts: [{ id: halving }]
tasks:
  - path: week 1
    task: week 1/README.md
    checks: py -3 test_half.py
    notYetTaught: [recursion]
    lesson: { objective: Divide, concepts: [halving] }
`;
const files = {
  "socratic.course.yaml": course,
  "week 1/README.md": "Halve a number.",
  "week 1/half.py": half("0"),
  "week 1/test_half.py": "from half import half\nassert half(86) == 43\n",
};
const check = (more = {}, ...args: string[]) =>
  socratic(["course", "check", ...args], { cwd: folderWith({ ...files, ...more }) });

test("lists a sound course, and runs its checks on the starter and the reference", async () => {
  const folder = folderWith({ ...files, "week 1/reference/half.py": half("n / 2") });
  const { exitCode, stdout } = await socratic(["course", "check", folder]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("No mistakes.")]);
  expect(stdout).toMatch(/No reference approach[^]*Points: verified 4[^]*Own concepts: halving/);
  expect(stdout).toMatch(
    /week 1\/half.py\n  Task: Halve a number\.[^]*recursion[^]*Checks: py -3[^]*Starter: (?!all)[^]*Reference .*all pass/,
  );
  expect(stdout).not.toContain("\nweek 1/test_half.py");
  expect(readFileSync(join(folder, "week 1/half.py"), "utf8")).toBe(half("0"));
});

test("names a starter that passes, and a reference from elsewhere that fails", async () => {
  const references = folderWith({ "week 1/half.py": half("n * 2") });
  const { exitCode, stdout } = await check(
    { "week 1/half.py": half("43") },
    "--references",
    references,
  );
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/starter already passes[^]*reference does not pass/);
});

test("names every mistake and near miss, and still lists the rest", async () => {
  const more = `    due: 3 May
  - path: week 1/halve.py
    task: Lab.pdf
  - path: half.py
    checks: ./check.sh; echo done
contact: Room #12
`;
  const { exitCode, stdout } = await check({
    "socratic.course.yaml": course + more,
    "socratic.course.yaml.txt": "",
  });
  expect(exitCode).toBe(1);
  for (const words of [
    'line 12: "due" is not a known key',
    'line 13: "path" is week 1/halve.py, which matches no file. Did you mean week 1/half.py?',
    'line 14: "task" names Lab.pdf',
    'line 15: The "checks" for half.py is never used',
    'line 17: "contact" holds " #"',
    "socratic.course.yaml.txt is not read",
    "will not work on every system",
    "6 mistakes",
    "Task: Halve a number.",
  ])
    expect(stdout).toContain(words);
});

test("names a misspelt test runner, and a misnamed course file in a subfolder", async () => {
  const { exitCode, stdout } = await check({
    "socratic.course.yaml": course.replace("py -3 test_half.py", "python -m unitest"),
    "week 2/socratic.course.yaml.txt": "",
  });
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/The checks did not run.*No module named unitest/);
  expect(stdout).toContain("week 2/socratic.course.yaml.txt is not read");
});

test("the course template is sound, and its checks can be passed", async () => {
  const solution = 'def count_vowels(text):\n    return sum(c in "aeiou" for c in text.lower())\n';
  const references = folderWith({ "week1/vowels.py": solution });
  const template = join(projectRoot, "docs", "course-template");
  expect(await socratic(["course", "check", template, "--references", references])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/Starter: 0 of 3 pass\n.*all pass/),
  });
});

test("a misnamed file is a mistake, and no file at all is wrong usage", async () => {
  const misnamed = folderWith({ "socratic.course.yaml.txt": course });
  expect(await socratic(["course", "check", misnamed])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("Rename it to socratic.course.yaml"),
  });
  expect((await socratic(["course", "check"])).exitCode).toBe(2);
  expect((await socratic(["course", "check", "nowhere"])).exitCode).toBe(2);
});
