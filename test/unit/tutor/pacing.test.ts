import { describe, expect, test } from "vitest";
import { complete, question, silent } from "../../support/decisions";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const asks = question(vowels.goodQuestion, vowels.buggyLine, { note: vowels.note });
const times = (rig) => rig.calls.map(({ at }) => at);

describe("attentive", () => {
  test("looks two seconds after typing stops, and stillness causes nothing", async () => {
    const rig = sessionRig();
    await rig.wait(3600);
    await rig.edit(vowels.begun, 1.5);
    await rig.edit(vowels.buggy, 36_000);
    expect(times(rig)).toEqual([3603.5]);
  });

  test("reformatting is no revision, and a dedent is one", async () => {
    const rig = sessionRig({ text: vowels.buggy });
    await rig.edit(vowels.buggy.replace("count += 1", "count+=1\n").replaceAll("\n", "\r\n"), 60);
    expect(rig.calls).toEqual([]);
    await rig.edit(vowels.fixed, 60);
    expect(rig.calls).toHaveLength(1);
  });

  test("typing cancels no call, and the next waits for it", async () => {
    const rig = sessionRig({ latency: 10 });
    await rig.edit(vowels.begun, 3);
    await rig.edit(vowels.buggy, 60);
    expect(rig.calls.map(({ at, endedAt }) => [at, endedAt])).toEqual([
      [2, 12],
      [12, 22],
    ]);
  });

  test.each(["pause", "end", "nudge"])("%s cancels the call in flight", async (kind) => {
    const rig = sessionRig({ latency: 10, script: () => asks });
    await rig.edit(vowels.buggy, 3);
    await rig.act(kind, {}, 1);
    expect(rig.calls[0].signal.aborted).toBe(true);
    expect(rig.calls).toHaveLength(kind === "nudge" ? 2 : 1);
    expect(rig.said()).toEqual([]);
  });

  test("nothing is sent while paused, and what was typed meanwhile is seen on resuming", async () => {
    const rig = sessionRig();
    await rig.act("pause");
    await rig.edit(vowels.buggy, 600);
    await rig.run(1, "boom");
    expect(rig.calls).toEqual([]);
    await rig.act("resume");
    expect(rig.calls).toHaveLength(1);
  });

  test("no quota or threshold overrules the model", async () => {
    const rig = sessionRig({ text: vowels.buggy });
    for (let round = 1; round <= 12; round++) {
      rig.answer(question(`What is \`count\` after ${round} letters?`, 5, { obstacle: "new" }));
      await rig.edit(`${vowels.buggy}print(${round})\n`, 4);
    }
    expect(rig.said()).toHaveLength(12);
  });
});

describe("stale answers", () => {
  test("a question about lines that have since changed is never shown", async () => {
    const rig = sessionRig({ latency: 6 });
    rig.answer([asks]);
    await rig.edit(vowels.buggy, 3);
    await rig.edit(vowels.fixed, 60);
    expect(rig.everything()).not.toContain("banana");
    expect(rig.session.record.trace[0].dropped).toBe("stale");
  });

  test("a question about other lines waits for a pause, and lands where its line now is", async () => {
    const rig = sessionRig({ latency: 6 });
    rig.answer([asks]);
    await rig.edit(vowels.buggy, 3);
    for (let key = 1; key <= 10; key++)
      await rig.edit(`${"x".repeat(key)} = 1\n${vowels.buggy}`, 1);
    expect(rig.view().question).toBeUndefined();
    await rig.wait(1.1);
    expect(rig.view().question.cue.start).toBe(vowels.buggyLine + 1);
  });

  test("a completion is stale after any revision", async () => {
    const rig = sessionRig({ latency: 6 });
    rig.answer([complete()]);
    await rig.edit(vowels.fixed, 3);
    await rig.edit(`${vowels.fixed}x = 1\n`, 60);
    expect(rig.view().phase).toBe("active");
  });

  test("a nudge whose answer went stale is assessed again", async () => {
    const rig = sessionRig({ text: vowels.buggy, latency: 6 });
    rig.answer([asks, question("Which letters does line 7 let through?", 7)]);
    await rig.act("nudge", {}, 1);
    await rig.edit(vowels.fixed, 60);
    expect(rig.calls.map(({ packet }) => packet.trigger)).toEqual(["nudge", "nudge"]);
    expect(rig.view().question.text).toContain("line 7");
  });

  test("a shown question stays through typing, until a look finds it overtaken", async () => {
    const rig = sessionRig();
    rig.answer([asks]);
    await rig.edit(vowels.buggy, 10);
    await rig.edit(`${vowels.buggy}x = 1\n`, 10);
    await rig.edit(vowels.fixed, 1);
    expect(rig.view().question.text).toBe(vowels.goodQuestion);
    await rig.wait(10);
    expect(rig.view().question).toBeUndefined();
  });
});

