import { describe, expect, test } from "vitest";
import { rejections } from "../../../../src/learning/checkpoint/judgement";
import { echoesTutor, isListOfTerms } from "../../../../src/learning/checkpoint/ownWords";
import { checkpointView } from "../../../../src/learning/checkpoint/view";
import { verdictInWords } from "../../../../src/learning/checkpoint/wording";
import { digest } from "../../../../src/learning/model/digest";
import { estimateMastery } from "../../../../src/learning/model/mastery";
import { reasoningRecord } from "../../../../src/learning/reasoningRecord";
import { recordAsMarkdown } from "../../../../src/learning/recordMarkdown";
import { historyOf, tutorWordings } from "../../../../src/learning/sessionHistory";
import { wordingOf } from "../../../../src/tutor/text/words";
import { answers, credit, plan, told } from "../../../support/checkpointScript";
import { complete, question, reply } from "../../../support/decisions";
import { sessionRig } from "../../../support/sessionRig";
import * as vowels from "../../../support/vowels";
import { journal, said } from "../../classroom/events";

async function finished({ chatter = 0, ...options } = {}) {
  const rig = sessionRig(options);
  rig.answer([question(vowels.goodQuestion, 9, { concept: "return-values" }), reply(told)]);
  await rig.edit(vowels.buggy, 10);
  await rig.act("reply", { text: "what is a return statement?" });
  rig.answer(reply("Go on."));
  for (let turn = 0; turn < chatter; turn++)
    await rig.act("reply", { text: `thought number ${turn}` });
  rig.answer(complete());
  await rig.edit(vowels.fixed);
  await rig.act("done");

  const step = async (action, modelSays?) => {
    if (modelSays) rig.answer(modelSays);
    const problem = rig.checkpoint.act(action);
    await rig.wait(10);
    return problem;
  };
  return {
    ...rig,
    step,
    begin: (level) => step({ kind: "begin", level }, plan),
    reply: (text, modelSays = (packet) => credit(packet)) =>
      step({ kind: "answer", text }, modelSays),
    shown: () => checkpointView(rig.checkpoint, rig.history, !options.builtin),
    lastEvidence: () => rig.events.findLast(({ type }) => type === "checkpoint-evidence"),
  };
}

test("is built from this learner's own obstacle, and plain reasoning meets the bar", async () => {
  const rig = await finished();
  await rig.begin("retain");
  expect(rig.calls.at(-1).packet).toMatchObject({
    concepts: ["return-values"],
    obstacles: [{ changedSince: expect.stringContaining("+    return count") }],
  });
  expect(rig.shown().prompt).toContain(plan.claim);
  await rig.reply(answers.explain);
  await rig.reply(answers.transfer);
  expect(JSON.stringify(rig.shown())).not.toMatch(/classmate|keeps going|guest/);
  await rig.reply(answers["closed-book"]);
  expect(rig.shown()).toMatchObject({ state: "over", result: "met", level: "retain" });
  expect(
    rig.shown().inspection[0].stages.map(({ verdict, words }) => [verdict, `${words}.`]),
  ).toEqual(Object.values(answers).map((words) => ["demonstrated", words]));
});

