import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { record } from "../../../src/recording/record";
import { recordingLimits } from "../../../src/tutor/steps/format";
import { patient, project, signal } from "../checks/project";
import { linesOf, namesOnStack, recorded, recordedAsPlain, refOf, shown } from "./recorded";

const run = (code: string, input = {}, limits = {}) => recorded({ "main.js": code }, input, limits);
const asPlain = (code: string, stdin = "", name = "main.js") =>
  recordedAsPlain("node", { [name]: code }, stdin);

const total = `function total(prices) {
  let result = 0;
  for (const price of prices) {
    result += price;
  }
  return result;
}
`;

describe("steps", () => {
  test("each is the state before its line, with the output so far", async () => {
    const code = `const fs = require("fs");\nconst name = fs.readFileSync(0, "utf8");\nconsole.log("é😀", name);\nlet size = name.length;`;
    const recording = await asPlain(code, "Zoë");
    expect(recording.steps.map((step) => [step.line, shown(step), step.printed])).toEqual([
      [1, {}, 0],
      [2, {}, 0],
      [3, { name: "'Zoë'" }, 0],
      [4, { name: "'Zoë'" }, "é😀 Zoë\n".length],
    ]);
    expect(shown(recording.end)).toEqual({ name: "'Zoë'", size: "3" });
  });

  test.each([
    ["for (let i = 0; i < 2; i++)\n  n++;", [1, 2, 3, 2, 3, 2]],
    ["while (n < 2)\n  n++;", [1, 2, 3, 2, 3, 2]],
    ["do\n  n++;\nwhile (n < 2);", [1, 3, 4, 3, 4]],
    ["for (const k in [7, 8]) {\n  continue;\n}", [1, 2, 3, 2, 3, 2]],
    ["if (n)\n  n++;\nelse if (n < 1)\n  n--;", [1, 2, 4, 5]],
  ])("the lines of: %s", async (code, lines) => {
    expect(linesOf(await run(`let n = 0;\n${code}`))).toEqual(lines);
  });

  test("two names for one array share a number", async () => {
    const { steps, end } = await run("const a = [1];\nconst b = a;\nconst c = [1];");
    expect(refOf(end, "b")).toBe(refOf(steps[1], "a"));
    expect(refOf(end, "c")).not.toBe(refOf(end, "a"));
  });

  test("a method shows `this`, a closure what it uses, and the top level its changes", async () => {
    const { steps } = await run(`let calls = 0;
class Dog { constructor(name) { this.name = name; }
  speak(how) { const sound = "woof"; const unused = 1; return how(() => {
    calls++;
    return sound; }); } }
new Dog("Rex").speak(function twice(say) { return say(); });`);
    const last = steps.at(-1);
    expect(namesOnStack(last)).toEqual(["", "speak", "twice", "(anonymous)"]);
    expect(shown(last)).toEqual({ sound: "'woof'" });
    expect(shown(last, 2)).toEqual({ say: "<function>" });
    expect(shown(last, 0)).toEqual({ calls: "1" });
    expect(shown(steps[3])).toEqual({ this: "Dog()", name: "'Rex'" });
  });

  test("a generator or async function leaves the stack while it waits, and stays one call", async () => {
    const { steps } = await asPlain(`function* count() { yield 1;
  yield 2; }
async function later() { await null;
  console.log("later"); }
later();
for (const n of count()) console.log(n);`);
    const ids = steps.map(({ line, stack }) => `${line}:${stack.map(({ id }) => id).join()}`);
    expect(ids.join(" ")).toBe("5:0 3:0,1 6:0 1:0,2 6:0 6:0 2:0,2 6:0 6:0 4:0,1");
  });

  test.each([
    ["items[3].size", "TypeError: Cannot read properties of undefined (reading 'size')"],
    ["throw 'oops'", "string: 'oops'"],
    ["JSON.parse('')", "SyntaxError: Unexpected end of JSON input"],
  ])("%s keeps its type, its line and the stack that threw it", async (code, error) => {
    const recording = await asPlain(`function pick(items) {\n  ${code};\n}\npick([1]);\n`);
    expect(recording).toMatchObject({ error, errorLine: 2 });
    expect(namesOnStack(recording.end)).toEqual(["", "pick"]);
  });

  test.each(["main.js", "main.mjs"])("a syntax error in %s is a failed build", async (name) => {
    const recording = await recorded({ [name]: "let x = 1;\nif (x {\n}\n" });
    expect(recording).toMatchObject({ outcome: "build-failed", errorLine: 2, steps: [] });
    expect(recording.error).toMatch(/^SyntaxError: /);
  });
});

