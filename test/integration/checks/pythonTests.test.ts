import { describe, expect, it } from "vitest";
import { recogniseError } from "../../../src/tutor/runs/recogniseError";
import { needs } from "../../support/needs";
import { bestOffer, check, project, typed } from "./project";

const right = "def area(w, h):\n    return w * h\n";
const wrong = "def area(w, h):\n    return w + h\n";
const misnamed = "def area(w, h):\n    return w * height\n";
const unit = (body, head = "from shapes import area") =>
  `import sys, unittest\n${head}\nclass Areas(unittest.TestCase):\n    def test_area(self):\n${body.replace(/^/gm, "        ")}\n`;
const byPytest = "python3 -m pytest";
const byUnittest = "python3 -m unittest";

describe("tests are found", () => {
  const asserted = "self.assertEqual(area(6, 7), 42)";
  it.each<[string, string, Record<string, string>]>([
    [
      "in a folder with a name of its own",
      "work/shapes.py",
      { "unit_tests/test_shapes.py": unit(asserted, "from work.shapes import area") },
    ],
    [
      "in a folder that mirrors the file's",
      "week2/shapes.py",
      { "tests/week2/test_a.py": unit(asserted) },
    ],
    [
      "in a plain folder called test, with a helper beside them",
      "shapes.py",
      {
        "test/test_a.py": unit(asserted, "from support import area"),
        "test/support.py": "from shapes import area",
      },
    ],
    [
      "through importlib",
      "src/shapes.py",
      {
        "tests/test_a.py": unit(
          asserted,
          "import importlib\narea = importlib.import_module('src.shapes').area",
        ),
      },
    ],
    [
      "through a path",
      "1-shapes.py",
      {
        "test_a.py": unit(asserted, "import runpy\narea = runpy.run_path('1-shapes.py')['area']"),
      },
    ],
    [
      "through a subprocess",
      "shapes.py",
      {
        "test_a.py": unit(
          "code = 'import runpy, sys; print(runpy.run_path(sys.argv[1])[\"area\"](6, 7))'\n" +
            "out = subprocess.run([sys.executable, '-c', code, 'shapes.py'], capture_output=True, env={})\n" +
            "self.assertEqual(out.stdout.strip(), b'42')",
          "import subprocess",
        ),
      },
    ],
    [
      "by their name alone",
      "shapes.py",
      { "test_shapes.py": unit(asserted, "area = __import__(__name__[5:]).area") },
    ],
    [
      "as a script of assertions",
      "shapes.py",
      { "checks/sizes.py": "from shapes import area\nassert area(6, 7) == 42\n" },
    ],
    [
      "in a file that starts unittest as it is loaded",
      "shapes.py",
      { "lab_tester.py": `${unit(asserted)}unittest.main()\n` },
    ],
    [
      "as a script that answers with its exit status",
      "shapes.py",
      { "test_shapes.py": "import sys, shapes\nsys.exit(shapes.area(6, 7) != 42)\n" },
    ],
    [
      "as a script that prints its verdicts, through a function called test",
      "shapes.py",
      {
        "check.py":
          "from shapes import area\ndef test(got, want):\n    print('PASS' if got == want else 'FAIL')\ntest(area(6, 7), 42)\n",
      },
    ],
    [
      "as doctests in a text file",
      "shapes.py",
      { "tests/areas.txt": "Areas\n\n  >>> from shapes import area\n  >>> area(6, 7)\n  42\n" },
    ],
  ])("%s", async (_, path, tests) => {
    const subject = project({ [path]: right, ...tests });
    expect(await check(subject)).toMatchObject({ outcome: "passed", conclusive: true });
    expect((await check(typed(subject, wrong))).outcome).toBe("failed");
    expect((await check(typed(subject, ""))).outcome).toBe("failed");
  });

  it("with a helper package that reads unittest's buffer, and a file named like a library", async () => {
    const subject = project({
      "src/json.py": "print('Hi ' + input())",
      "marking/__init__.py": "",
      "marking/tools.py":
        "import importlib, sys\ndef run(name):\n    try:\n        importlib.import_module(name)\n" +
        "    except Exception:\n        raise AssertionError('It should print Hi Ada')\n    return sys.stdout.getvalue()",
      "test/__init__.py": "",
      "test/test_greeting.py": unit(
        "with patch('builtins.input', return_value='Ada'):\n    self.assertEqual(run('src.json'), 'Hi Ada\\n')",
        "from unittest.mock import patch\nfrom marking.tools import run",
      ),
    });
    expect((await bestOffer(subject)).command).toBe("python3 -m unittest -b test/test_greeting.py");
    expect(await check(subject)).toMatchObject({ outcome: "passed", conclusive: true });
    expect((await check(typed(subject, ""))).secrets.expected).toEqual(["Hi Ada\n"]);
    const caught = await check(typed(subject, "\nprint(name)"));
    expect(caught.output).toContain("src/json.py:2: error: NameError");
    expect(caught.shown).not.toContain("Ada");
  });

  it("in every file, when the folder holds one program", async () => {
    const subject = project({
      "shapes.py": wrong,
      "test_shapes.py": unit("self.assertEqual(area(2, 2), 4)"),
      "test_more.py": unit(asserted),
    });
    expect((await check(subject)).counts).toEqual({ passed: 1, total: 2 });
  });

  it.each([
    ["test_a.py", "test_b.py"],
    ["test_b.py", "test_a.py"],
  ])("in %s too, when only %s starts unittest as it is loaded", async (plain, starting) => {
    const subject = project({
      "shapes.py": wrong,
      [plain]: unit(asserted),
      [starting]: `${unit("self.assertEqual(area(2, 2), 4)")}unittest.main()\n`,
    });
    expect((await check(subject)).outcome).toBe("failed");
    expect((await check(typed(subject, "def area(w, h): return 42"))).outcome).toBe("failed");
    expect(await check(typed(subject, right))).toMatchObject({
      outcome: "passed",
      counts: { passed: 2, total: 2 },
    });
  });
});