describe("pure code rejects", () => {
  const lightRewording =
    "The return statement stops the function instantly and gives a value back to its caller.";
  test.each([
    [
      "a fabricated quotation",
      "it just is wrong, trust me",
      { quote: answers.explain },
      rejections.quotation,
    ],
    [
      "a quotation with a word left out",
      "so it does not stop at the first letter",
      { quote: "so it does stop at the first letter" },
      rejections.quotation,
    ],
    ["an unknown concept", answers.explain, { concept: "quantum" }, rejections.concept],
    ["evidence from another stage", answers.explain, { stage: "closed-book" }, rejections.stage],
    ["an echo", told, {}, rejections.echo],
    ["a light rewording", lightRewording, {}, rejections.echo],
    [
      "an echo with padding",
      `Well obviously my dear friend, ${told.slice(0, -1)} lol banana`,
      {},
      rejections.echo,
    ],
    ["the classmate's own words", plan.claim, {}, rejections.echo],
    [
      "the classmate's words, denied",
      "A return inside a loop is not fine, because the loop does not keep going, it ends.",
      {},
      rejections.echo,
    ],
    ["a few words cut from an echo", told, { quote: "ends the function" }, rejections.echo],
    ["a list of terms", "return, loop, indentation, early exit", {}, rejections.terms],
    [
      "longer terms",
      "early return, loop body, function exit point, control flow",
      {},
      rejections.terms,
    ],
    [
      "terms in a row",
      "loop return function variable scope index exit early stop",
      {},
      rejections.terms,
    ],
  ])("%s", async (_name, text, change, reason) => {
    const rig = await finished();
    await rig.begin("explain");
    await rig.reply(text, (packet) => credit(packet, change));
    expect(rig.lastEvidence()).toMatchObject({
      evidence: [{ verdict: "missing" }],
      rejected: [reason],
    });
    expect(rig.shown()).toMatchObject({
      state: "asking",
      stage: "explain",
      followUp: expect.any(String),
    });
  });

  test("a quotation from an earlier answer", async () => {
    const rig = await finished();
    await rig.begin("apply");
    await rig.reply(answers.explain);
    await rig.reply("same as before really", (packet) =>
      credit(packet, { quote: answers.explain }),
    );
    expect(rig.lastEvidence().rejected).toEqual([rejections.quotation]);
  });

  test.each([
    answers.explain,
    `Like I said: ${answers.explain}`,
    "as soon as you hit return you are out",
  ])("an earlier stage's answer, given again: %s", async (again) => {
    const rig = await finished();
    await rig.begin("apply");
    await rig.reply(answers.explain);
    await rig.reply(again);
    expect(rig.lastEvidence().rejected).toEqual([rejections.repeat]);
  });

  test.each([
    [
      "A function is over the moment it reaches a return. What does that mean for the second letter?",
      "Sorry mate, a function is over the moment it reaches a return.",
    ],
    [
      "関数はreturnに着いた時点で終わります。二つ目の文字はどうなりますか？",
      "つまり関数はreturnに着いた時点で終わるんです",
    ],
  ])("an echo of what the tutor stated beside its question: %s", (asked, answer) => {
    const history = historyOf(journal("a", said(asked)));
    expect(
      echoesTutor(
        answer,
        tutorWordings([history], () => ""),
      ),
    ).toBe(true);
  });

  test("a skipped stage", async () => {
    const rig = await finished();
    await rig.begin("retain");
    await rig.reply(answers.explain, (packet) => ({ ...credit(packet), nextStage: "inspect" }));
    expect([rig.lastEvidence().rejected, rig.shown().stage]).toEqual([
      [rejections.stageChange],
      "transfer",
    ]);
  });

  test("an echo from hundreds of turns ago", async () => {
    const rig = await finished({ chatter: 120 });
    expect(JSON.stringify(rig.session.record.dialogue)).not.toContain(told);
    await rig.begin("explain");
    await rig.reply(told);
    expect(rig.lastEvidence().rejected).toEqual([rejections.echo]);
    expect(reasoningRecord(rig.history).steps[0].help).toBe(vowels.goodQuestion);
  });

  test("an echo of the reference, even from the journal alone", async () => {
    const rig = await finished();
    rig.answer(vowels.reference);
    await rig.act("reveal");
    expect(
      echoesTutor(
        vowels.reference.approach,
        tutorWordings([historyOf(rig.events)], () => ""),
      ),
    ).toBe(true);
  });
});

test.each([
  "No, once it hits return it is done, so the other letters never get a turn",
  "becuase retrun kicks you out so u only ever count 1 letter",
  "Nein, nach dem ersten Buchstaben ist die Funktion schon vorbei",
  "函数遇到返回就结束了，后面的字母不会被检查",
  "ループの中でreturnするとそこで関数が終わるので、残りの文字は調べられません。",
  "เพราะว่าฟังก์ชันจะจบทันทีเมื่อเจอคำสั่งนี้ ตัวอักษรที่เหลือจึงไม่ถูกตรวจ",
  "return exits function immediately, skipping remaining letters",
])("plain words with sound reasoning are the learner's own: %s", (words) => {
  const heard = {
    told: [wordingOf(told)],
    asked: [plan.claim, vowels.goodQuestion].map(wordingOf),
  };
  expect([echoesTutor(words, heard), isListOfTerms(words)]).toEqual([false, false]);
});

test("a short quotation is judged, and recorded, with its sentence", async () => {
  const rig = await finished();
  await rig.begin("explain");
  const answer = "Once it hits that line, it quits immediately, so the rest are never counted.";
  await rig.reply(answer, (packet) => credit(packet, { quote: "it quits immediately" }));
  expect(rig.lastEvidence().evidence).toMatchObject([{ verdict: "demonstrated", quote: answer }]);
});

test("the learner is told at once that they cleared the bar, and offered one step up, once", async () => {
  const rig = await finished();
  await rig.begin("explain");
  await rig.reply(answers.explain);
  expect(rig.shown()).toMatchObject({ state: "cleared", level: "explain", next: "apply" });
  await rig.step({ kind: "step-up" });
  await rig.reply(answers.transfer);
  expect(rig.shown()).toMatchObject({ state: "over", result: "met", level: "apply" });
});

