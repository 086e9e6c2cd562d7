import { describe, expect, test } from "vitest";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { summarise } from "../../../src/classroom/statistics/sessionSummary";
import { sessionBlocks } from "../../../src/console/sessionBlocks";
import { replay } from "../../../src/engine";
import { newsOf, notesOf } from "../../../src/lsp/standard/notes";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const inTerminal = (rig) => sessionBlocks(rig.view()).flatMap(({ lines }) => lines);

/** What the built-in tutor asks when it is nudged after this run. */
async function questionAfter(language, code, output) {
  const steps = [
    { time: 0, event: "edit", code },
    { time: 10, event: "run", output },
    { time: 30, event: "nudge" },
  ];
  const options = { sessionId: "test", origin: 0, model: () => undefined };
  const events = await replay({ id: 1, language, task: "Add up the bill.", steps }, options);
  return events.find(({ type }) => type === "said");
}
const python = (file, line, error) =>
  `Traceback (most recent call last):\n  File "${file}", line ${line}, in f\n${error}`;

describe("the built-in tutor's question", () => {
  test.each([
    [
      "scope",
      "python",
      "bill = 0\ndef f():\n    bill += 2",
      python("a.py", 3, "UnboundLocalError: local variable 'bill' referenced before assignment"),
    ],
    [
      "import",
      "python",
      "import turtle\nturtle.left(9)",
      python("turtle.py", 2, "AttributeError: module 'turtle' has no attribute 'left'"),
    ],
    [
      "dot",
      "python",
      "import math\nmath.root(9)",
      python("a.py", 2, "AttributeError: module 'math' has no attribute 'root'"),
    ],
    [
      "declare",
      "c",
      "const int tip = 1;\nvoid f() { tip++; tip = 2; }",
      "a.c:2:23: error: assignment of read-only variable 'tip'",
    ],
    [
      "folder",
      "python",
      "open('bill.csv')",
      python("a.py", 1, "FileNotFoundError: [Errno 2] No such file or directory: 'bill.csv'"),
    ],
    [
      "library",
      "c",
      "int main() { return tip(); }",
      "a.c:(.text+0xa): undefined reference to `tip'",
    ],
  ])("is on the cause: %s", async (word, language, code, output) => {
    expect((await questionAfter(language, code, output)).question).toContain(word);
  });

  test.each([
    ["a crash", "c", "int main() {\n  return *(int *)0;\n}", "Segmentation fault"],
    [
      "a line past the end",
      "python",
      "bill = 1\nprint(bill)",
      python("main.py", 40, "KeyError: 1"),
    ],
    ["a test's line", "python", "bill = 1\nprint(bill)", python("test_bill.py", 2, "KeyError: 1")],
  ])("names no line for %s", async (_, language, code, output) => {
    const { question, anchor } = await questionAfter(language, code, output);
    expect([anchor, /line \d/.test(question)]).toEqual([undefined, false]);
  });

  test.each([
    [
      "java",
      "class Bill {\n  int n = Integer.parseInt(s);\n}",
      "java.lang.NumberFormatException: x\n\tat java.base/java.lang.Integer.parseInt(Integer.java:1)\n\tat Bill.<init>(Bill.java:2)",
    ],
    [
      "python",
      "import json\njson.loads(s)",
      python(
        "bill.py",
        2,
        '  File "/usr/lib/python3.11/json/decoder.py", line 1, in g\nValueError: x',
      ),
    ],
  ])("is on the learner's file in a replay, and not a library's: %s", async (...run) => {
    expect((await questionAfter(...run)).anchor.start).toBe(2);
  });
});

