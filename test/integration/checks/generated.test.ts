import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { GeneratedCases } from "../../../src/checks/generatedCases";
import { failed } from "../../../src/tutor/model/model";
import { needs, needsToRun } from "../../support/needs";
import { check, folder, patient, project, signal, snapshot, typed } from "./project";

const pairs = (...rows) => rows.map(([input, expected]) => ({ input, expected }));
const calls = pairs(["add(2, 2)", "4"], ["add(400, 31)", "431"], ["add(0.1, 0.2)", "0.3"]);
const reference = "def add(left, right):\n    return left + right\n";
const learner = () =>
  project({ "add.py": "def add(a, b):\n    return a * b\n" }, { task: "Write add." });

async function generate(subject, answer = {}, data = folder()) {
  needs("sandbox");
  needsToRun(subject.path);
  const generated = new GeneratedCases(data, patient);
  const value = { kind: "returns", reference, cases: calls, ...answer };
  const ask = vi.fn(async (_request) => ({ ok: true as const, value }));
  return { generated, ask, data, result: await generated.ensure(subject, ask, signal) };
}

it("keeps the cases that the reference passes, and hides what they expect", async () => {
  const subject = learner();
  const { generated, result } = await generate(subject, {
    cases: [...calls, ...pairs(["add(1, 1)", "3"], ["add(1, 'x')", "null"])],
  });
  expect(result).toEqual({ ok: true, count: 3 });

  const wrong = await check(subject, { generated });
  expect(wrong).toMatchObject({ source: "generated", outcome: "failed", counts: { passed: 1 } });
  expect(wrong.failures[0]).toEqual({
    id: "2",
    input: "add(400, 31)",
    inputKind: "call",
    actual: "12400",
  });
  expect(wrong.shown).not.toMatch(/431|left/);
  expect(wrong.secrets).toEqual({ expected: ["431", "0.3"], solution: reference });

  const right = typed(subject, "def add(a, b): return b + a\nif __name__ == '__main__': input()");
  expect(await check(right, { generated })).toMatchObject({ outcome: "passed", conclusive: false });
});

it("drops inputs that carry more than data, though the reference passes them", async () => {
  const smuggled = pairs(
    ["add(1, 2)  # 3", "3"],
    ["add(1 + 1, 2)", "4"],
    ["add('left + right', '')", '"left + right"'],
    ["max(1, 2)", "2"],
  );
  expect((await generate(learner(), { cases: [...smuggled, ...calls] })).result.count).toBe(3);
});

it("caches by task, privately, with neither the reference nor a readable expected value", async () => {
  const subject = learner();
  const { data } = await generate(subject);
  const [name] = readdirSync(join(data, "generated-cases"));
  const file = join(data, "generated-cases", name);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const { createdAt: _, ...saved } = JSON.parse(readFileSync(file, "utf8"));
  expect(JSON.stringify(saved)).not.toMatch(/431|left/);

  const again = await generate({ ...typed(subject, "# edited"), task: " Write\nadd. " }, {}, data);
  expect([again.result.ok, again.ask.mock.calls.length]).toEqual([true, 0]);

  writeFileSync(file, JSON.stringify({ ...saved, version: 2 }));
  expect((await generate(subject, {}, data)).result.message).toMatch(/newer version/);
  writeFileSync(file, "{ torn");
  expect((await generate(subject, {}, data)).result).toEqual({ ok: true, count: 3 });
});

it("lets cases be disputed, listed and cleared", async () => {
  const subject = learner();
  const { generated, data } = await generate(subject);
  await Promise.all(["2", "3", "99"].map((id) => generated.dispute(subject, id)));
  const reopened = new GeneratedCases(data);
  expect(await check(subject, { generated: reopened })).toMatchObject({
    counts: { passed: 1, total: 1 },
  });
  const [entry] = await reopened.list();
  expect(entry).toMatchObject({ task: "Write add.", language: "python", cases: 3, disputed: 2 });

  await reopened.dispute(subject, "1");
  expect((await check(subject, { generated: reopened })).outcome).toBe("not-run");
  await generate({ ...subject, task: "Another add." }, {}, data);
  await reopened.clear(entry.key);
  expect(await reopened.list()).toMatchObject([{ task: "Another add." }]);
  await reopened.clear();
  expect(await reopened.list()).toEqual([]);
});

it("confines the reference, and the learner's code on the model's inputs", async () => {
  const outside = folder();
  const escaping = `try:\n    open(${JSON.stringify(join(outside, "out"))}, "w")\nexcept OSError:\n    pass\n${reference}`;
  const subject = typed(learner(), escaping);
  const { generated } = await generate(subject, { reference: escaping });
  expect((await check(subject, { generated })).outcome).toBe("passed");
  expect(snapshot(outside)).toEqual([]);
});

it.each([
  [{ reference: "def add(left, right): return left +" }, /Too few/],
  [
    { reference: "def add(a, b): pass", cases: calls.map((c) => ({ ...c, expected: "null" })) },
    /Too few/,
  ],
  [{ kind: "none" }, /Add an example/],
  [{ cases: "left" }, /malformed/],
])("explains an unusable answer without quoting it", async (answer, message) => {
  const { result, generated } = await generate(learner(), answer);
  expect(result).toEqual({ ok: false, message: expect.stringMatching(message) });
  expect(result.message).not.toContain("left");
  expect(await generated.list()).toEqual([]);
});

it("sends a bounded request, and passes on the model's failure", async () => {
  needs("python3", "sandbox");
  const ask = vi.fn(async (_request) => failed("offline", "You are offline."));
  const subject = { ...typed(learner(), "x".repeat(1e6)), task: "y".repeat(1e6) };
  expect(await new GeneratedCases(folder()).ensure(subject, ask, signal)).toEqual({
    ok: false,
    message: "You are offline.",
  });
  expect(ask.mock.calls[0][0].input.length).toBeLessThan(11_000);
});

it("does not blame the learner for renaming a function that the task does not name", async () => {
  const subject = { ...learner(), task: "Sum two numbers." };
  const { generated } = await generate(subject);
  const result = await check(typed(subject, "def plus(a, b): return a + b"), { generated });
  expect(result).toMatchObject({ outcome: "not-run", output: expect.stringContaining("add") });
});

const echo = { kind: "stdin", cases: pairs(["1", "1"], ["22", "22"], ["333", "333"]) };

it.each([
  [
    "a.py",
    "def add(a, b): print(a + b)",
    { kind: "prints", cases: [...calls.slice(0, 2), ...pairs(["add(0, 0)", "0"])] },
  ],
  ["a.py", "print(input('Number: '))", echo],
  ["a.js", "const add = (a, b) => a + b;", {}],
  ["a.mjs", "export function add(a, b) { return a + b; }", {}],
  [
    "a.c",
    "#include <stdio.h>\nint main(void) { int c; while ((c = getchar()) > 0) putchar(c); }",
    echo,
  ],
  ["a.cpp", "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }", echo],
  [
    "Main.java",
    "public class Main { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }",
    echo,
  ],
  [
    "a.go",
    'package main\nimport s "syscall"\nfunc main() { b := make([]byte, 9); n, _ := s.Read(0, b); s.Write(1, b[:n]) }',
    echo,
  ],
  [
    "a.rs",
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
    echo,
  ],
])("builds and runs %s in the sandbox: %s", async (path, code, answer) => {
  const subject = project({ [path]: code }, { task: "Write add." });
  const { generated, result } = await generate(subject, { reference: code, ...answer });
  expect(result).toEqual({ ok: true, count: 3 });
  expect((await check(subject, { generated })).outcome).toBe("passed");
});
