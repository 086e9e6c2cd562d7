import { expect, test } from "vitest";
import { folderWith, socratic } from "../../support/cli";
import { needs } from "../../support/needs";

needs("python3");

const half = (body) => `# @socratic-task Halve a number.\ndef half(n):\n    return ${body}\n`;
const script = "from half import half\nassert half(86) == 43\n";
const check = (files, ...args: string[]) =>
  socratic(["check", "half.py", ...args], { cwd: folderWith(files) });

test("prints the report with the task, and ends well only for a pass", async () => {
  const passed = await check({ "half.py": half("n / 2"), "test_half.py": script }, "--json");
  expect(passed.exitCode).toBe(0);
  expect(passed.rows()).toMatchObject([
    { outcome: "passed", failures: [], conclusive: true, task: "Halve a number." },
  ]);
  const failed = await check({ "half.py": half("n"), "test_half.py": script });
  expect(failed.exitCode).toBe(1);
  expect(failed.stdout).toContain("- half(86)");
  expect(failed.stdout).not.toContain("43");
});

test("says when there is nothing to run, or no such file", async () => {
  const nothing = await check({ "half.py": half("n") }, "--json");
  expect(nothing.exitCode).toBe(1);
  expect(nothing.rows()).toMatchObject([{ outcome: "not-run", conclusive: false }]);
  expect((await check({})).exitCode).toBe(2);
});

test("runs the course's command first, and lets no other verify", async () => {
  const files = {
    "half.py": half("n / 2"),
    "test_half.py": script,
    "mark.py": "print('half: FAILED')",
    "socratic.course.yaml":
      "version: 1\nname: Sums\ntasks:\n  - path: half.py\n    checks: python3 mark.py\n",
  };
  expect((await check(files, "--json")).rows()).toMatchObject([{ outcome: "failed" }]);
  expect((await check(files, "--command", "python3 test_half.py", "--json")).rows()).toMatchObject([
    { outcome: "passed", conclusive: false },
  ]);
});