it("verifies nothing by a script that only prints results", async () => {
  const printing = (line) =>
    project({ "shapes.py": wrong, "test_shapes.py": `from shapes import area\n${line}\n` });
  expect((await check(printing("print(area(6, 7))"))).outcome).toBe("not-run");
  const command = "python3 test_shapes.py";
  const labelled = await check(printing("print('Passed:', area(6, 7) == 42)"), { command });
  expect(labelled.outcome).toBe("failed");
  expect((await check(printing("print(area(6, 7) == 42)"), { command })).conclusive).toBe(false);
});

it("leaves out the tests of a neighbour, also when a shared helper imports the file", async () => {
  const subject = project({
    "latest.py": "",
    "latest_two.py": "",
    "conftest.py": "import latest",
    "test_latest.py": "import latest",
    "test_latest_extra.py": "import latest",
    "test_latest_two.py": "import latest, latest_two",
    "test_all.py": "import latest, latest_two",
  });
  expect((await bestOffer(subject)).command).toMatch(/short test_latest.py test_latest_extra.py$/);
});

it("still counts tests when the command sets Python's path itself", async () => {
  needs("pytest", "unix");
  const tests = unit("self.assertEqual(area(6, 7), 42)");
  const subject = project({ "shapes.py": right, "test_shapes.py": tests });
  for (const command of [byPytest, byUnittest].map((it) => `PYTHONPATH=. ${it}`)) {
    expect(await check(subject, { command })).toMatchObject({
      outcome: "passed",
      conclusive: true,
    });
    expect(await check(typed(subject, wrong), { command })).toMatchObject({
      counts: { passed: 0, total: 1 },
      secrets: { expected: ["42"] },
    });
  }
});

describe("says that nothing ran", () => {
  it("when the tests load another file of the same name", async () => {
    const subject = project({
      "shapes.py": "",
      "answers/shapes.py": right,
      "test_shapes.py": unit("self.assertEqual(area(6, 7), 42)", "from answers.shapes import area"),
    });
    expect(await check(subject)).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("never loaded shapes.py"),
    });
  });

  it("when the tests need a package that is not installed", async () => {
    const tests = unit("pass", "import shapes, geometry_marker");
    expect(await check(project({ "shapes.py": right, "test_shapes.py": tests }))).toMatchObject({
      outcome: "not-run",
      output: expect.stringContaining("geometry_marker"),
    });
  });
});

