import { describe, expect, test } from "vitest";
import { thisPlatform } from "../../../src/system/platform";
import { recordingLimits } from "../../../src/tutor/steps/format";
import { needs } from "../../support/needs";
import { project, snapshot, typed } from "../checks/project";
import {
  linesOf,
  namesOnStack,
  recorded,
  recordedAsPlain,
  recordSubject,
  refOf,
  shown,
} from "./recorded";

needs("python3");

const run = (code: string, input = {}, limits = {}) => recorded({ "main.py": code }, input, limits);
const asPlain = (code: string, stdin = "") =>
  recordedAsPlain(thisPlatform().pythonNames[0], { "main.py": code }, stdin);

const total = `def total(prices):
    result = 0
    for price in prices:
        result += price
    return result
`;

describe("steps", () => {
  test("each is the state before its line, with the output so far", async () => {
    const recording = await asPlain(
      `name = input("Who? ")\nprint("é😀", name)\nsize = len(name)\n`,
      "Zoë",
    );
    expect(linesOf(recording)).toEqual([1, 2, 3]);
    expect(recording.steps.map((step) => shown(step))).toEqual([
      {},
      { name: "'Zoë'" },
      { name: "'Zoë'" },
    ]);
    const printed = recording.steps.map((step) => recording.output.slice(0, step.printed));
    expect(printed).toEqual(["", "Who? ", "Who? é😀 Zoë\n"]);
    expect(shown(recording.end)).toEqual({ name: "'Zoë'", size: "3" });
  });

  test("two names for one list share a number, and no number is used twice", async () => {
    const { steps, end } = await run(
      `a = [1]\nb = a\nc = [1]\nfor i in range(20):\n    d = [i]\n    d = None\n`,
    );
    expect(refOf(end, "b")).toBe(refOf(steps[1], "a"));
    expect(refOf(end, "c")).not.toBe(refOf(end, "a"));
    expect(new Set(steps.flatMap((step) => refOf(step, "d") ?? [])).size).toBe(20);
  });

  test("functions, classes and modules show only as arguments", async () => {
    const { steps, end } = await run(
      `import math\nclass A: pass\ndef use(f, k):\n    return 1\nn = use(use, A)\n`,
    );
    expect(shown(steps.at(-1))).toEqual({ f: "<function use>", k: "<class A>" });
    expect(shown(end)).toEqual({ n: "1" });
  });

  test("a call that an error ends did not return, and a generator stays one call", async () => {
    const { steps } = await asPlain(`def bad():
    try:
        raise KeyError(1)
    finally:
        pass
def count():
    yield 1
    yield 2
try:
    bad()
except KeyError:
    pass
print(list(count()))
`);
    const results = steps.flatMap((step) => step.returned ?? []);
    expect(results).toEqual([{ frame: 2, value: { text: "1" } }]);
    expect(steps.slice(-2).map((step) => step.stack[1].id)).toEqual([2, 2]);
  });

  test("an error keeps its type, its line and the stack that raised it", async () => {
    const recording = await asPlain(`def pick(items):\n    return items[3]\npick([1])\n`);
    expect(recording).toMatchObject({ error: "IndexError: list index out of range", errorLine: 2 });
    expect(namesOnStack(recording.end)).toEqual(["", "pick"]);
    expect(shown(recording.end)).toEqual({ items: "[1]" });
  });

  test("a syntax error is a failed build", async () => {
    const recording = await run("x = 1\nif x\n    pass\n");
    expect(recording).toMatchObject({ outcome: "build-failed", errorLine: 2, steps: [] });
    expect(recording.error).toMatch(/^SyntaxError: /);
  });
});

describe("a call", () => {
  test("lists its own steps alone, and the main block does not run", async () => {
    const code = `${total}print("hello")\nif __name__ == "__main__":\n    while True: pass\n`;
    const recording = await run(code, { call: "total([2, 3])" });
    expect(recording).toMatchObject({ outcome: "finished", value: "5", error: null, output: "" });
    expect(linesOf(recording)).toEqual([2, 3, 4, 3, 4, 3, 5]);
    expect(shown(recording.end)).toEqual({ prices: "[2, 3]", result: "5", price: "3" });
  });

  test.each([
    "n = int(input())\nprint(total([n]))",
    "assert total([1]) == 2",
    "print(total(None))",
    "raise SystemExit",
  ])("is made although the top level has: %s", async (ending) => {
    expect((await run(total + ending, { call: "total([1])" })).value).toBe("1");
  });

  test("that misses a name is told why the name is missing", async () => {
    const code = "rate = int(input())\ndef cost(n):\n    return n * rate\n";
    expect(await run(code, { call: "cost(2)" })).toMatchObject({
      error: expect.stringMatching(/^EOFError/),
      errorLine: 1,
    });
    expect((await run(code, { call: "cost(2)", stdin: "4" })).value).toBe("8");
  });

  test("gives its whole value, by the learner's repr, whose prints are not output", async () => {
    const code = `class Dog:\n    def __repr__(self):\n        print("noise")\n        return "Rex"\n`;
    const recording = await run(code, { call: "[Dog()] * 100" });
    expect(recording).toMatchObject({
      value: `[${Array(100).fill("Rex").join(", ")}]`,
      output: "",
      steps: [],
    });
  });
});