describe("a call", () => {
  test.each([
    ["main.js", "if (require.main === module) for (;;);"],
    ["main.mjs", "if (import.meta.filename === process.argv[1]) for (;;);\nexport { total };"],
    ["main.js", "console.log('hello');\nsetTimeout(() => console.log(total([9])));"],
    ["main.js", "total(null);\nPromise.reject(new Error('no'));\nprocess.exit(1);"],
  ])("lists its own steps alone, in %s with: %s", async (name, ending) => {
    const recording = await recorded({ [name]: total + ending }, { call: "total([2, 3])" });
    expect(recording).toMatchObject({ outcome: "finished", value: "5", error: null, output: "" });
    expect(linesOf(recording)).toEqual([2, 3, 4, 3, 4, 3, 6]);
    expect(shown(recording.end)).toEqual({ prices: "[2, 3]", result: "5" });
  });

  test("is awaited, with its callbacks, and gives its whole value", async () => {
    const code =
      "const wait = (n) => new Promise((done) => setTimeout(() => {\n  done(Array(n).fill('a'));\n}));";
    const recording = await run(code, { call: "wait(200)" });
    expect(recording.value).toBe(`[ ${Array(200).fill("'a'").join(", ")} ]`);
    expect(linesOf(recording)).toEqual([1, 1, 2]);
  });

  test.each([
    ["total(null)", /^TypeError: prices is not iterable/],
    ["late()", /^RangeError: late/],
  ])("%s is an error", async (call, error) => {
    const code = `${total}function late() { setTimeout(() => { throw new RangeError("late"); }); }`;
    expect(await run(code, { call })).toMatchObject({
      outcome: "raised",
      value: null,
      error: expect.stringMatching(error),
    });
  });
});

describe("recording changes nothing", () => {
  test("no getter, trap or method of the learner's is called for display", async () => {
    const { end } = await asPlain(`const loud = (name) => function () { console.log(name); };
const thing = { get size() { console.log("get"); }, toString: loud("toString"), toJSON: loud("toJSON") };
const proxy = new Proxy({}, new Proxy({}, { get: loud("trap") }));
const child = Object.create(proxy);
class Bag extends Map { get size() { console.log("size"); } entries() { console.log("entries"); }
  static get name() { console.log("name"); } }
const bag = new Bag([[thing, 1]]);
Array.prototype.map = loud("map");
Array.prototype.push = loud("push");
Object.prototype.toJSON = loud("everything");
const list = [1, , 3];
console.log("end");`);
    expect(shown(end)).toMatchObject({
      proxy: "<Proxy>",
      bag: "{<Object>: 1}",
      list: "[1, <empty>, 3]",
    });
    expect(shown(end).thing).toContain("size=<getter>");
  });

  test.each(
    Object.entries({
      "iterators are not consumed":
        "const a = [1].values();\nconst b = (function* () { yield 2 })();\nconsole.log(...a, ...b)",
      "semicolons may be left out":
        "let a = 1\nlet b = a\n++b\nfunction f() { return\n 5 }\nfunction* g() { yield\n[a] = [4] }\nconsole.log(a, b, f(), [...g()], a)",
      "spaces may be left out":
        "async function f(a){for(;;){if(a)return[8/await a];else return}}f(2).then(x=>console.log(x))",
      "a directive stays first": `#!/usr/bin/env node\nfunction f() { "use strict"\n return this }\nconsole.log(f())\nconsole.log(1)`,
      "functions are hoisted, named and printed as written":
        "console.log(f(), String(f), ((a) => ({ a })).toString());\nfunction f() { var g; return g(); function g() { return 1 } }\nconst h = () => 1; console.log(h.name, String(h))",
      "labels, switches and finally work": `function f() { a: for (const x of [1, 2]) { b: for (const y of [1, 2]) { switch (y) { case 1: let z = x; continue b; default: console.log(x); continue a; } } }
      try { return 1 } finally { console.log("last") } }\nconsole.log(f())`,
      "classes work":
        "class A { #n = 1; static { A.k = 2 } step = () => ++this.#n; get n() { return this.#n } }\nclass B extends A { constructor(x = () => 3) { let y = x(); super(); this.y = y } }\nconst b = new B(); b.step(); console.log(b.n, b.y, A.k)",
      "promises keep their order": `async function* g() { yield 1; yield* [2] }\nasync function f(n) { for await (const x of g()) console.log(n, x); try { await Promise.reject(n) } catch (e) { console.log(e) } }\nf("a"); f("b"); Promise.resolve().then(() => console.log("c"))`,
      "a variable is not read before it is set":
        "function f() { return late }\ntry { f() } catch (e) { console.log(e.message) }\nlet late = 1",
      "deep recursion that fits still fits":
        "const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));\nconsole.log(down(9000))",
      "an error that the program handles is no error": `process.on("uncaughtException", () => console.log("caught"));\nthrow new Error()`,
      "a worker runs the same file": `const { Worker, isMainThread } = require("worker_threads");\nif (isMainThread) new Worker(__filename); else console.log("worker")`,
    }),
  )("%s", async (_, code) => {
    expect((await asPlain(code)).steps.length).toBeGreaterThan(1);
  });

  test("readline, in a module with a sibling and data", async () => {
    const main = `import { createInterface } from "node:readline";
import { readFileSync } from "node:fs";
import { twice } from "./lib.mjs";
const lines = createInterface({ input: process.stdin });
for await (const line of lines) console.log(twice(line), readFileSync("data.txt", "utf8"));
export default function () {}`;
    const files = {
      "main.mjs": main,
      "lib.mjs": "export const twice = (n) => n * 2;",
      "data.txt": "cm",
    };
    const recording = await recordedAsPlain("node", files, "1\n2\n");
    expect(recording.output).toBe("2 cm\n4 cm\n");
    expect(shown(recording.steps[2])).toEqual({ lines: "<Interface>", line: "'1'" });
  });
});