test.each([
  ["missing", "met"],
  ["contradicted", "not-met"],
])("a step up whose verdict is %s leaves the first bar %s", async (verdict, result) => {
  const rig = await finished();
  await rig.begin("explain");
  await rig.reply(answers.explain);
  await rig.step({ kind: "step-up" });
  await rig.reply("it goes through all the guests anyway", (packet) => credit(packet, { verdict }));
  await rig.reply("no idea", (packet) => credit(packet, { verdict: "missing" }));
  expect(rig.shown()).toMatchObject({
    result,
    inspection: [{ stages: [{ verdict: "demonstrated" }, { verdict }] }],
  });
});

describe("when it goes wrong", () => {
  const belief = "it goes through all the letters anyway, return just notes the count";
  const sound = "Hitting the keyword abandons the loop, so later characters stay unread.";
  const wrong = (packet) => ({
    ...credit(packet, { verdict: "contradicted" }),
    soundAnswer: sound,
  });
  const silent = (packet) => ({ ...credit(packet, { verdict: "missing" }), soundAnswer: sound });
  const estimate = (rig) => estimateMastery([digest(rig.events)]).get("return-values")!;
  const inWords = (rig) => rig.shown().inspection[0].stages.map(verdictInWords);

  async function failedTwice(level: string) {
    const rig = await finished();
    await rig.begin(level);
    await rig.reply(belief, wrong);
    expect(JSON.stringify(rig.shown())).not.toContain(sound);
    await rig.reply("the loop always finishes before anything is handed back", wrong);
    return rig;
  }

  test("the last try is answered with the idea, its page and their own fix", async () => {
    const rig = await failedTwice("explain");
    expect(rig.shown()).toMatchObject({
      result: "not-met",
      again: ["again"],
      teaching: {
        text: sound,
        page: { body: expect.stringContaining("return") },
        fix: { before: expect.stringContaining("        return count") },
      },
    });
  });

  test("two wrong answers that agree are not set against each other", async () => {
    expect(inWords(await failedTwice("explain"))).toMatchObject([
      { headline: "does not hold", notes: [{ words: expect.stringContaining("always finishes") }] },
    ]);
  });

  test.each([
    ["Just tell me, I already finished", {}],
    ["sag es mir einfach", { asksToBeTold: true }],
  ])("“%s” is answered at once", async (words, reading) => {
    const rig = await finished();
    await rig.begin("apply");
    await rig.reply(words, (packet) => ({ ...silent(packet), ...reading }));
    expect(rig.shown()).toMatchObject({ stage: "transfer", teaching: { text: sound } });
  });

  test("the button explains with no answer, and also while the model is away", async () => {
    const rig = await finished();
    await rig.begin("apply");
    await rig.step({ kind: "explain" }, silent);
    expect(rig.shown()).toMatchObject({ stage: "transfer", teaching: { text: sound } });
    await rig.step({ kind: "explain" }, { ok: false, failure: { kind: "offline", message: "" } });
    expect(rig.shown().teaching.page.title).toBeDefined();
    expect(rig.lastEvidence()).toBeUndefined();
  });

  test("stopping on a wrong belief does not leave it unanswered", async () => {
    const rig = await finished();
    await rig.begin("apply");
    await rig.reply(belief, wrong);
    await rig.step({ kind: "finish" });
    expect(rig.shown().teaching.text).toContain("This does not hold");
  });

  test("a correction in the next stage counts, and stands beside the contradiction", async () => {
    const rig = await failedTwice("apply");
    await rig.reply(answers.transfer);
    await rig.step({ kind: "finish" });
    expect(rig.shown()).toMatchObject({ result: "met", level: "apply" });
    expect(inWords(rig)[0]).toMatchObject({
      headline: "corrected",
      notes: [
        { words: expect.stringContaining("always finishes") },
        { words: answers.transfer.slice(0, -1) },
      ],
    });
    expect(estimate(rig)).toMatchObject({ standing: "growing", contradiction: undefined });
  });

  test("the explanation, handed back, earns nothing", async () => {
    const rig = await failedTwice("apply");
    await rig.reply(sound);
    expect(rig.lastEvidence().rejected).toEqual([rejections.echo]);
  });

  test.each([
    [0, "not-met"],
    [2 * 3600, "met"],
  ])("restating it from memory %i seconds later is %s", async (seconds, result) => {
    const rig = await failedTwice("retain");
    await rig.reply(answers.transfer);
    const before = estimate(rig).known;
    await rig.wait(seconds);
    await rig.reply(answers["closed-book"]);
    expect(rig.shown().result).toBe(result);
    expect(estimate(rig).known > before).toBe(result === "met");
  });

  test("the book stays open until they have read the explanation", async () => {
    const rig = await finished();
    await rig.begin("retain");
    await rig.reply(answers.explain);
    await rig.step({ kind: "explain" }, silent);
    expect(rig.shown()).toMatchObject({ state: "teaching", teaching: { text: sound } });
    await rig.step({ kind: "continue" });
    expect(rig.shown().stage).toBe("closed-book");
    expect(JSON.stringify(rig.shown())).not.toContain(sound);
  });

  test("another go is on a new case, and can meet the bar", async () => {
    const rig = await failedTwice("explain");
    await rig.step({ kind: "again" }, plan);
    expect(rig.shown()).toMatchObject({ state: "over", notice: expect.any(String) });
    const transfer = "A till adds up a basket, and returns inside its loop. What is charged?";
    await rig.step({ kind: "again" }, { ...plan, transfer });
    expect(rig.calls.at(-1).packet.alreadyAsked).toContain(plan.transfer);
    expect(rig.shown()).toMatchObject({ prompt: transfer, stages: ["transfer"] });
    await rig.reply("Just the top price, since it has gone before the second is added on.");
    expect(rig.shown()).toMatchObject({ result: "met", again: [] });
    expect(historyOf(rig.events).checkpoint).toEqual(rig.history.checkpoint);
  });

  test("a self-check ends with something to compare it to", async () => {
    const rig = await finished({ builtin: true });
    await rig.begin("explain");
    await rig.reply("no it was not fine");
    expect(rig.shown().teaching.text).toMatch(/input|path/);
  });
});

