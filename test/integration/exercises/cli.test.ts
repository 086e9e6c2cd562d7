import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { folder } from "../checks/project";
import { needs } from "../../support/needs";
import { exercise, reference, starter } from "./fixtures";

const source = join(import.meta.dirname, "..", "..", "..");
const installed = mkdtempSync(join(tmpdir(), "socratic café "));
const program = join(installed, "dist", "socratic.cjs");

// Laid out as an installation is, so that the bundle has to find its exercises.
beforeAll(() => {
  for (const name of ["exercises", "handbook", "practice"])
    cpSync(join(source, name), join(installed, name), { recursive: true });
  cpSync(join(source, "dist", "socratic.cjs"), program);
});
afterAll(() => rmSync(installed, { recursive: true, force: true }));

const exercises = (args: string[], env = {}) =>
  execa(process.execPath, [program, "exercises", ...args], { reject: false, cwd: tmpdir(), env });

test("the list has a row for each exercise and language", async () => {
  const rows = JSON.parse((await exercises(["list", "--json"])).stdout);
  const concepts = ["accumulation", "loops"];
  expect(rows.filter(({ id }) => id === "rain-barrel")).toEqual([
    { id: "rain-barrel", language: "javascript", concepts },
    { id: "rain-barrel", language: "python", concepts },
  ]);
  expect(rows.map(({ id }) => id)).not.toContain("example");
  expect((await exercises(["list"])).stdout).toMatch(/^oil-slick +3 of 5 +markdown +chain-rule/m);
});

test("every shipped exercise and quick question is proved", { timeout: 900_000 }, async () => {
  needs("python3", "gcc", "javac");
  const { length } = JSON.parse((await exercises(["list", "--json"])).stdout);
  const { stdout, stderr, exitCode } = await exercises(["verify"]);
  expect(stdout.split("\n")).toEqual([
    `${length} of ${length} verified: the starter fails and the reference passes.`,
    ...["Python", "JavaScript", "Java", "C"].map((name) =>
      expect.stringMatching(`^Quick questions in ${name}: (\\d\\d+) of \\1 templates`),
    ),
  ]);
  expect(stderr).toContain(`] ${length}/${length}`);
  expect(exitCode).toBe(0);
});

test("a wrong stored answer, and a template that makes no fair question, are named", async () => {
  const entry = (name: string, belief: string) =>
    `${name}:\n  code: console.log($a + 1)\n  wrong:\n    left-to-right: ${belief}\n`;
  const other = folder({
    "practice/javascript.yaml": entry("arithmetic", "none") + entry("math", '["+ 1", "+ 2 - 1"]'),
    "practice/exercises.yaml": "{}",
    "practice/misconceptions.yaml": "{}",
    "practice/answers/javascript.json": '{"javascript/arithmetic": [["0", "none"]]}',
  });
  for (const name of ["dist", "handbook", "exercises/oil-slick"])
    cpSync(join(installed, name), join(other, name), { recursive: true });
  const { stdout, exitCode } = await execa(
    process.execPath,
    [join(other, "dist", "socratic.cjs"), "exercises", "verify"],
    { reject: false },
  );
  expect(stdout).toContain("FAILED javascript/arithmetic\n  Its stored answers differ");
  expect(stdout).toContain("FAILED javascript/math\n  With seed 0, no wrong belief");
  expect(exitCode).toBe(1);
});

test("quick questions are asked and marked in a terminal, with no language installed", async () => {
  const { stdout, stderr, exitCode } = await execa(
    process.execPath,
    [program, "practise", "--language", "c", "--concept", "pointers"],
    {
      input: "\n?\n/quit\n",
      env: { PATH: folder(), SOCRATIC_HOME: folder() },
    },
  );
  expect(stdout.match(/^\[Pointers\] /gm)).toHaveLength(2);
  expect(stdout).toContain("Here is how it goes.");
  expect(stderr).toContain("Type ");
  expect(exitCode).toBe(0);
});

test("each way of being unsound fails, and is named", async () => {
  needs("python3");
  const library = folder({
    ...exercise("sound"),
    ...exercise("solved", { "python/double.py": `# @socratic-task Double it.\n${reference}` }),
    ...exercise("wrong", { "python/reference/double.py": starter }),
    ...exercise("unchecked", { "python/test_double.py": undefined }),
    ...exercise("taskless", { "python/double.py": "def double(n): pass\n" }),
  });
  const { stdout, exitCode } = await exercises(["verify", library]);
  expect(stdout).toContain("FAILED solved (python)\n  The starter passes.");
  expect(stdout).toMatch(
    /FAILED wrong \(python\)\n {2}The reference does not pass\.\n.*\n {2}Failed: double\(4\)/,
  );
  expect(stdout).toContain("FAILED unchecked (python)\n  double.py has no checks.");
  expect(stdout).toContain("FAILED taskless (python)\n  double.py has no task.");
  expect(stdout).toContain("1 of 5 verified");
  expect(exitCode).toBe(1);
});

test("a missing interpreter is said once, and does not count as a failing starter", async () => {
  const library = folder({ ...exercise("one"), ...exercise("two") });
  const { stdout, exitCode } = await exercises(["verify", library], { PATH: folder() });
  expect(stdout).toMatch(
    /^FAILED one \(python\), two \(python\)\n {2}The checks did not run\..*python.*install/i,
  );
  expect(exitCode).toBe(1);
});

test("a folder that is missing or has no exercises is wrong usage", async () => {
  const empty = folder();
  expect(await exercises(["verify", empty])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("no exercises"),
  });
  expect(await exercises(["list", join(empty, "gone")])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Check the path"),
  });
});
