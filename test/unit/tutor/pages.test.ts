import { expect, test } from "vitest";
import { echoesTutor } from "../../../src/learning/checkpoint/ownWords";
import { digest } from "../../../src/learning/model/digest";
import { reasoningRecord } from "../../../src/learning/reasoningRecord";
import { tutorWordings } from "../../../src/learning/sessionHistory";
import { question, reply } from "../../support/decisions";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

async function builtinHears(text: string, options = {}) {
  const rig = sessionRig({ text: vowels.buggy, builtin: true, ...options });
  await rig.act("reply", { text });
  return rig;
}
const lastTurn = (rig) => rig.view().dialogue.at(-1);

test("the model picks a page by id, from those near the learner's words", async () => {
  const script = () => reply("It stores values under keys.", { page: "dictionaries" });
  const rig = sessionRig({ text: vowels.buggy, script });
  await rig.act("reply", { text: "what is a dictionary?" });
  expect(rig.calls[0].packet.pages).toHaveProperty("dictionaries");
  expect(lastTurn(rig).page).toEqual({ id: "dictionaries", title: "Dictionaries" });
  expect(rig.view().pages.dictionaries).toContain("```python");
});

test("a page that the model makes up costs only the page", async () => {
  const rig = sessionRig({ script: () => reply("It is text.", { page: "../the-solution" }) });
  await rig.act("reply", { text: "what is a string?" });
  expect([lastTurn(rig).reply, lastTurn(rig).page]).toEqual(["It is text.", undefined]);
});

test.each([
  ["how do i install numpy", "install-packages"],
  ["how do I run this file in vs code", "run-a-file"],
  ["what is a dictionary?", "dictionaries"],
])("the built-in tutor answers %j with its page, and asks nothing else", async (text, id) => {
  const turn = lastTurn(await builtinHears(text));
  expect([turn.page.id, turn.question]).toEqual([id, undefined]);
});

test("the built-in tutor admits that no page fits", async () => {
  const turn = lastTurn(await builtinHears("what is a monad?"));
  expect([turn.page, turn.question]).toEqual([undefined, undefined]);
  expect(turn.reply).toContain("no page to show");
});

test("an error in a run offers its page, which counts as help once it is opened", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  await rig.run(1, traceback(6, "IndexError: string index out of range"));
  const offered = rig.view().errorPage;
  expect([offered.id, rig.said()]).toEqual(["index-error", []]);
  await rig.act("page");
  expect([lastTurn(rig).page, rig.view().errorPage]).toEqual([offered, undefined]);
  await rig.act("done");
  expect(digest(rig.events).completion.helped).toBe(true);
  expect(reasoningRecord(rig.history).steps[0].help).toContain(offered.title);
});

test("“this error” is the one that their run has just shown", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  await rig.run(1, traceback(6, "IndexError: string index out of range"));
  await rig.act("reply", { text: "what does this error mean?" });
  expect(lastTurn(rig).page.id).toBe("index-error");
});

test("“pass” is a pass of a loop once the tutor has used the word", async () => {
  const script = () => question("What does `letter` hold on the first pass?", 6);
  const rig = sessionRig({ text: vowels.buggy, script });
  await rig.act("nudge");
  rig.session.useModel(undefined);
  await rig.act("reply", { text: "what does pass mean" });
  expect(lastTurn(rig).page.id).toBe("loop-pass");
  expect(lastTurn(await builtinHears("what does pass mean")).page.id).toBe("break-continue");
});

test("a page's sentences are not the learner's own words", async () => {
  const rig = await builtinHears("what is a dictionary?");
  const [sentence] = rig.view().pages.dictionaries.split("\n");
  const wordings = tutorWordings([rig.history], (id) => rig.view().pages[id]);
  expect(echoesTutor(sentence, wordings)).toBe(true);
  expect(
    echoesTutor(
      sentence,
      tutorWordings([rig.history], () => ""),
    ),
  ).toBe(false);
});

test("a course that stops short of explaining leaves only the pages on set-up", async () => {
  const rules = { highestRung: "trace" };
  expect(lastTurn(await builtinHears("what is a dictionary?", { rules })).page).toBeUndefined();
  expect(lastTurn(await builtinHears("how do i install numpy", { rules })).page).toBeDefined();
});

test("no page brings up what the course has not taught", async () => {
  const text = "how do I look up a value by name?";
  expect(lastTurn(await builtinHears(text)).page.id).toBe("dictionaries");
  const rules = { notYetTaught: ["dictionary"] };
  expect(lastTurn(await builtinHears(text, { rules })).page).toBeUndefined();
});