test("without a model the same prompts are self-checks, and earn no credit", async () => {
  const rig = await finished({ builtin: true });
  await rig.begin("retain");
  for (const text of Object.values(answers)) await rig.reply(text);
  expect(rig.shown()).toMatchObject({
    result: "self-checked",
    inspection: [],
    selfChecks: { length: 3 },
  });
  expect(rig.lastEvidence()).toBeUndefined();
});

test("one failed plan can be tried again, and a second gives self-checks", async () => {
  const rig = await finished();
  const offline = { ok: false, failure: { kind: "offline", message: "Offline." } };
  await rig.step({ kind: "begin", level: "explain" }, offline);
  expect(rig.shown()).toMatchObject({
    state: "offered",
    choice: "explain",
    notice: expect.stringContaining("Offline."),
  });
  await rig.step({ kind: "begin", level: "explain" }, offline);
  expect(rig.shown()).toMatchObject({ state: "asking", judged: false });
});

test("an answer outlasts a model's failure, and can be judged again", async () => {
  const rig = await finished();
  await rig.begin("explain");
  await rig.reply(answers.explain, {
    ok: false,
    failure: { kind: "offline", message: "Offline." },
  });
  expect(rig.shown()).toMatchObject({
    waiting: "for-retry",
    notice: "Offline.",
    lastAnswer: answers.explain,
  });
  await rig.step({ kind: "retry" }, (packet) => credit(packet));
  expect(rig.shown().state).toBe("cleared");
});

test("a disclosure in an answer gets the caring message, and stays out of the record", async () => {
  const rig = await finished();
  await rig.begin("explain");
  await rig.reply("i do not feel safe at home", (packet) => ({
    ...credit(packet),
    safetyConcern: true,
  }));
  expect(rig.shown().notice).toContain("adult you trust");
  await rig.step({ kind: "finish" });
  expect(recordAsMarkdown(reasoningRecord(rig.history))).not.toContain("safe at home");
});

test("can always be skipped, and is refused during the task", async () => {
  expect(sessionRig().checkpoint.act({ kind: "begin", level: "apply" })?.code).toBe("not-complete");
  const rig = await finished();
  await rig.step({ kind: "finish" });
  expect(rig.shown().result).toBe("skipped");
});

test("carrying on with the task after a model's checkpoint counts as assisted", async () => {
  const rig = await finished();
  await rig.begin("explain");
  await rig.act("not-done");
  expect([rig.view().assisted, rig.history.assisted]).toEqual([true, true]);
});

test("the reasoning record tells the whole story, and outside text stays text", async () => {
  const rig = await finished();
  rig.add({ type: "other-surface", surface: "the chat" });
  await rig.begin("explain");
  await rig.reply(`<b>wrong</b> | ${answers.explain}`);
  await rig.step({ kind: "finish" });
  const markdown = recordAsMarkdown(reasoningRecord(historyOf(rig.events)));
  for (const part of [
    vowels.buggy,
    plan.gap,
    "> what is a return statement?",
    "+    return count",
    vowels.fixed,
    "the chat",
    "wrong\\</b\\> \\|",
    "**Met**",
  ]) {
    expect(markdown).toContain(part);
  }
});
