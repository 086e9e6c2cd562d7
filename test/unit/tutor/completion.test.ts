import { describe, expect, test } from "vitest";
import { complete, question, reply } from "../../support/decisions";
import { sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const failure = { id: "1", input: 'count_vowels("education")', inputKind: "call", actual: "1" };
const cases =
  (more = {}) =>
  (code) =>
    code.startsWith(vowels.fixed)
      ? { outcome: "passed", ...more }
      : { outcome: "failed", failures: [failure], hidden: ["5"], ...more };

describe("the task", () => {
  const code = "def count_vowels(text):\n    return 0\n";

  test("comes from the comment before the selection", () => {
    const opening = { task: { text: "Selected.", source: "selection" } };
    expect(sessionRig({ opening }).view().task).toBe(vowels.task);
    expect(sessionRig({ opening, text: code }).view().task).toBe("Selected.");
  });

  test("is otherwise inferred, and nothing is assessed until the learner confirms it", async () => {
    const rig = sessionRig({
      text: code,
      script: () => ({ note: null, task: "Count the vowels in a text." }),
    });
    await rig.edit(`${code}x = 1\n`, 60);
    expect(rig.view()).toMatchObject({
      phase: "confirming",
      proposal: "Count the vowels in a text.",
    });
    expect(rig.calls).toHaveLength(1);
    await rig.act("set-task", { text: "Count vowels, capitals too." });
    expect(rig.calls[1].packet.task).toBe("Count vowels, capitals too.");
  });

  test("is left for the learner to write when the inferred one leaks", async () => {
    const task = "Replace `return 0` with `return sum(c in 'aeiou' for c in text)`.";
    const rig = sessionRig({ text: code, script: () => ({ note: task, task }) });
    await rig.wait(10);
    expect(rig.view().phase).toBe("confirming");
    expect(rig.everything()).not.toContain("sum(");
  });

  test("stays the chosen one of several, wherever the learner types", async () => {
    const text = "# @socratic-task One\na = 1\n# @socratic-task Two\nb = 2\n";
    const rig = sessionRig({ text, opening: { line: 4 } });
    await rig.edit(`import math\n${text}`, 10);
    expect(rig.view().task).toBe("Two");
  });

  test("takes its question with it when it is changed", async () => {
    const rig = sessionRig({ text: vowels.buggy, script: () => question(vowels.goodQuestion, 9) });
    await rig.act("nudge");
    await rig.act("set-task", { text: "Count the consonants." });
    expect(rig.view().question).toBeUndefined();
  });

  test("follows an edit to its comment", async () => {
    const rig = sessionRig();
    await rig.edit(vowels.starter.replace("vowels the", "consonants the"), 10);
    expect(rig.calls.map(({ packet }) => packet.task)).toEqual([
      expect.stringContaining("consonants"),
    ]);
  });
});

describe("completion", () => {
  test("stops the looking, and writes no reference until it is asked for", async () => {
    const rig = sessionRig({ script: () => complete({ reply: "Here: return sum(text)" }) });
    await rig.edit(vowels.fixed, 10);
    await rig.edit(vowels.buggy, 600);
    expect([rig.view().completion, rig.calls.length]).toEqual(["judged", 1]);
    expect(rig.everything()).not.toContain("sum(");
  });

  test.each([[false], [true]])("can be taken back; assisted after a reveal: %s", async (reveal) => {
    const rig = sessionRig();
    rig.answer([complete(), vowels.reference]);
    await rig.edit(vowels.fixed, 10);
    if (reveal) await rig.act("reveal");
    expect(rig.view().reference?.code).toBe(reveal ? vowels.reference.code : undefined);
    await rig.act("not-done");
    expect(rig.view()).toMatchObject({ phase: "active", assisted: reveal, reference: undefined });
    expect(JSON.stringify(rig.events)).not.toMatch(/sum\(|true ones/);
  });

  test("a reference is refused during the task, unless the learner gives the task up", async () => {
    const rig = sessionRig({ script: () => vowels.reference });
    expect(await rig.act("reveal")).toContain("ended");
    expect(rig.calls).toEqual([]);
    await rig.act("give-up");
    expect(rig.view()).toMatchObject({
      completion: "gave-up",
      assisted: true,
      reference: { state: "shown" },
    });
  });

  test("a reference that arrives after resuming is never shown", async () => {
    const rig = sessionRig({ latency: 5, script: () => vowels.reference });
    await rig.act("give-up", {}, 1);
    await rig.act("not-done");
    expect(rig.everything()).not.toContain("sum(");
  });

  test.each([
    ["no model", { builtin: true }, "self-declared"],
    [
      "a model that is offline",
      { script: () => ({ ok: false, failure: { kind: "offline", message: "" } }) },
      "self-declared",
    ],
    ["a model that agrees", { script: () => complete() }, "judged"],
    ["a model that does not", {}, undefined],
  ])("“I think I'm done” with %s", async (_name, options, completion) => {
    const rig = sessionRig({ text: vowels.fixed, ...options });
    await rig.act("done");
    expect(rig.view().completion).toBe(completion);
    expect(rig.said()).toHaveLength(completion ? 0 : 1);
  });
});

describe("checks", () => {
  test.each([
    ["Your code is right.", false],
    ["That’s it, this solves the task.", false],
    ["Excellent!", false],
    ["Everything works.", false],
    ["¡Muy bien, tu código funciona!", false],
    ["Ton code est correct.", false],
    ["That is right.", true],
  ])("while one fails, %j may be said: %s", async (words, shown) => {
    const rig = sessionRig({ text: vowels.buggy, script: () => reply(words) });
    rig.useChecks(cases());
    await rig.wait(5);
    await rig.act("reply", { text: "so it looks at one letter" });
    expect(rig.said().some((turn) => turn.reply === words)).toBe(shown);
  });

  test("run again on “I think I'm done”, since a test may have been corrected", async () => {
    const rig = sessionRig({ text: vowels.fixed });
    let outcome = "failed";
    rig.useChecks(() => ({ outcome }));
    await rig.wait(5);
    outcome = "passed";
    await rig.act("done");
    expect(rig.view().completion).toBe("verified");
  });

  test.each([
    ["a model that calls it complete", { script: () => complete() }],
    ["the built-in tutor", { builtin: true }],
  ])("that passed earlier verify nothing once a test is added, with %s", async (_who, options) => {
    const rig = sessionRig({ text: vowels.fixed, ...options });
    let outcome = "passed";
    rig.useChecks(() => ({ outcome }));
    await rig.wait(5);
    await rig.act("not-done");
    outcome = "failed";
    await rig.act("done");
    expect(rig.view()).toMatchObject({ phase: "active", checks: { report: { outcome } } });
  });

  test("that were failing are waited for after a reload in the middle of “I think I'm done”", async () => {
    const before = sessionRig({ text: vowels.buggy, builtin: true });
    before.useChecks(cases());
    await before.wait(5);
    await before.act("done", {}, 0);
    const rig = sessionRig({ earlier: before.events, text: vowels.buggy, builtin: true });
    await rig.wait(5);
    expect(rig.view().phase).toBe("active");
  });

  test("that were already running do not answer “I think I'm done”", async () => {
    const rig = sessionRig({ text: vowels.fixed });
    let outcome = "passed";
    rig.useChecks(() => ({ outcome }));
    outcome = "failed";
    await rig.act("done");
    expect(rig.view().phase).toBe("active");
  });

  test.each([
    [{}, "verified"],
    [{ source: "generated", conclusive: false }, "generated-checks"],
  ])("that all pass complete the task with no model call: %j", async (kind, completion) => {
    const rig = sessionRig();
    rig.useChecks(cases(kind));
    await rig.edit(vowels.fixed, 10);
    expect([rig.view().completion, rig.calls]).toEqual([completion, []]);
  });

  test("that the learner wrote need the model to agree", async () => {
    const rig = sessionRig({ preferences: { attention: "balanced" } });
    rig.answer([question('What does `count_vowels("A")` return?', 7), complete()]);
    rig.useChecks(cases({ source: "asserts", conclusive: false }));
    await rig.edit(vowels.fixed, 5);
    expect(rig.view()).toMatchObject({
      phase: "active",
      question: { text: expect.stringContaining('"A"') },
    });
    await rig.edit(`${vowels.fixed}x = 1\n`, 5);
    expect(rig.view().completion).toBe("judged");
  });

  test("that fail overrule a completion, and their input becomes a prediction question", async () => {
    const rig = sessionRig({ script: () => complete() });
    rig.useChecks(cases());
    await rig.edit(vowels.buggy, 10);
    expect(rig.view().phase).toBe("active");
    expect(rig.view().question.text).toContain(failure.input);
  });

  test("run again after a change of layout, which may be the whole fix", async () => {
    const rig = sessionRig({ text: vowels.fixed.replace("    count = 0", "\tcount = 0") });
    rig.useChecks(cases());
    await rig.wait(5);
    await rig.edit(vowels.fixed, 5);
    expect(rig.view().completion).toBe("verified");
  });

  test("that fail cannot be talked past without a model", async () => {
    const rig = sessionRig({ text: vowels.buggy, builtin: true });
    rig.useChecks(cases());
    await rig.act("done");
    expect([rig.view().phase, rig.said()[0].reply]).toEqual([
      "active",
      "Not yet: a check still fails.",
    ]);
  });

  test.each([
    ["praise", reply("Great job, your code looks correct!")],
    ["the hidden value", question('Why does `count_vowels("education")` not return 5?', 9)],
  ])("that fail let no %s through", async (_name, answer) => {
    const rig = sessionRig({ text: vowels.buggy, script: () => answer });
    rig.useChecks(cases());
    await rig.wait(5);
    await rig.act("nudge");
    expect(rig.said().map(({ author }) => author)).toEqual(["builtin"]);
    expect(rig.calls[0].packet.checks.failures).toEqual([{ input: failure.input, actual: "1" }]);
  });

  test("do not complete again at once when the learner wants to work on", async () => {
    const rig = sessionRig({ text: vowels.fixed, script: () => complete() });
    rig.useChecks(cases());
    await rig.wait(5);
    await rig.act("not-done");
    await rig.edit(`${vowels.fixed}x = 1\n`, 10);
    expect(rig.view().phase).toBe("active");
    await rig.act("done");
    expect(rig.view().completion).toBe("verified");
  });
});
