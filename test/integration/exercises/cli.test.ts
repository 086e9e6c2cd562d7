import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { folder } from "../checks/project";
import { exercise, reference, starter } from "./fixtures";

const source = join(import.meta.dirname, "..", "..", "..");
const installed = mkdtempSync(join(tmpdir(), "socratic café "));
const program = join(installed, "dist", "socratic.cjs");

// Laid out as an installation is, so that the bundle has to find its exercises.
beforeAll(async () => {
  cpSync(join(source, "exercises"), join(installed, "exercises"), { recursive: true });
  const entryPoints = [join(source, "src", "cli", "main.ts")];
  await build({
    entryPoints,
    outfile: program,
    bundle: true,
    platform: "node",
    loader: { ".md": "text" },
  });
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

test("every shipped starter fails, and every reference passes", { timeout: 900_000 }, async () => {
  const { length } = JSON.parse((await exercises(["list", "--json"])).stdout);
  const { stdout, stderr, exitCode } = await exercises(["verify"]);
  expect(stdout).toBe(
    `${length} of ${length} verified: the starter fails and the reference passes.`,
  );
  expect(stderr).toContain(`] ${length}/${length}`);
  expect(exitCode).toBe(0);
});

test("each way of being unsound fails, and is named", async () => {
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
    /FAILED wrong \(python\)\n {2}The reference does not pass\.\n.*\n {2}Failed: test_four/,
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