describe("balanced", () => {
  const balanced = (options = {}) =>
    sessionRig({ preferences: { attention: "balanced" }, ...options });

  test("gathers revisions into one look", async () => {
    const rig = balanced();
    for (const code of [vowels.begun, vowels.buggy, vowels.fixed]) await rig.edit(code, 5);
    await rig.wait(3600);
    expect(times(rig)).toEqual([20]);
  });

  test("waits longer when the learner stopped in mid-statement", async () => {
    const rig = balanced();
    await rig.edit(vowels.begun, 19);
    await rig.edit(`${vowels.begun}    count +=`, 60);
    expect(times(rig)).toEqual([29]);
  });

  test("assesses a run at once, and the same failure ever more rarely", async () => {
    const rig = balanced();
    await rig.edit(vowels.buggy, 0.5);
    for (let run = 0; run < 9; run++)
      await rig.run(1, traceback(7, "NameError: name 'x' is not defined"));
    expect(times(rig)).toEqual([0.5, 10.5, 30.5, 70.5]);
    expect(rig.calls[1].packet.run).toMatchObject({ errorAt: "vowels.py:7", timesInARow: 2 });
  });

  test("skips a state that it has assessed, but looks at once when work is undone and redone", async () => {
    const rig = balanced();
    await rig.edit(vowels.buggy, 30);
    await rig.edit(vowels.starter, 30);
    expect(rig.calls).toHaveLength(1);
    await rig.edit(vowels.buggy, 30);
    expect(times(rig)).toEqual([20, 62]);
    expect(rig.calls[1].packet.circling).toBe(true);
  });

  test.each([
    ["sooner", 106],
    ["later", 160],
  ])("looks again %s when the model asks, but only after a revision", async (lookAgain, at) => {
    const rig = balanced({ script: () => silent({ lookAgain }) });
    await rig.edit(vowels.begun, 100);
    await rig.edit(vowels.buggy, 3600);
    expect(times(rig)).toEqual([20, at]);
  });
});

test("reply-only speaks only when asked", async () => {
  const rig = sessionRig({ preferences: { attention: "reply-only" }, script: () => asks });
  await rig.edit(vowels.buggy, 60);
  await rig.run(1, "boom");
  expect(rig.calls).toEqual([]);
  await rig.act("nudge");
  expect(rig.view().question.text).toBe(vowels.goodQuestion);
});

describe("words that the work has overtaken", () => {
  const otherTask = vowels.buggy.replace(vowels.task, "Return the first letter.");

  test.each([
    ["balanced", "code that was seen before", vowels.starter],
    ["reply-only", "the fix", vowels.fixed],
    ["attentive", "another task", otherTask],
  ])("in %s mode, an open question closes on %s", async (attention, _name, code) => {
    const rig = sessionRig({ preferences: { attention } });
    await rig.edit(vowels.buggy, 30);
    rig.answer([asks]);
    await rig.act("nudge");
    expect(rig.view().question).toBeDefined();
    await rig.edit(code, 30);
    expect(rig.view().question).toBeUndefined();
  });

  test.each([
    ["a question about the last task", asks, otherTask],
    [
      "a remark on a changed line",
      { ...asks, action: "silent", reply: "Look again." },
      vowels.fixed,
    ],
  ])("%s is not shown", async (_name, late, code) => {
    const rig = sessionRig({ text: vowels.buggy, latency: 6 });
    rig.answer([late]);
    await rig.act("nudge", {}, 1);
    await rig.edit(code, 30);
    expect(rig.said().map(({ author }) => author)).toEqual(["builtin"]);
  });

  test("a task comment that was rewritten before a reload is the task after it", () => {
    const { events } = sessionRig({ text: vowels.buggy });
    expect(sessionRig({ earlier: events, text: otherTask }).view().task).toBe(
      "Return the first letter.",
    );
  });
});
