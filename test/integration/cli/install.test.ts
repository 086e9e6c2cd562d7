import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { readJson, vsix } from "../../../scripts/lib/project.mjs";
import { folderWith, projectRoot } from "../../support/cli";
import { pdfWith } from "../../support/pdf";

test("the packed program works outside the checkout, with no other package", async () => {
  const cwd = folderWith({
    "package.json": "{}",
    "a.py": "# @socratic-task Say hello.",
    "b.py": "",
    "b.pdf": pdfWith(["Write a program that greets the user by name."]),
  });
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
  // With no checks to run it fails, and still prints the task.
  const checked = await socratic("check", "b.py", "--json").catch((failure) => failure);
  expect(JSON.parse(checked.stdout).task).toContain("greets the user by name");
  expect(
    JSON.parse((await socratic("exercises", "list", "--json")).stdout).length,
  ).toBeGreaterThanOrEqual(62);
  const practice = execa("socratic", ["practise", "--no-journal"], {
    cwd,
    preferLocal: true,
    input: "?\n",
  });
  expect((await practice).stdout).toContain("Here is how it goes.");
  expect((await socratic("eval", "--provider=builtin")).stdout).toContain("on 23 journeys");
});

test("the VSIX is under 5 MB", () => {
  expect(statSync(vsix).size).toBeLessThan(5_000_000);
});

test("the VSIX holds all that its guide shows and links to", async () => {
  const { stdout } = await execa("vsce", ["ls", "--no-dependencies"], {
    cwd: projectRoot,
    preferLocal: true,
  });
  const packed = stdout.split(/\r?\n/);
  const targets = (page: string, link: RegExp) =>
    [...readFileSync(join(projectRoot, page), "utf8").matchAll(link)].map(([, path]) =>
      posix.join("docs", path),
    );
  const wanted = [
    ...targets("docs/overview.md", /\]\((?!https:)([^)#]+)/g),
    ...packed
      .filter((file) => /^docs\/[^/]+\.md$/.test(file))
      .flatMap((page) => targets(page, /!\[[^\]]*\]\(([^)]+)\)/g)),
  ];
  expect(wanted).toContain("docs/images/question.png");
  expect(wanted.filter((file) => !packed.includes(file))).toEqual([]);
});

test("an install from git, which gets every dependency, gets no Codex", () => {
  const { packages } = readJson(join(projectRoot, "package-lock.json"));
  expect(Object.keys(packages).filter((name) => name.includes("@openai/codex"))).toEqual([]);
});
