import { expect, test } from "vitest";
import { complete, silent } from "../../support/decisions";
import { sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const free = "Another way:\n\n```python\nreturn sum(c in 'aeiou' for c in text)\n```";
const script = (answer) => (packet) => (packet.completion ? answer : complete());

async function finished(answer: object = { reply: free }, options = {}) {
  const rig = sessionRig({ text: vowels.fixed, script: script(answer), ...options });
  await rig.act("done");
  return rig;
}
const lastTurn = (rig) => rig.view().dialogue.at(-1);

test("the conversation goes on after the task, and the tutor may show code", async () => {
  const rig = await finished();
  await rig.act("reply", { text: "is there a shorter way?" }, 0);
  expect(rig.view().answering).toBe(true);
  await rig.wait(5);
  expect(lastTurn(rig)).toMatchObject({ reply: free, afterTask: true });
  expect(rig.view()).toMatchObject({ phase: "complete", answering: false, assisted: false });
});

test("going back to the task puts that answer away, and counts as assisted", async () => {
  const rig = await finished();
  await rig.act("reply", { text: "is there a shorter way?" });
  rig.answer(silent());
  await rig.act("not-done");
  await rig.act("nudge");
  const visible = [rig.view(), rig.session.record.trace, rig.calls.at(-1).input];
  expect(JSON.stringify(visible)).not.toContain("sum(c in");
  expect(rig.view().assisted).toBe(true);
});

test("a question that was waiting when the task completed is answered then", async () => {
  const rig = sessionRig({ text: vowels.fixed, script: script({ reply: "It looks inside." }) });
  await rig.act("reply", { text: "why does in work on strings?" });
  expect([rig.view().completion, lastTurn(rig).reply]).toEqual(["judged", "It looks inside."]);
});

test.each([[{ reference: false }], [{ highestRung: "trace" }]])(
  "a course's limit on help outlasts the task: %j",
  async (rules) => {
    const rig = await finished({ reply: free, note: "none" }, { rules });
    await rig.act("reply", { text: "show me another solution" });
    expect(lastTurn(rig).reply).toContain("held it back");
    expect(rig.everything()).not.toContain("sum(c in");
  },
);

test("a sign of harm gets the fixed words, and nothing that the model wrote", async () => {
  const rig = await finished({ safetyConcern: true, reply: free });
  await rig.act("reply", { text: "I do not want to go home" });
  expect(lastTurn(rig)).toMatchObject({ author: "care" });
  expect(rig.everything()).not.toContain("sum(c in");
});

test("a change of model, or a reload, does not lose the question", async () => {
  const rig = await finished();
  await rig.act("reply", { text: "is there a shorter way?" }, 0);
  const reloaded = sessionRig({
    earlier: rig.events,
    text: vowels.fixed,
    script: () => ({ reply: free }),
  });
  rig.session.useModel({ ...rig.model });
  for (const one of [rig, reloaded]) {
    await one.wait(5);
    expect(lastTurn(one).reply).toBe(free);
  }
});

test("a message that no model had read when the task ended is still read", async () => {
  const script = (packet) => (packet.completion ? { safetyConcern: true } : vowels.reference);
  const rig = sessionRig({ text: vowels.buggy, latency: 8, script });
  await rig.act("reply", { text: "I do not want to go home" }, 1);
  await rig.act("give-up", {}, 30);
  expect(lastTurn(rig)).toMatchObject({ author: "care" });
});

test("the built-in tutor still has the handbook", async () => {
  const rig = await finished({}, { builtin: true });
  await rig.act("reply", { text: "what is a dictionary?" });
  expect(lastTurn(rig).page.id).toBe("dictionaries");
});