describe("limits", () => {
  test("past the last step kept, the program runs on to its own result", async () => {
    const recording = await run(total, { call: "total(Array(2e6).fill(2))" });
    expect(recording).toMatchObject({ outcome: "finished", value: "4000000", stepsCut: true });
    expect(recording.steps).toHaveLength(recordingLimits.steps);
  });

  test("an endless loop keeps its first steps and its output", async () => {
    const recording = await run("console.log('start');\nwhile (true) {}", {}, { caseMs: 4000 });
    expect(recording).toMatchObject({ outcome: "limit", output: "start\n", stepsCut: true });
    expect(linesOf(recording).slice(0, 3)).toEqual([1, 2, 2]);
  });

  test("endless printing is stopped", async () => {
    expect((await run("for (;;) console.log('again and again');")).error).toMatch(/^OutputLimit/);
  });

  test("recursion with no base case overflows, with a bounded stack", async () => {
    const recording = await asPlain("function down(n) {\n  return down(n + 1) + 1;\n}\ndown(0);");
    expect(recording.error).toBe("RangeError: Maximum call stack size exceeded");
    expect(recording.steps.at(-1)?.stack).toHaveLength(recordingLimits.frames);
    expect(recording.steps.at(-1)?.hiddenFrames).toBe(
      recordingLimits.steps - recordingLimits.frames,
    );
  });

  test("huge values and cycles are cut short", async () => {
    const { end } = await run(
      "const big = Array(1e6).fill(0), text = 'x'.repeat(1e7), ring = {};\nring.next = ring;",
    );
    expect(end?.objects[refOf(end, "big")!].more).toBe(1e6 - recordingLimits.entries);
    expect(shown(end).ring).toBe("{next=…}");
    expect(shown(end).text).toHaveLength(recordingLimits.textLength);
  });

  test("an object that is slow to list ends the steps, and not the program", async () => {
    const code =
      "const wide = { ...Array(5e5).fill(0) };\nfor (let i = 0; i < 900; i++) wide[i]++;\nconsole.log('end');";
    expect(await run(code)).toMatchObject({ outcome: "finished", output: "end\n", stepsCut: true });
  });

  test("process.exit keeps what came before", async () => {
    const recording = await asPlain("console.log(1);\nprocess.exit();\nconsole.log(2);");
    expect(linesOf(recording)).toEqual([1, 2]);
  });
});

test("TypeScript is recorded when Node can run it, and otherwise the newer Node is named", async () => {
  const canRun =
    spawnSync("node", ["-e", "process.exit(process.features.typescript ? 0 : 1)"]).status === 0;
  const code =
    "interface Box { n: number }\nfunction open(box: Box): number {\n  return box.n as number;\n}";
  const subject = project({ "main.ts": code }, { language: "typescript" });
  expect(
    await record(subject, { call: "open({ n: 3 })" }, { signal, limits: patient }),
  ).toMatchObject(
    canRun
      ? { value: "3", steps: [{ line: 3 }] }
      : { problem: expect.stringContaining("Node 22.18") },
  );
});
