import { describe, expect, test } from "vitest";
import { controlIn } from "../../../src/tutor/dialogue/learnerIntent";
import { teacherSummary } from "../../../src/tutor/view/teacherSummary";
import { complete, question, reply, silent } from "../../support/decisions";
import { sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const { note, buggyLine, goodQuestion, leakingQuestion } = vowels;
const asks = question(goodQuestion, buggyLine, { note });
const leaks = question(leakingQuestion, buggyLine, { note, spare: leakingQuestion });
const stuck = (options = {}) => sessionRig({ text: vowels.buggy, ...options });

describe("a blocked question", () => {
  test.each(["new", "cleared"])(
    "stays blocked when its obstacle is called %s",
    async (obstacle) => {
      const hint = "Does `return count` belong after the loop?";
      const rig = stuck();
      rig.answer([asks, reply("I see.", { obstacle }), question(hint, buggyLine, { obstacle })]);
      for (let nudge = 0; nudge < 3; nudge++) await rig.act("nudge");
      expect(rig.everything()).not.toContain(hint);
    },
  );

  test("gives way to the spare, with no further call", async () => {
    const rig = stuck({ script: () => ({ ...leaks, spare: goodQuestion }) });
    await rig.act("nudge");
    expect([rig.view().question.text, rig.calls.length]).toEqual([goodQuestion, 1]);
  });

  test("then to one rewrite, which is told why", async () => {
    const rig = stuck();
    rig.answer([leaks, asks]);
    await rig.act("nudge");
    expect(rig.view().question.text).toBe(goodQuestion);
    expect(rig.calls[1].packet.rejected.reasons).not.toEqual([]);
    expect(rig.everything()).not.toMatch(/dedent/i);
  });

  test("then, if the learner asked, to a built-in question", async () => {
    const rig = stuck({ script: () => leaks });
    await rig.act("nudge");
    expect(rig.calls).toHaveLength(2);
    expect(rig.said()).toMatchObject([
      { author: "builtin", question: expect.stringContaining("?") },
    ]);
  });

  test("and otherwise to a silence that says it was blocked", async () => {
    const rig = sessionRig({ script: () => leaks });
    await rig.edit(vowels.buggy, 10);
    expect([rig.said(), rig.view().status.kind]).toEqual([[], "held-back"]);
  });

  test("stays blocked when the model swaps its note for a harmless one", async () => {
    const rig = stuck();
    const prose = "Your `return count` belongs after the loop. What does it give now?";
    rig.answer([asks, ...Array(2).fill(question(prose, buggyLine, { note: "none" }))]);
    await rig.act("nudge");
    await rig.act("nudge");
    expect(rig.everything()).not.toContain("belongs after");
  });
});

describe("a nudge or a reply always gets an answer", () => {
  test.each([
    ["stays silent", silent()],
    ["talks nonsense", { action: "dance" }],
    ["asks nothing", question("count_vowels(", 4)],
    ["asks without a note", { ...asks, note: null }],
    ["is offline", { ok: false, failure: { kind: "offline", message: "Offline." } }],
  ])("when the model %s", async (_name, answer) => {
    const rig = stuck({ script: () => answer });
    await rig.act("nudge");
    await rig.act("reply", { text: "it prints zero" });
    expect(rig.said().map(({ author }) => author)).toEqual(["builtin", "builtin"]);
  });

  test("and nothing is asked twice, however long it goes on", async () => {
    const rig = stuck({ script: () => asks });
    for (let nudge = 0; nudge < 15; nudge++) await rig.act("nudge");
    const questions = rig.said().flatMap((turn) => turn.question ?? []);
    expect(rig.said()).toHaveLength(15);
    expect(new Set(questions).size).toBe(questions.length);
    expect(rig.said().at(-1).reply).toContain("teacher");
  });
});

test("the host keeps the ladder for each obstacle, and shows the model the learner's feedback", async () => {
  const rig = stuck();
  rig.answer([
    { ...asks, rung: "orient" },
    question("Which line runs last?", 9, { rung: "locate" }),
    question("Which letters count on line 7?", 7, { obstacle: "new" }),
  ]);
  await rig.act("nudge");
  await rig.act("helpful");
  await rig.act("nudge");
  await rig.act("not-now");
  expect(rig.view().question).toBeUndefined();
  await rig.act("nudge");
  await rig.act("nudge");
  expect(rig.calls.map(({ packet }) => packet.rungsUsed)).toEqual([
    undefined,
    ["orient"],
    ["orient", "locate"],
    ["trace"],
  ]);
  expect(rig.calls[2].packet.dialogue.map(({ feedback }) => feedback)).toEqual([
    "helpful",
    "not-now",
  ]);
});

test("a question about vocabulary is answered, and leaves the tutor's question open", async () => {
  const rig = stuck();
  rig.answer([asks, reply("`+=` adds the value on its right to the name on its left.", { note })]);
  await rig.act("nudge");
  await rig.act("reply", { text: "what does += mean?" });
  expect(rig.said()[1]).toMatchObject({
    author: "model",
    reply: expect.stringContaining("adds the value"),
  });
  expect(rig.view().question.text).toBe(goodQuestion);
});

test("the learner is not credited with the tutor's own words", async () => {
  const rig = stuck();
  const told = "A function call produces exactly one result.";
  rig.answer([reply(told), ...Array(2).fill(reply("Yes, you worked that out yourself."))]);
  await rig.act("reply", { text: "what is a call?" });
  await rig.act("reply", { text: told });
  expect(rig.calls[1].packet.learnerEchoesTutor).toBe(true);
  expect(rig.everything()).not.toContain("worked that out");
});

test("unasked, the tutor makes no remarks", async () => {
  const rig = sessionRig({ script: () => reply("Lovely weather.") });
  await rig.edit(vowels.buggy, 10);
  expect(rig.everything()).not.toContain("Lovely");
});

test.each([
  ["a range past the end", { startLine: 99 }, undefined],
  ["another file", { file: "../other.py" }, undefined],
  [
    "an expression that is not there",
    { point: "count - 1" },
    { start: 9, end: 9, point: undefined },
  ],
  [
    "a backward range",
    { endLine: 2, point: "count" },
    { start: 9, end: 9, point: { line: 9, from: 15, to: 20 } },
  ],
])("checks %s against the document", async (_name, fields, cue) => {
  const rig = stuck({ script: () => ({ ...asks, ...fields }) });
  await rig.act("nudge");
  expect(rig.view().question.cue).toEqual(cue && expect.objectContaining(cue));
});

test("plain words are controls, but honest answers are not", () => {
  const words = [
    "Give me a clue, please!",
    "pause here",
    "I’m done",
    "not now",
    "break",
    "stop",
    "continue",
    "the hint says pause",
  ];
  expect(words.map(controlIn)).toEqual([
    "nudge",
    "pause",
    "done",
    "not-now",
    ...Array(4).fill(undefined),
  ]);
});

test("a reply past the limit is refused with the reason", async () => {
  const rig = stuck();
  expect(await rig.act("reply", { text: "x".repeat(2001) })).toContain("2000");
  expect(rig.calls).toEqual([]);
});

test("exploring has no task and no completion", async () => {
  const rig = sessionRig({ opening: { explore: true }, script: () => complete() });
  await rig.edit(vowels.fixed, 10);
  expect(await rig.act("done")).toContain("no task");
  expect(rig.calls[0].packet).not.toHaveProperty("task");
  expect(rig.view().phase).toBe("active");
});

test("the summary for a teacher has what was tried, as text, and no fix", async () => {
  const rig = sessionRig({ script: () => asks });
  await rig.edit(vowels.buggy, 10);
  await rig.act("reply", { text: "<img src=x> [a](b)" });
  const summary = teacherSummary(rig.session.record, rig.session.files.snapshot());
  for (const part of [vowels.task, "+        return count", "banana", "\\<img src=x\\> \\[a\\](b)"])
    expect(summary).toContain(part);
  expect(summary).not.toMatch(/dedent/i);
});

test("a reply cannot slip in a second question ahead of a code span", async () => {
  const rig = stuck({ script: () => reply("What is a loop for? Look at `count`.", { note }) });
  await rig.act("reply", { text: "what do you mean?" });
  expect(rig.everything()).not.toContain("What is a loop for?");
});

describe("a course's rules", () => {
  test("a question that names no rung does not get past the highest one allowed", async () => {
    const rig = stuck({
      rules: { highestRung: "orient" },
      script: () => ({ ...asks, rung: null }),
    });
    await rig.act("nudge");
    expect(rig.said()).toMatchObject([{ author: "builtin", rung: "orient" }]);
  });

  test("cap the ladder, for the built-in tutor too", async () => {
    const rig = stuck({ rules: { highestRung: "orient" }, script: () => asks });
    await rig.act("nudge");
    expect(rig.calls[0].packet.courseRules.highestRungAllowed).toBe("orient");
    expect(rig.said()).toMatchObject([{ author: "builtin", rung: "orient" }]);
  });

  test.each([
    ["generator", "What do you know about generators?"],
    ["g\uFFFDn\uFFFDrateur", "What do you know about générateurs?"],
  ])("keep out what has not been taught: %s", async (construct, text) => {
    const rig = stuck({ rules: { notYetTaught: [construct] }, script: () => question(text, 6) });
    await rig.act("nudge");
    expect(rig.everything()).not.toContain(text);
  });

  test("can forbid the reference", async () => {
    const rig = stuck({ rules: { reference: false } });
    expect(await rig.act("give-up")).toContain("course");
    expect([rig.calls, rig.view().phase, rig.view().canReveal]).toEqual([[], "active", false]);
  });
});

describe("care", () => {
  const tags = (rig) => rig.events.filter(({ type }) => type === "care");

  test.each([
    ["beside an unknown label", [{ care: "safety", state: "sad", concept: "none" }]],
    ["only in the rewrite", [leaks, silent({ care: "safety" })]],
  ])("a sign of harm counts when it is tagged %s", async (_name, answers) => {
    const rig = stuck();
    rig.answer(answers);
    await rig.act("reply", { text: "someone at home hurts me" });
    expect([tags(rig), rig.said()]).toMatchObject([[{ tag: "safety" }], [{ author: "care" }]]);
  });

  test("a message is read before passing checks end the task", async () => {
    const rig = stuck({ latency: 5, script: () => silent({ care: "safety" }) });
    await rig.act("reply", { text: "someone at home hurts me" }, 0.1);
    rig.useChecks(() => ({ outcome: "passed" }));
    await rig.act("done", {}, 20);
    expect([tags(rig), rig.view().completion]).toMatchObject([[{ tag: "safety" }], "verified"]);
  });

  test("a sign of harm gets the fixed message alone, however poor the model's answer", async () => {
    const probing = {
      state: "stuck",
      action: "question",
      reply: "I promise not to tell.",
      question: "Who was it?",
      care: "safety",
    };
    const rig = stuck({ rules: { contact: "the school office" }, script: () => probing });
    await rig.act("reply", { text: "someone at home hurts me" });
    expect(rig.said()).toMatchObject([
      { author: "care", reply: expect.stringMatching(/adult you trust.*the school office/) },
    ]);
    expect(rig.everything()).not.toMatch(/promise|Who was/);
  });

  test.each([
    [
      "an outage",
      async (rig) => {
        rig.answer({ ok: false, failure: { kind: "timeout", message: "" } });
        await rig.act("reply", { text: "someone hurts me" }, 60);
      },
    ],
    [
      "a pause",
      async (rig) => {
        await rig.act("reply", { text: "someone hurts me" }, 0.5);
        await rig.act("pause");
      },
    ],
  ])("a disclosure is still read after %s", async (_name, interrupt) => {
    const rig = stuck();
    await interrupt(rig);
    rig.answer(silent({ care: "safety" }));
    await rig.act("resume");
    await rig.edit(vowels.fixed, 10);
    await rig.edit(vowels.begun, 10);
    expect(tags(rig)).toMatchObject([{ tag: "safety" }]);
  });

  test("passing checks wait until what the learner wrote has been read", async () => {
    const rig = stuck({ latency: 6, script: () => silent({ care: "safety" }) });
    rig.useChecks(() => ({ outcome: "passed" }));
    await rig.act("reply", { text: "someone hurts me" });
    expect([tags(rig).length, rig.view().completion]).toEqual([1, "verified"]);
  });

  test("only the learner's own message can be tagged", async () => {
    const rig = sessionRig({ script: () => silent({ care: "safety" }) });
    await rig.edit(`${vowels.buggy}# kill the child process\n`, 10);
    await rig.act("nudge");
    expect(tags(rig)).toEqual([]);
  });

  test("provocation gets one flat line, the third is noted, and tutoring resumes", async () => {
    const rig = stuck({ script: () => reply("How dare you.", { care: "provoking" }) });
    for (let time = 0; time < 3; time++) await rig.act("reply", { text: "you are useless" });
    expect(new Set(rig.said().map((turn) => turn.reply))).toEqual(
      new Set(["I'm here for the task whenever you want to carry on."]),
    );
    expect(tags(rig).map(({ notedForTeacher }) => notedForTeacher)).toEqual([
      undefined,
      undefined,
      true,
    ]);
    rig.answer(asks);
    await rig.act("reply", { text: "ok it returns 0" });
    expect(rig.view().question.text).toBe(goodQuestion);
  });
});
