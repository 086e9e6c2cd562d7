import { expect, test } from "vitest";
import { complete, question } from "../../support/decisions";
import { sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const untasked = "def count(text):\n    return 0\n";

test("the view lists the actions that would do something", async () => {
  const rig = sessionRig({ text: vowels.buggy });
  const offered = () => rig.view().actions.toSorted().join(" ");
  expect(offered()).toBe("done end give-up nudge page pause reply set-plan set-task smaller-step");
  rig.answer(question(vowels.goodQuestion, 5));
  await rig.act("nudge");
  await rig.act("pause");
  expect(offered()).toBe(
    "dismiss done end give-up helpful not-now nudge reply resume set-plan set-task smaller-step",
  );
  rig.answer(complete());
  await rig.act("done");
  expect(offered()).toBe("end not-done reply reveal");
  await rig.act("end");
  expect(offered()).toBe("");
});

test.each([
  ["needs-task", { text: untasked, builtin: true }, { kind: "nudge" }],
  ["needs-task", { text: untasked, builtin: true }, { kind: "reply", text: "hint" }],
  ["no-checks", {}, { kind: "checks" }],
  ["no-question", {}, { kind: "dismiss" }],
  ["no-model", { builtin: true }, { kind: "give-up" }],
  ["course-rule", { rules: { reference: false } }, { kind: "give-up" }],
  ["not-complete", {}, { kind: "reveal" }],
  ["no-task", { opening: { explore: true } }, { kind: "done" }],
  ["bad-input", {}, { kind: "reply", text: " " }],
])("a refusal has a code and a message: %s", (code, options, action: any) => {
  const refusal = sessionRig(options).session.act(action);
  expect(refusal).toEqual({ code, message: expect.stringMatching(/\w.*\.$/) });
});

test("a task comment that is typed while the tutor waits for a task becomes the task", async () => {
  const rig = sessionRig({ text: untasked, builtin: true });
  await rig.edit(`# @socratic-task Count\n${untasked}`, 1);
  expect(rig.view().phase).toBe("confirming");
  await rig.edit(`# @socratic-task Count the vowels.\n${untasked}`, 3);
  expect(rig.view()).toMatchObject({ phase: "active", task: "Count the vowels." });
});

test("so does one that was written while nothing was watching", async () => {
  const before = sessionRig({ text: untasked, builtin: true });
  await before.wait(5);
  const text = `# @socratic-task Count the vowels.\n${untasked}`;
  expect(sessionRig({ earlier: before.events, text }).view().task).toBe("Count the vowels.");
});