describe("recording changes nothing", () => {
  test("no method of the learner's is called for display", async () => {
    const { end } = await asPlain(`import enum
def loud(name):
    def method(self, *args):
        print(name)
        return 1
    return method
names = "repr str eq len iter bool getattr getitem format index".split()
def noisy(base, meta=type, **more):
    return meta("My" + base.__name__, (base,), {**{f"__{n}__": loud(n) for n in names}, "__hash__": loud("hash"),
        "__class__": property(loud("class")), "items": loud("items"), "size": property(loud("size")), **more})
Meta = type("Meta", (type,), {"__hash__": loud("meta hash"), "__eq__": loud("meta eq"), "__getattribute__": loud("meta get")})
thing = noisy(object, Meta, __getattribute__=loud("get"))()
thing.age = 3
sly = noisy(object, __dict__=property(loud("dict")))()
values = [noisy(list)([1]), noisy(dict)(a=2), noisy(str)("s"), noisy(int)(4), noisy(tuple)([5]), noisy(set)([6]), noisy(float)(7)]
table = {thing: 1, (values[2], 2): 2}
class Colour(enum.Enum):
    RED = 1
    __repr__ = loud("enum")
colour = Colour.RED
print("end")
`);
    expect(shown(end)).toMatchObject({
      thing: "Myobject(age=3)",
      values: "[[1], {'a': 2}, 's', 4, [5], {6}, 7.0]",
      table: "{<Myobject>: 1, ('s', 2): 2}",
      colour: "Colour.RED",
    });
  });

  test.each(
    Object.entries({
      "iterators are not consumed":
        "a = iter([1, 2])\nb = (n for n in [3])\nc = map(str, [4])\nprint(*a, *b, *c)",
      "objects end when they would": `class A:
    def __del__(self): print("gone")
def keep():
    box = [A()]
    return 1
a = A()
a = None
print("first")
keep()
print("second")`,
      "a file left open is closed on return": `def save():\n    f = open("out.txt", "w")\n    f.write("kept")\nsave()\nprint(open("out.txt").read())`,
      "recursion goes exactly as deep": `import sys
def down(n):
    try:
        return down(n + 1)
    except RecursionError:
        return n
print(down(0), sys.getrecursionlimit())
sys.setrecursionlimit(3000)
print(down(0))`,
      "a low recursion limit holds":
        "import sys\nsys.setrecursionlimit(40)\ndef down(n):\n    print(n)\n    down(n + 1)\ndown(0)",
      "it is the main module":
        "import sys, pickle\nclass A: pass\nprint(__name__, sys.argv, type(pickle.loads(pickle.dumps(A()))))",
      "annotations are evaluated": "def f(x: int): pass\nprint(f.__annotations__)",
      "output that looks like a step is output": `print('{"event":"cut"}')\nimport sys\nsys.stdout.close()\nx = 1`,
      "threads run":
        "import threading\ndef work():\n    print(sum(range(9)))\nt = threading.Thread(target=work)\nt.start()\nt.join()\nthreading.Timer(0.1, work).start()",
      "coroutines run":
        "import asyncio\nasync def one(n):\n    await asyncio.sleep(0)\n    print(n)\nasync def both():\n    await asyncio.gather(one(1), one(2))\nasyncio.run(both())",
    }),
  )("%s", async (_, code) => {
    expect((await asPlain(code)).steps.length).toBeGreaterThan(1);
  });
});

