import { describe, expect, test } from "vitest";
import { failureSchema } from "../../../src/tutor/model/model";
import { question, silent } from "../../support/decisions";
import { path, sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const failing = (kind, more = {}) => ({
  ok: false,
  failure: { kind, message: `It is ${kind}.`, ...more },
});

async function typeFor(rig, seconds) {
  for (let time = 0; time < seconds; time += 5)
    await rig.edit(`${vowels.begun}x = ${rig.events.length}\n`, 5);
}

test("each kind of failure has a status of its own, unlike any silence", async () => {
  const labels = ["Quiet", "Watching", "Held back", "Paused"];
  for (const kind of failureSchema.shape.kind.options) {
    const rig = sessionRig({ script: () => failing(kind) });
    await rig.edit(vowels.begun, 10);
    expect(rig.view().status).toMatchObject({ kind: "outage", detail: `It is ${kind}.` });
    labels.push(rig.view().status.label);
  }
  expect(new Set(labels).size).toBe(labels.length);
});

test("a missing sign-in is known before anything is sent", async () => {
  const rig = sessionRig({ prepareFailure: failing("signed-out").failure });
  await rig.edit(vowels.begun, 5);
  expect([rig.view().status.label, rig.calls]).toEqual(["Signed out", []]);
});

test("back-off grows, and ends with the first good answer", async () => {
  const rig = sessionRig({ script: () => failing("offline") });
  await typeFor(rig, 130);
  expect(rig.calls.map(({ at }) => at)).toEqual([2, 22, 57, 122]);
  rig.answer(silent());
  await rig.act("nudge");
  expect(rig.view().outage).toBeUndefined();
});

test("a usage limit stops all calls until its reset, while nudges are still answered", async () => {
  const rig = sessionRig({ script: () => failing("usage-limit", { retryAfterMs: 600_000 }) });
  await typeFor(rig, 300);
  await rig.act("nudge");
  expect([rig.calls.length, rig.said().length, rig.view().outage.until]).toEqual([1, 1, 603_000]);
  await typeFor(rig, 310);
  expect(rig.calls).toHaveLength(2);
});

test("a small context window gets a smaller packet", async () => {
  const rig = sessionRig({
    script: (_packet, { input }) => (input.length > 6000 ? failing("too-long") : silent()),
  });
  await rig.edit(vowels.buggy + "print('a line of a long file')\n".repeat(500), 10);
  expect(rig.calls.length).toBeGreaterThan(1);
  expect(rig.view().status.label).toBe("Quiet");
});

test("another model takes over in mid-call, and answers the waiting nudge", async () => {
  const rig = sessionRig({
    text: vowels.buggy,
    latency: 30,
    script: () => question(vowels.goodQuestion, 9),
  });
  await rig.act("nudge", {}, 1);
  rig.session.useModel(undefined);
  await rig.wait(60);
  expect(rig.said().map(({ author }) => author)).toEqual(["builtin"]);
  expect(rig.calls).toHaveLength(1);
});

describe("the built-in tutor", () => {
  test.each([
    ["IndexError: string index out of range", "position"],
    ["NameError: name 'leter' is not defined", "name"],
    ["TypeError: can only concatenate str", "type"],
  ])("lets one %s pass, and asks about its line when it returns", async (error, word) => {
    const rig = sessionRig({ text: vowels.buggy, builtin: true });
    await rig.run(1, traceback(8, error));
    expect(rig.said()).toEqual([]);
    await rig.edit(`\n${vowels.buggy}x = 1\n`, 1);
    await rig.run(1, traceback(9, error));
    expect(rig.view().question).toMatchObject({
      cue: { start: 9 },
      text: expect.stringContaining("`count += 1`"),
    });
    expect(rig.view().question.text).toContain(word);
    await rig.run(0, "2");
    expect(rig.view()).toMatchObject({ phase: "active", question: undefined });
  });

  test("asks about an editor error that outlasts revisions, never about one that only outlasts time", async () => {
    const rig = sessionRig({ text: vowels.buggy, builtin: true });
    rig.session.files.setDiagnostics(path, [
      { line: 7, severity: "error", message: '"leter" is not defined' },
    ]);
    await rig.edit(`${vowels.buggy}a = 1\n`, 3600);
    expect(rig.said()).toEqual([]);
    for (const name of ["b", "c"]) await rig.edit(`${vowels.buggy}${name} = 1\n`, 5);
    expect(rig.view().question.cue.start).toBe(7);
  });
});

test("a run that the model failed to see is shown to it when it is run again", async () => {
  const rig = sessionRig({ preferences: { attention: "balanced" } });
  rig.answer([failing("unavailable")]);
  await rig.edit(vowels.fixed, 1);
  await rig.run(0, "3", 600);
  await rig.run(0, "3");
  expect(rig.view().status.label).toBe("Quiet");
});

test("a provider that names a wait of no time is still backed off from", async () => {
  const rig = sessionRig({ script: () => failing("rate-limit", { retryAfterMs: 0 }) });
  await typeFor(rig, 40);
  expect(rig.calls).toHaveLength(2);
});

test("one unreadable answer does not end the task on the learner's word, but a second does", async () => {
  const rig = sessionRig({ text: vowels.buggy, script: () => ({ nonsense: true }) });
  await rig.act("done");
  expect([rig.view().phase, rig.said()[0].reply]).toEqual([
    "active",
    expect.stringContaining("could not judge"),
  ]);
  await rig.act("done");
  expect(rig.view().completion).toBe("self-declared");
});

test.each([{ concept: "loop" }, { care: "none" }, { lookAgain: "" }, { startLine: "9" }])(
  "a stray label does not cost the question: %j",
  async (label) => {
    const rig = sessionRig({ text: vowels.buggy });
    rig.answer(question(vowels.goodQuestion, 9, { note: vowels.note, ...label }));
    await rig.act("nudge");
    expect(rig.view().question?.text).toBe(vowels.goodQuestion);
  },
);

test("a limit on tokens a minute is waited out, and then gets a smaller packet", async () => {
  const rig = sessionRig({ text: vowels.buggy + "print('a line of a long file')\n".repeat(500) });
  rig.answer([failing("rate-limit", { smallerMayFit: true })]);
  await rig.act("nudge", {}, 20);
  expect(rig.calls).toHaveLength(1);
  await rig.act("nudge");
  expect(rig.calls[1].input.length).toBeLessThan(rig.calls[0].input.length * 0.75);
});
