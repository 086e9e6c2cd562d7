import { posix } from "node:path";
import { expect, test } from "vitest";
import { concernsTask } from "../../../src/extension/watchers/runRelevance";

const concerns = (line, path, cwd = "/my course") =>
  concernsTask(line, { files: [posix.resolve("/my course", path)], root: "/my course", cwd });

test.each([
  ["python3 vowels.py", "vowels.py"],
  ['/usr/bin/python3 "/my course/week 1/vowels.py"', "week 1/vowels.py"],
  ["& C:\\Python\\python.exe c:\\course\\Vowels.py", "/c:/course/vowels.py"],
  ["cd src && DEBUG=1 python vowels.py < input.txt 2>&1", "src/vowels.py"],
  ["echo banana | python vowels.py", "vowels.py"],
  ["python -m pytest -q", "vowels.py"],
  ["pytest tests/test_vowels.py::test_empty", "vowels.py"],
  ["node vowels", "vowels.js"],
  ["npm test", "vowels.js"],
  ["gcc -Wall sum.c -o app && ./app", "sum.c"],
  ['cd "/my course/" ; if ($?) { gcc sum.c -o sum } ; if ($?) { .\\sum }', "sum.c"],
  ["./a.out", "sum.c"],
  ["./sum", "sum.c"],
  ["javac Main.java; java Main", "Main.java"],
  ["go run .", "main.go"],
  ["cargo test", "src/lib.rs"],
])("%j concerns %s", (line, path) => {
  expect(concerns(line, path)).toBe(true);
});

test.each([
  "ls",
  "python ../other/vowels.py",
  "cd other && python vowels.py",
  "cd /elsewhere && pytest",
  "cat vowels.py",
  "git diff vowels.py",
  "python other.py",
  "pytest tests/test_billing.py",
  "cat .env && python vowels.py",
  "python vowels.py; env",
  "python vowels.py; echo $TOKEN",
  "python vowels.py $(cat .env)",
  'python -c "import os; print(os.environ)" vowels.py',
  "python -m pip install vowels",
  "npm test",
  "ssh host python vowels.py",
  "",
])("%j is never read for vowels.py", (line) => {
  expect(concerns(line, "vowels.py")).toBe(false);
});

test("a project's test command counts only inside that project", () => {
  expect(concerns("pytest", "vowels.py", "/elsewhere")).toBe(false);
});