describe("limits", () => {
  test("past the last step kept, the program runs on to its own result", async () => {
    const recording = await run(total, { call: "total(range(2_000_000))" });
    expect(recording).toMatchObject({
      outcome: "finished",
      value: "1999999000000",
      stepsCut: true,
    });
    expect(recording.steps).toHaveLength(recordingLimits.steps);
  });

  test("an endless loop keeps its first steps and its output", async () => {
    const recording = await run(
      "print('start')\nn = 0\nwhile True:\n    n += 1\n",
      {},
      { caseMs: 4000 },
    );
    expect(recording).toMatchObject({ outcome: "limit", output: "start\n", stepsCut: true });
    expect(recording.error).toMatch(/^TimeLimit/);
    expect(linesOf(recording).slice(0, 4)).toEqual([1, 2, 3, 4]);
  });

  test("endless printing is stopped", async () => {
    const recording = await run("while True:\n    print('again and again')\n");
    expect(recording.error).toMatch(/^OutputLimit/);
    expect(recording.output).toHaveLength(1e6);
  });

  test("recursion with no base case raises as it does in a plain run, with a bounded stack", async () => {
    const recording = await asPlain("def down(n):\n    print(n)\n    down(n + 1)\ndown(0)\n");
    expect(recording.error).toMatch(/^RecursionError/);
    for (const state of [recording.steps.at(-1), recording.end]) {
      expect(state?.stack).toHaveLength(recordingLimits.frames);
      expect(state?.hiddenFrames).toBeGreaterThan(900);
    }
  });

  test("huge values and cycles are cut short", async () => {
    const { end } = await run(
      "big = list(range(10**6))\ntext = 'x' * 10**7\nnumber = 7 ** 50000\nring = []\nring.append(ring)\n",
    );
    expect(end?.objects[refOf(end, "big")!].more).toBe(1e6 - recordingLimits.entries);
    expect(shown(end)).toMatchObject({ number: "<int of about 42255 digits>", ring: "[…]" });
    expect(shown(end).text).toHaveLength(recordingLimits.textLength);
  });

  test("steps that are large end early, in bounded bytes", async () => {
    const recording = await run(
      "rows = [['é' * 200] * 50 for _ in range(99)]\nfor n in range(900):\n    pass\nprint(n)",
    );
    expect(recording).toMatchObject({ outcome: "finished", output: "899\n", stepsCut: true });
    expect(JSON.stringify(recording).length).toBeLessThan(recordingLimits.bytes * 1.1);
  });

  test.each([
    ["exit()", "finished", null],
    ["import os; os._exit(0)", "finished", null],
    ["import sys; sys.exit('No data')", "raised", "SystemExit: No data"],
    ["input()", "raised", "EOFError: EOF when reading a line"],
    ["import ctypes; ctypes.string_at(0)", "raised", "Segmentation fault"],
  ])("%s keeps what came before", async (code, outcome, error) => {
    const recording = await run(`print(1)\n${code}\nprint(2)\n`);
    expect(recording).toMatchObject({ outcome, error, output: "1\n" });
    expect(linesOf(recording)).toEqual([1, 2]);
  });
});

describe("where the code is", () => {
  test("unsaved text runs on a copy, with the project's modules and data", async () => {
    const saved = project({
      "week 1/main.py": "print('old')",
      "week 1/json.py": "class Pet:\n    def __init__(self):\n        self.legs = 4",
      "week 1/data.txt": "7",
    });
    const before = snapshot(saved.root);
    const code =
      "from json import Pet\npet = Pet()\nprint(open('data.txt').read())\nopen('data.txt', 'w').close()";
    const recording = await recordSubject(typed(saved, code));
    expect(recording.output).toBe("7\n");
    expect(linesOf(recording)).toEqual([1, 2, 3, 4]);
    expect(shown(recording.end)).toEqual({ pet: "Pet(legs=4)" });
    expect(snapshot(saved.root)).toEqual(before);
  });

  test("an untitled file", async () => {
    const subject = { path: "Untitled-1", language: "python", buffers: { "Untitled-1": total } };
    expect((await recordSubject(subject, { call: "total([4])" })).value).toBe("4");
  });

  test("a notebook's cell, after the cells above", async () => {
    const prelude = `%matplotlib inline\nprint("above")\ndef unfinished(:\n    pass\n${total}base = 5`;
    const cell = "!ls\nimport asyncio\nawait asyncio.sleep(0)\nprint(total([base]))";
    const subject = typed(project({ "work.ipynb": "{}" }, { notebook: { prelude } }), cell);
    const recording = await recordSubject(subject);
    expect(recording).toMatchObject({ outcome: "finished", output: "5\n" });
    expect(linesOf(recording)).toEqual([1, 2, 3, 4]);
    expect((await recordSubject(subject, { call: "total([base, 1])" })).value).toBe("6");
  });
});
