import { posix } from "node:path";
import { expect, test } from "vitest";
import {
  concernsTask,
  debugsTask,
  looksLikeRun,
} from "../../../src/extension/watchers/runRelevance";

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
  ["javac *.java && java Main", "Main.java"],
  ["javac -d out src/**/*.java && java -cp out shop.App", "src/shop/Basket.java"],
  ["g++ -o game *.cpp && ./game", "board.cpp"],
  ["make clean && make -j4 && ./game", "board.c"],
  ["make sum", "sum.c"],
  ["mingw32-make", "sum.c"],
  ["valgrind --leak-check=full ./sum", "sum.c"],
  ["java week1.Main", "week1/Main.java"],
  ["py -3 -m pytest", "vowels.py"],
  ["python -m week1.vowels", "week1/vowels.py"],
  ["conda run -n intro --no-capture-output python vowels.py", "vowels.py"],
  ["source .venv/bin/activate && python vowels.py", "vowels.py"],
  ["cat words.txt | python vowels.py", "vowels.py"],
  ["Rscript marks.R", "marks.R"],
  [`python "/my course/Ada's work/vowels.py"`, "Ada's work/vowels.py"],
  ["python '/my course/Ada'\\''s work/vowels.py'", "Ada's work/vowels.py"],
  ["python /my\\ course/lab\\ \\(2\\)/vowels.py", "lab (2)/vowels.py"],
  [
    " c:; cd 'c:\\lab'; & 'c:\\Py\\python.exe' 'c:\\ext\\debugpy\\launcher' '5000' '--' 'c:\\lab\\a.py'",
    "/c:/lab/a.py",
  ],
  [
    " d:; cd 'd:\\lab'; & 'C:\\Program Files\\jdk\\bin\\java.exe' '-cp' 'd:\\lab\\bin' 'org.shop.Main'",
    "/d:/lab/org/shop/Main.java",
  ],
  ["$env:PYTHONUTF8='1'; & python 'c:\\Ada''s\\a.py'", "/c:/Ada's/a.py"],
  ["python /c/lab/a.py", "/c:/lab/a.py"],
  ["& python //school/home/ada/a.py", "/school/home/ada/a.py"],
  ["python \\\\school\\home\\ada\\a.py", "/school/home/ada/a.py"],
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
  "python other/*.py",
  "javac *.java && java Main",
  "conda run -n intro env",
  "conda run python other.py",
  "valgrind ./other",
  "cat .env | grep KEY; python vowels.py",
  "python vowels.py && ./deploy",
  "$env:TOKEN; python vowels.py",
  "c:; cd other",
  "cat .env .venv/bin/activate; python vowels.py",
  "python -m library.vowels",
  "ssh host python vowels.py",
  "",
])("%j is never read for vowels.py", (line) => {
  expect(concerns(line, "vowels.py")).toBe(false);
});

test("a project's test command counts only inside that project", () => {
  expect(concerns("pytest", "vowels.py", "/elsewhere")).toBe(false);
});

test.each(["gcc sum.c -o app && ./other", "make && ./deploy.sh", "make && /usr/bin/printenv"])(
  "%j runs more than was built from sum.c",
  (line) => expect(concerns(line, "sum.c")).toBe(false),
);

test.each([
  ["c:\\lab\\sum.exe", "sum.c", true],
  ["/c:/lab/build/sum", "sum.c", true],
  ["shop/org.shop.Main", "Main.java", true],
  ["c:\\lab\\a.py", "a.py", true],
  ["c:\\other\\a.py", "a.py", false],
  ["c:\\lab\\other.exe", "sum.c", false],
  ["", "sum.c", false],
])("a debugger of %j runs %s: %s", (program, name, isRead) => {
  const where = { files: [`/c:/lab/${name}`], root: "/c:/lab", cwd: "/c:/lab" };
  expect(debugsTask(program, where)).toBe(isRead);
});

test("only a command that looks like a run is worth a word when it is not read", () => {
  const lines = ["python other.py", "ls && ./app", "ls", "git status", "npm install left-pad"];
  expect(lines.filter(looksLikeRun)).toEqual(lines.slice(0, 2));
});