describe("output that is right but for its form", () => {
  test.each([
    ["capital letters", "Expected output:\nTotal: 4\nActual output:\ntotal: 4"],
    ["spacing", "expected: <Total: 4> but was: <Total:4>"],
    ["a prompt", 'expected "4\\n", not "Price? 4\\n"'],
    [
      "capital letters and spacing",
      "Expected:\n    'Total 4'\nGot:\n    'total  4'\n*****\n1 failure",
    ],
    [undefined, "Expected: Total 4\nGot: total 5"],
    [undefined, "Expected: 1 2\nGot: 12"],
    [undefined, "E   AssertionError: assert 'a' == 'A'\nE   assert 3 == 4"],
  ])("is told from a run: %s, in %j", async (difference, output) => {
    const { reply } = await questionAfter("python", "print(input('Price? '))", output);
    expect(/only in (.+?)(?: for input)?\./.exec(reply)?.[1]).toBe(difference);
  });

  const failure = {
    id: "1",
    input: "owl",
    inputKind: "stdin",
    actual: "One",
    differsOnlyIn: ["capitals"],
  };
  const checked = async (options, failures) => {
    const rig = sessionRig({ text: vowels.buggy, ...options });
    rig.useChecks(() => ({ outcome: "failed", failures, hidden: ["one"] }));
    await rig.wait(5);
    await rig.act("nudge");
    return rig;
  };

  test("is named by every front end, and no trace is asked for", async () => {
    const rig = await checked({ builtin: true }, [failure]);
    await rig.act("nudge");
    const questions = rig.said().map(({ question }) => question);
    expect(questions).toEqual([
      expect.stringContaining("What exactly"),
      expect.stringContaining("wording"),
    ]);
    const note = "The output differs only in capital letters.";
    expect(rig.said()[0].reply).toBe(note);
    expect(inTerminal(rig).map(({ text }) => text)).toContain(`Fails: owl gave One (${note})`);
    expect(newsOf(rig.view(), undefined)).toContain(note);
  });

  test("is named to the model", async () => {
    const rig = await checked({}, [failure]);
    expect(rig.calls.at(-1).packet.checks.failures[0].differsOnlyIn).toEqual(["capitals"]);
  });

  test("comes after a result that is wrong", async () => {
    const rig = await checked({ builtin: true }, [
      failure,
      { id: "2", input: "emu", inputKind: "stdin" },
    ]);
    expect(rig.view().question.text).toContain("`emu`");
  });
});

describe("code that changes after it was verified", () => {
  async function verified() {
    const rig = sessionRig({ text: vowels.fixed, builtin: true });
    rig.useChecks(() => ({ outcome: "passed" }));
    await rig.wait(5);
    return rig;
  }

  test("is not shown as verified, until the change is undone", async () => {
    const rig = await verified();
    await rig.edit(vowels.buggy);
    expect(rig.view()).toMatchObject({ completion: "verified", completionDoubt: "code-changed" });
    expect(inTerminal(rig)).toContainEqual(
      expect.objectContaining({ text: "Changed since verified", tone: "warning" }),
    );
    await rig.edit(`${vowels.fixed}\n\n`);
    expect(rig.view().status.label).toBe("Verified by checks");
  });

  test("is not shown so after a reload either, and the journal keeps what was earned", async () => {
    const earlier = (await verified()).events;
    const rig = sessionRig({ earlier, text: vowels.buggy, builtin: true });
    await rig.act("reply", { text: "what is a loop?" });
    expect(notesOf(rig.view(), { review: [] }).at(-1).text).toContain("verified earlier code");
    expect([rig.history.completion, rig.view().actions.includes("not-done")]).toEqual([
      "verified",
      true,
    ]);
  });
});

test("with no model, “I think I'm done” after a failing run is no plain success", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  await rig.run(1, traceback(7, "KeyError: 1"));
  expect(rig.view().lastRun).toBe("Your last run showed an error on line 7 of vowels.py.");
  await rig.act("done");
  expect(rig.view()).toMatchObject({
    completionDoubt: "run-failed",
    status: { label: "Marked done", detail: expect.stringContaining("error on line 7") },
  });
});

test("an error under the checks reaches the class report, and a hand-in without code masks it", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  const message = "NameError: name 'letterz' is not defined";
  rig.useChecks(() => ({ outcome: "failed", output: `vowels.py:7: error: ${message}` }));
  await rig.wait(5);
  const errors = (withCode) => summarise(shareable(rig.events, { withCode })).summary.errors;
  expect(errors(true)).toEqual([["unknown-name", message]]);
  expect(JSON.stringify(shareable(rig.events, { withCode: false }))).not.toContain("letterz");
  expect(errors(false)).toEqual([["unknown-name", ""]]);
});