describe.each([byPytest, byUnittest])("under %s", (command) => {
  needs("pytest");
  const run = (code, tests) =>
    check(project({ "shapes.py": code, "test_shapes.py": tests }), { command });

  it("counts a test once whatever its subtests, and names each failing call", async () => {
    const result = await run(
      wrong,
      unit(
        "for w, wanted in (2, 4), (13, 26), (19, 38):\n    with self.subTest(wanted=wanted):\n" +
          "        got = area(w, h=2)\n        self.assertEqual(wanted, got)",
      ),
    );
    expect(result).toMatchObject({
      counts: { passed: 0, total: 1 },
      failures: [
        { input: "area(13, h=2)", inputKind: "call", actual: "15" },
        { input: "area(19, h=2)", inputKind: "call", actual: "21" },
      ],
      secrets: { expected: ["26", "38"] },
    });
    expect(result.shown).not.toMatch(/26|38/);
  });

  it("gives the guard a long value whole", async () => {
    const squares = `[${Array.from({ length: 90 }, (_, n) => n * n).join(", ")}]`;
    const result = await run(wrong, unit(`self.assertEqual(area([], []), ${squares})`));
    expect(result.secrets.expected).toEqual([squares]);
  });

  it("ties the learner's error to its line, though an assertion failed first", async () => {
    const tests = `${unit("self.fail()")}    def test_more(self):\n        area(1, 2)\n`;
    const { output, failures } = await run(misnamed, tests);
    expect(recogniseError(output, ["shapes.py"])).toMatchObject({
      message: expect.stringMatching(/^NameError: name 'height'/),
      path: "shapes.py",
      line: 2,
    });
    expect(failures[1]).toMatchObject({
      input: "area(1, 2)",
      actual: "NameError: name 'height' is not defined",
    });
  });

  it("keeps an error's sentence that starts on a later line", async () => {
    const head =
      "try:\n    from shapes import area\nexcept ImportError:\n" +
      "    raise ImportError('\\n\\nMISSING\\nDefine a function called area.') from None";
    expect((await run("", unit("pass", head))).output).toContain(
      "ImportError: MISSING Define a function called area.",
    );
  });
});

it("names a call by the parameters that pytest gave, though the code changed them", async () => {
  needs("pytest");
  const tests =
    "import pytest\nfrom lists import last\n" +
    "@pytest.mark.parametrize('given,expected', [([[5, 73]], 73), ([[4]], 4)])\n" +
    "def test_last(given, expected):\n    assert last(*given) == expected\n";
  const subject = project({ "lists.py": "def last(xs): return xs.pop(0)", "test_lists.py": tests });
  expect(await check(subject, { command: byPytest })).toMatchObject({
    counts: { passed: 1, total: 2 },
    failures: [{ input: "last([5, 73])", actual: "5" }],
    secrets: { expected: ["73"] },
  });
  const raised = await check(typed(subject, "def last(xs): return ys"), { command: byPytest });
  expect(raised.secrets.expected).toEqual(["73", "4"]);
});

it("names the call of a bare assertion, and hides its value", async () => {
  const script = "import shapes\nassert shapes.area(2, 2) == 4\nassert shapes.area(6, 7) == 42\n";
  const result = await check(project({ "shapes.py": wrong, "test_shapes.py": script }));
  expect(result).toMatchObject({
    failures: [{ input: "area(6, 7)", inputKind: "call" }],
    secrets: { expected: ["42"] },
  });
  expect(result.shown).not.toContain("42");
});

describe("doctests", () => {
  const documented = (body, more = "") =>
    `def area(w, h):\n    """\n    >>> area(2, 2)\n    4\n    >>> area(6, 7)\n    42\n    """\n    ${body}\n${more}`;

  it("are offered, counted and named, with the value that the learner can read", async () => {
    const subject = project({ "lab/shapes.py": documented("return w * h") });
    expect(await check(subject)).toMatchObject({
      counts: { passed: 2, total: 2 },
      conclusive: true,
    });
    expect(await check(typed(subject, documented("return w + h")))).toMatchObject({
      outcome: "failed",
      counts: { passed: 1, total: 2 },
      failures: [{ input: "area(6, 7)", inputKind: "call", actual: "13", expected: "42" }],
      secrets: { expected: [] },
    });
    expect((await check(typed(subject, documented("return v")))).output).toContain(
      "lab/shapes.py:8: error: NameError",
    );
  });

  it("fail when the file runs them itself and ends well", async () => {
    const code = documented("return w + h", "import doctest\ndoctest.testmod()");
    expect(
      await check(project({ "shapes.py": code }), { command: "python3 shapes.py" }),
    ).toMatchObject({ outcome: "failed", counts: { passed: 1, total: 2 } });
  });

  it("do not verify a file with a function that they never reach", async () => {
    const subject = project({ "shapes.py": documented("return w * h", "def volume(): pass") });
    expect(await check(subject)).toMatchObject({ outcome: "passed", conclusive: false });
  });

  it("give way to the task's cases", async () => {
    const subject = project({ "shapes.py": documented("pass"), "shapes.cases.json": "[]" });
    expect((await bestOffer(subject)).source).toBe("cases");
  });
});
