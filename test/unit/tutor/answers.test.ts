import { describe, expect, test } from "vitest";
import { parseDecision } from "../../../src/tutor/model/decision";
import { complete, question, reply, silent } from "../../support/decisions";
import { sessionRig, traceback } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const { note, goodQuestion } = vowels;
const leak = "Dedent `return count` so that it runs after the loop.";
const leakyQuestion = "Should you dedent `return count` so that it runs after the loop?";
const definition = "A string is a piece of text, made of characters in order.";
const otherQuestion = "Which letter does `letter` hold on the first pass?";
const general = { note, messageKind: "general" };

async function asked(text: string, answers, options = {}) {
  const rig = sessionRig({ text: vowels.buggy, ...options });
  rig.answer(answers);
  await rig.act("reply", { text }, 30);
  return rig;
}
const purposes = (rig) => rig.session.record.trace.map(({ purpose }) => purpose);
/** The first call is a look, and the others get these answers by what they ask for. */
const byPurpose =
  (look, { blind = null, review = false, rewrite = look }: any = {}) =>
  (packet, { schema }) => {
    if (schema.properties.answer) return { answer: blind };
    if (schema.properties.givesItAway) return { givesItAway: review };
    return packet.rejected ? rewrite : look;
  };

describe("a reply and its question", () => {
  test("are rewritten together when the reply is blocked", async () => {
    const look = question(goodQuestion, 9, { note, reply: leak, spare: otherQuestion });
    const rewrite = question(otherQuestion, 6, { note, reply: "Let us follow one run." });
    const rig = await asked("it is still wrong", byPurpose(look, { rewrite }));
    expect(rig.said()).toMatchObject([{ reply: rewrite.reply, question: otherQuestion }]);
    expect(rig.calls.find(({ packet }) => packet.rejected).packet.rejected.said).toContain(leak);
  });

  test("never leave the question alone, and the learner is told what happened", async () => {
    const look = question(goodQuestion, 9, { note, reply: leak, rung: "explain" });
    const rig = await asked("it is still wrong", byPurpose(look));
    const [turn] = rig.said();
    expect(turn).toMatchObject({
      author: "builtin",
      reply: expect.stringContaining("held it back"),
    });
    expect(turn.question).toMatch(/\?$/);
    expect(rig.everything()).not.toContain(goodQuestion);
    expect(rig.session.record.obstacle.rungs).not.toContain("explain");
  });

  test("are not replaced by a bare question", async () => {
    const look = question(goodQuestion, 9, { note, reply: leak });
    const rewrite = question(otherQuestion, 6, { note });
    const rig = await asked("it is still wrong", byPurpose(look, { rewrite }));
    expect(rig.said()[0].reply).toContain("held it back");
  });

  test("keep the spare out from under a reply that led up to another question", async () => {
    const look = question(leakyQuestion, 9, { note, reply: "Thank you.", spare: otherQuestion });
    const rig = await asked("it is still wrong", byPurpose(look));
    expect(rig.said().map(({ reply, question, rung }) => [reply, question, rung])).toEqual([
      [expect.stringMatching(/^Thank you\. .*held back a question/), undefined, undefined],
    ]);
  });
});

describe("a general question", () => {
  test("is answered, and counts as no obstacle and no rung", async () => {
    const look = reply(definition, { ...general, rung: "explain", concept: "strings" });
    const rig = await asked("what is a string?", byPurpose(look));
    expect(rig.said()).toMatchObject([{ reply: definition, general: true }]);
    expect([rig.said()[0].concept, rig.session.record.obstacle.rungs]).toEqual([undefined, []]);
  });

  test.each([
    ["whose answer is blocked", question(goodQuestion, 9, { ...general, reply: leak })],
    ["that the model passes over", question(goodQuestion, 9, general)],
  ])("%s is answered by a call that sees no task, code or fix", async (_what, look) => {
    const rig = await asked("what is a string?", byPurpose(look, { blind: definition }));
    expect(rig.said()).toMatchObject([{ author: "model", reply: definition }]);
    expect(rig.said()[0].question).toBeUndefined();
    const blind = rig.calls.find(({ schema }) => schema.properties.answer);
    expect(blind.packet.message).toBe("what is a string?");
    expect(blind.instructions + blind.input).not.toMatch(/vowel|count\b|dedent/i);
  });

  test("gets its page, and word of what was held back, when that call fails too", async () => {
    const blind = "```python\ndef count_vowels(text):\n    return count\n```";
    const rig = await asked("what is a dictionary?", byPurpose(reply(leak, general), { blind }));
    expect(rig.said()).toMatchObject([
      { reply: expect.stringContaining("held it back"), page: { id: "dictionaries" } },
    ]);
    expect(rig.everything()).not.toContain("```python\\ndef count_vowels");
  });
});

