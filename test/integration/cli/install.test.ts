import { statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { vsix } from "../../../scripts/lib/project.mjs";
import { folderWith, projectRoot } from "../../support/cli";

test("the packed program works outside the checkout, with no other package", async () => {
  const cwd = folderWith({ "package.json": "{}", "a.py": "# @socratic-task Say hello." });
  const packed = await execa(
    "npm",
    ["pack", "--ignore-scripts", "--silent", "--pack-destination", cwd],
    { cwd: projectRoot },
  );
  await execa("npm", ["install", "--offline", join(cwd, packed.stdout.split("\n").at(-1))], {
    cwd,
  });
  const socratic = (...args) => execa("socratic", args, { cwd, preferLocal: true });
  expect((await socratic("task", "a.py")).stdout).toBe('{"task":"Say hello."}');
  expect(
    JSON.parse((await socratic("exercises", "list", "--json")).stdout).length,
  ).toBeGreaterThanOrEqual(62);
});

test("the VSIX is at most 2 MB", () => {
  expect(statSync(vsix).size).toBeLessThanOrEqual(2_000_000);
});
