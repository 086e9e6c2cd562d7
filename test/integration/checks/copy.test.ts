import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { needs } from "../../support/needs";
import { bestOffer, check, folder, project, snapshot } from "./project";

const listing = `import os
print(*sorted(os.path.relpath(os.path.join(d, f)) for d, _, fs in os.walk(".") for f in fs))`;
const listed = async (subject) => (await check(subject)).failures[0].actual.split(" ");
const cases = { "a.cases.yaml": "- output: never" };

it("leaves out ignored files, heavy folders and links that lead outside", async () => {
  needs("unix", "python3");
  const outside = folder({ "private.txt": "" });
  const subject = project({
    "a.py": listing,
    ...cases,
    ".gitignore": "*.log\n.env\nbig/",
    ".env": "",
    "big/x": "",
    ".git/HEAD": "",
    "data/.gitignore": "!kept.log",
    "data/kept.log": "",
    "data/other.log": "",
  });
  symlinkSync(outside, join(subject.root, "out"));
  symlinkSync(join(outside, "private.txt"), join(subject.root, "out.txt"));
  symlinkSync(join(subject.root, "a.cases.yaml"), join(subject.root, "answers.txt"));
  symlinkSync(subject.root, join(subject.root, "loop"));
  execFileSync("mkfifo", [join(subject.root, "pipe")]);
  expect(await listed(subject)).toEqual([".gitignore", "a.py", "data/.gitignore", "data/kept.log"]);
});

it("copies the task's folder even when it is ignored", async () => {
  const subject = project({
    "drafts/a.py": listing,
    "drafts/helper.py": "",
    "drafts/a.cases.yaml": "- output: never",
    ".gitignore": "drafts/",
  });
  expect(await listed(subject)).toEqual(["a.py", "helper.py"]);
});

it("takes only code and plain data from beside a lone file", async () => {
  const files = { "a.py": listing, ...cases, "words.txt": "", "film.mp4": "", "deep/b.py": "" };
  expect(await listed(project(files, { root: undefined }))).toEqual(["a.py", "words.txt"]);
});

it("lets the program write, in the copy alone, and removes the copy", async () => {
  const subject = project({
    "a.py":
      "import os, helper\nos.mkdir('node_modules/.cache')\nopen('inner/x.txt', 'w').write('changed')\nos.remove('helper.py')\nprint(helper.VALUE)",
    "a.cases.yaml": "- output: unsaved",
    "helper.py": "VALUE = 'saved'",
    "data/x.txt": "kept",
    "node_modules/p/index.js": "",
  });
  symlinkSync(join(subject.root, "data"), join(subject.root, "inner"));
  subject.buffers["helper.py"] = "VALUE = 'unsaved'";
  subject.buffers["node_modules/p/index.js"] = "edited";
  const before = snapshot(subject.root);
  const temporary = folder();
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("TMPDIR", temporary);
  expect((await check(subject)).outcome).toBe("passed");
  expect(snapshot(subject.root)).toEqual(before);
  expect(readdirSync(temporary)).toEqual([]);
});

it("uses the project's virtual environment without counting its files", async () => {
  needs("python3");
  const subject = project({
    "a.py": "import sys\nprint(sys.prefix[-5:])",
    "a.cases.yaml": "- output: .venv",
  });
  execFileSync("python3", ["-m", "venv", "--without-pip", join(subject.root, ".venv")]);
  expect((await bestOffer(subject)).command).toBe(".venv/bin/python a.py");
  expect((await check(subject, { limits: { copyFiles: 2 } })).outcome).toBe("passed");
});

it("withholds keys from the program", async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("COURSE_API_KEY", "made-up");
  const code = "import os\nprint(os.environ.get('COURSE_API_KEY'))";
  expect((await check(project({ "a.py": code, "a.cases.yaml": "- output: None" }))).outcome).toBe(
    "passed",
  );
});

it.each([
  [{ copyFiles: 2 }, "2 files"],
  [{ copyBytes: 1000 }, "1 kB"],
])("refuses a project past %o", async (limits, words) => {
  const subject = project({ "a.py": "", ...cases, b: "", c: "x".repeat(2000) });
  expect(await check(subject, { limits })).toMatchObject({
    outcome: "not-run",
    output: expect.stringContaining(`the limit is ${words}`),
  });
});

it("refuses a buffer whose path leaves the project", async () => {
  const subject = project({ "a.py": "", ...cases });
  subject.buffers["../stray.py"] = "";
  expect((await check(subject)).output).toMatch(/outside the project/);
});