test("a course that stops short of explaining is not got round by a general answer", async () => {
  const look = reply(definition, { ...general, rung: "explain" });
  const rules = { highestRung: "orient" };
  const rig = await asked("what is a string?", byPurpose(look, { blind: definition }), { rules });
  expect(rig.everything()).not.toContain(definition);
  expect(rig.said()[0].reply).toContain("held it back");
});

describe("a text that the guard finds unclear", () => {
  const unclear = "`return` ends the function at once, even inside a loop.";
  const look = reply(unclear, { note, messageKind: "other" });

  test.each([
    [{ givesItAway: false }, true],
    [{ givesItAway: true }, false],
    [{ ok: false, failure: { kind: "timeout", message: "Timed out." } }, false],
  ])("is shown only if the review lets it: %j", async (review, shown) => {
    const rig = await asked("what does return do?", (_packet, { schema }) =>
      schema.properties.givesItAway ? review : look,
    );
    expect(purposes(rig)).toContain("review");
    expect(rig.said().some((turn) => turn.reply === unclear)).toBe(shown);
  });

  test("is reviewed every time, also in the rewrite after one was turned down", async () => {
    const rig = await asked("what does return do?", byPurpose(look, { review: true }));
    expect(purposes(rig).slice(0, 4)).toEqual(["assess", "review", "rewrite", "review"]);
  });
});

describe("the model is told", () => {
  test("once, what was blocked and why, and the trace is not", async () => {
    const rig = await asked("it is still wrong", byPurpose(reply(leak, { note })));
    rig.answer(() => silent());
    await rig.edit(vowels.begun, 30);
    await rig.edit(vowels.starter, 30);
    const [next, later] = rig.calls.slice(-2).map(({ packet }) => packet.notShown);
    expect(next.at(-1)).toEqual({
      said: leak,
      reasons: expect.arrayContaining([expect.any(String)]),
    });
    expect(later).toBeUndefined();
    expect(rig.everything()).not.toMatch(/dedent/i);
  });

  test("of a question that went stale, which the next look can then ask", async () => {
    const rig = sessionRig({ latency: 8, script: () => question(goodQuestion, 9, { note }) });
    await rig.edit(vowels.buggy, 4);
    await rig.edit(vowels.buggy.replace("return count", "return count + 0"), 40);
    expect(rig.calls[1].packet.notShown).toEqual([
      { said: goodQuestion, reasons: [expect.stringContaining("moved on")] },
    ]);
    expect(rig.calls[1].packet.rungsUsed).toBeUndefined();
    expect(rig.said()).toMatchObject([{ question: goodQuestion }]);
  });

  test("where the lines of an earlier question are now", async () => {
    const rig = await asked("it is wrong", byPurpose(question(goodQuestion, 9, { note })));
    await rig.edit(`import sys\nimport os\n${vowels.buggy}`, 30);
    expect(rig.calls.at(-1).packet.dialogue.at(-1).linesNow).toBe("11-11");
  });

  test("that the same wrong output has come again, and when output could not be read", async () => {
    const rig = sessionRig({ text: vowels.buggy });
    const seen = async () => {
      await rig.act("nudge");
      return rig.calls.at(-1).packet;
    };
    for (let run = 0; run < 3; run++) await rig.run(0, "0\n");
    expect((await seen()).run.timesInARow).toBe(3);
    await rig.run(0, "");
    expect((await seen()).run.output).toBe("[nothing printed]");
    rig.session.ran({ source: "task", exitCode: 0, output: "" });
    const packet = await seen();
    expect(packet.run.output).toBe("[not captured]");
    expect(packet.earlierLooks.map(({ diff }) => diff)).not.toContain("");
  });

  test("what each field of the packet and the decision means", async () => {
    const rules = { highestRung: "explain" };
    const rig = await asked("it is wrong", byPurpose(question(goodQuestion, 9, { note })), {
      rules,
    });
    await rig.act("set-plan", { steps: [{ text: "look at each letter", done: false }] });
    await rig.run(1, traceback(9, "TypeError: no"));
    await rig.act("smaller-step");
    await rig.act("reply", { text: "what is a loop?" });
    const plain = ["task", "files"];
    for (const { packet, schema, instructions } of rig.calls.filter((it) => it.packet.trigger)) {
      const fields = [...Object.keys(packet), ...Object.keys(schema.properties)];
      expect(
        fields.filter((it) => !plain.includes(it) && !instructions.includes(`\`${it}\``)),
      ).toEqual([]);
    }
  });
});

