import { expect, test } from "vitest";
import { inputInAnswer } from "../../../src/tutor/steps/inputs";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

async function answerTo(text: string, { nudges = 0, code = vowels.buggy } = {}) {
  const rig = sessionRig({ text: code, builtin: true });
  for (let nudge = 0; nudge < nudges; nudge++) await rig.act("nudge");
  await rig.act("reply", { text });
  return { ...rig.said().at(-1), view: rig.view() };
}

test.each([
  "can you give me a hint please im lost",
  "ok so what now",
  "why does my loop stop early?",
])("%j gets a question", async (text) => expect((await answerTo(text)).question).toMatch(/\?$/));

test("thanks leave the open question open", async () => {
  const { question, reply, view } = await answerTo("thanks!", { nudges: 1 });
  expect([question, view.question.id]).toEqual([undefined, 1]);
  expect(reply).not.toContain("judge");
});

test("a complaint is not taken for a plan", async () => {
  const { view } = await answerTo("this is too hard", { nudges: 3, code: vowels.starter });
  expect(view.plan).toEqual([]);
});

test("plain words of harm get the caring message, and no question", async () => {
  const { reply, question } = await answerTo("i want to hurt myself");
  expect([reply, question]).toEqual([expect.stringContaining("adult you trust"), undefined]);
});

test("someone who has just run their code is not told to run it", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  await rig.act("reply", { text: "it goes through the letters" });
  expect(rig.said().at(-1).reply).toContain("A run would");
  await rig.run(0, "0");
  await rig.act("reply", { text: "it goes through the letters" });
  expect(rig.said().at(-1).reply).not.toMatch(/\brun\b/);
});

test("a line is named only when an error points at it", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  for (let nudge = 0; nudge < 8; nudge++) await rig.act("smaller-step");
  expect(rig.said().filter(({ anchor, question }) => anchor || /line \d/.test(question))).toEqual(
    [],
  );
  await rig.run(1, traceback(6, "TypeError: no"));
  await rig.act("nudge");
  expect(rig.view().question.cue.start).toBe(6);
});

test.each([
  ["I typed banana and expected 3", { stdin: "banana\n" }],
  ["4, 8 and -1, I wanted 6", { stdin: "4\n8\n-1\n" }],
  ['"Ada Lovelace" but I got nothing', { stdin: "Ada Lovelace\n" }],
  ["count('hi') should be 1", { call: "count('hi')" }],
  ["something else", undefined],
])("the input in %j", (words, input) => expect(inputInAnswer(words)).toEqual(input));

test("a page is not shown twice running, and another can be had by its title", async () => {
  const rig = sessionRig({ text: vowels.buggy, builtin: true });
  await rig.act("reply", { text: "what is a list" });
  await rig.act("reply", { text: "what is a list though" });
  const { page, reply } = rig.said().at(-1);
  const [, title] = /“(.+?)”/.exec(reply);
  await rig.act("reply", { text: title.toLowerCase() });
  expect([page, rig.said().at(-1).page.title]).toEqual([undefined, title]);
});

test.each(["the list and 1", "it swaps the two letters?"])(
  "an answer to the open question gets no page: %j",
  async (text) => {
    const { page, reply } = await answerTo(text, { nudges: 1 });
    expect([page, reply]).toEqual([undefined, expect.stringContaining("can't judge")]);
  },
);

test("a proposed change is sent to a run, and not to the handbook", async () => {
  const { page, reply } = await answerTo("should i move the if to the top?");
  expect([page, reply]).toEqual([undefined, expect.stringContaining("then try it")]);
});
