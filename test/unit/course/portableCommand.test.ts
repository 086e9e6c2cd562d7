import { expect, test } from "vitest";
import { respell, whyNotPortable } from "../../../src/checks/portableCommand";

const mac = { isUnix: true, programs: ["python3"] };
const windows = { isUnix: false, programs: ["py"] };
const complete = { isUnix: true, programs: ["python3", "python", "pytest"] };

test.each([
  ["python -m unittest", "python3 -m unittest", "py -m unittest"],
  ["python3 t.py", "python3 t.py", "py t.py"],
  ["py -3 tests\\t.py", "python3 tests/t.py", "py -3 tests\\t.py"],
  [
    'cd "a && python b" && pytest -q',
    'cd "a && python b" && python3 -m pytest -q',
    'cd "a && python b" && py -m pytest -q',
  ],
  ["gcc -o t t.c && ./t", "gcc -o t t.c && ./t", "gcc -o t t.c && .\\t"],
  [".\\gradlew.bat test", "./gradlew test", ".\\gradlew.bat test"],
  ["node t.js 'two words'", "node t.js 'two words'", 'node t.js "two words"'],
  ["echo python a\\nb", "echo python a\\nb", "echo python a\\nb"],
  ["python3.12 t.py", "python3.12 t.py", "python3.12 t.py"],
])("%s on macOS and on Windows", (line, onMac, onWindows) => {
  expect([respell(line, mac), respell(line, windows)]).toEqual([onMac, onWindows]);
});

test("a line that already fits is left alone, so its approval holds", () => {
  const line = "python t.py 2>&1 | tail -3 && pytest";
  expect(respell(line, complete)).toBe(line);
});

test.each([
  ["python -c 'import a; a.test()' && pytest", false],
  ["make; ./t", true],
  ["PYTHONPATH=src pytest", true],
  ["./t | diff - out.txt", true],
  ["bash test.sh", true],
])("%s is bound to one system: %s", (line, isBound) => {
  expect(whyNotPortable(line) !== undefined).toBe(isBound);
});