describe("unasked, the general idea", () => {
  const idea = "Leaving a room ends whatever you were doing in it.";
  const explains = question(otherQuestion, 6, { note, rung: "explain", reply: idea });

  test("is offered once a question on the obstacle has not helped", async () => {
    const rig = sessionRig();
    rig.answer(byPurpose(question(goodQuestion, 9, { note })));
    await rig.edit(vowels.buggy, 30);
    rig.answer(byPurpose(explains));
    await rig.run(0, "0\n", 30);
    expect(rig.said().at(-1)).toMatchObject({ reply: idea, question: otherQuestion });
  });

  test("is not the first thing said, and its question is not shown without it", async () => {
    const rig = sessionRig({ script: byPurpose(explains) });
    await rig.edit(vowels.buggy, 30);
    expect([rig.said(), purposes(rig)]).toEqual([[], ["assess", "rewrite"]]);
  });
});

test("a reply may quote a question", async () => {
  const words = 'A guard at a door asks "who is there?" and waits.';
  const rig = await asked("can you give me a picture?", byPurpose(reply(words)));
  expect(rig.said()).toMatchObject([{ reply: words }]);
});

test("a right answer closes the question, even when it ends in a question mark", async () => {
  const rig = await asked("it is wrong", byPurpose(question(goodQuestion, 9, { note })));
  rig.answer(byPurpose(reply("Yes, that's right.", { note, messageKind: "answer" })));
  await rig.act("reply", { text: "is it 0?" });
  expect(rig.view().question).toBeUndefined();
});

describe("a decision", () => {
  test.each(["null", "None", "N/A", "none."])("has no reply when that is %j", (text) => {
    expect(parseDecision(reply(text))?.reply).toBeNull();
  });

  test("may spell its choices with capitals", () => {
    const decision = question(goodQuestion, 9, {
      action: "Question",
      state: "Stuck",
      rung: "Trace",
    });
    expect(parseDecision(decision)).toMatchObject({ action: "question", rung: "trace" });
  });

  test("completes nothing while it calls the learner stuck", async () => {
    const rig = sessionRig({ text: vowels.buggy, script: () => complete({ state: "stuck" }) });
    await rig.act("done");
    expect(rig.view().phase).toBe("active");
  });
});

describe("the plan", () => {
  test("takes from a model only steps that the learner wrote", async () => {
    const plan = ["Look at EACH letter", "check it against the vowels", "keep a tally"];
    const look = reply("That is a start.", { plan });
    const rig = await asked("I would look at each letter, and keep a tally", byPurpose(look));
    expect(rig.view().plan.map(({ text }) => text)).toEqual([
      "look at each letter",
      "keep a tally",
    ]);
  });

  test("is theirs to change, goes to the model, and comes back after a reload", async () => {
    const rig = sessionRig();
    const steps = [
      { text: "read the text", done: true },
      { text: "go through it", done: false },
    ];
    await rig.act("set-plan", { steps });
    expect(rig.calls).toEqual([]);
    await rig.act("nudge");
    expect(rig.calls[0].packet.plan).toEqual(["[done] read the text", "go through it"]);
    expect(sessionRig({ earlier: rig.events }).view().plan).toEqual(steps);
    expect(await rig.act("set-plan", { steps: Array(13).fill(steps[0]) })).toContain("at most 12");
    expect(rig.view().plan).toEqual(steps);
  });

  test("is asked for by the built-in tutor on a blank page, and worked a step at a time", async () => {
    const rig = sessionRig({ builtin: true });
    for (let nudge = 0; nudge < 3; nudge++) await rig.act("nudge");
    expect(rig.view().question.text).toContain("which steps");
    await rig.act("reply", {
      text: "First take the text, then go through it. Finally say the number",
    });
    expect(rig.view().plan.map(({ text }) => text)).toEqual([
      "take the text",
      "go through it",
      "say the number",
    ]);
    expect(rig.view().question.text).toContain("step 1");
    await rig.act("set-plan", {
      steps: rig.view().plan.with(0, { text: "take the text", done: true }),
    });
    await rig.act("nudge");
    expect(rig.view().question.text).toContain("step 2");
  });
});
