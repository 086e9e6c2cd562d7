import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unreadMessages } from "../../../src/classroom/sharing/unread";
import { applyEvent, emptyRecord } from "../../../src/tutor/state/record";
import { folderWith } from "../../support/cli";
import { question, silent } from "../../support/decisions";
import { eventually } from "../../support/eventually";
import { needs } from "../../support/needs";
import { modelThat, openEngine } from "../../support/openEngine";

const average = `# @socratic-task Read marks until -1, then print their average.
total = 0
count = 0
mark = 0
while mark != -1:
    mark = int(input())
    total += mark
    count += 1
print(total / count)
`;
const cases = `- input: "10\\n20\\n30\\n40\\n-1"
  output: "25.0"
- input: "4\\n8\\n-1"
  output: "6.0"
  hidden: true
`;
const small = { stdin: "4\n8\n-1\n" };

needs("python3");

async function session({ model, code = average, files = {} }: any = {}) {
  const root = folderWith({ "average.py": code, ...files });
  const tutor = openEngine({ root, name: "average.py", text: code });
  await tutor.use(model);
  await tutor.request("start", { place: tutor.place });
  return { ...tutor, act: (kind, more = {}) => tutor.request("act", { kind, ...more }) };
}

async function withFailingChecks({ given = cases, ...options } = {}) {
  const tutor = await session({ ...options, files: { "average.cases.yaml": given } });
  const offers = await tutor.request("checkOffers");
  const { fingerprint } = offers.find(({ source }) => source === "cases");
  await tutor.request("useChecks", { approval: { fingerprint } });
  await eventually(() => tutor.view().checks.report?.outcome).toBe("failed");
  return tutor;
}

test("watching stops for a prediction, holds back the rest, and marks the answer", async () => {
  const { act, view, request } = await session();
  await act("watch", { input: { stdin: "4\n8\n-1" } });
  await eventually(() => view().stepper).toMatchObject({ state: "ready", predicting: true });
  const cut = (await request("recording")).recording;
  expect([cut.steps.length, cut.output, cut.end]).toEqual([view().stepper.step + 1, "", undefined]);

  await act("reply", { text: "12345" });
  expect(view().dialogue.at(-1).reply).toContain("Not quite");
  expect(view().stepper.predicting).toBe(false);
  expect((await request("recording")).recording.output).toBe("3.6666666666666665\n");
});

test("a prediction that is only a value is no unread message, so it causes no call", async () => {
  const model = await modelThat(() => ({ json: silent() }));
  const { act, view, journal } = await session({ model });
  await act("watch", { input: small });
  await eventually(() => view().stepper?.predicting).toBe(true);
  await act("reply", { text: "7" });
  const events = await journal();
  const record = emptyRecord();
  for (const event of events) applyEvent(record, event);
  expect(events).toContainEqual(expect.objectContaining({ type: "asked", text: "7" }));
  expect([record.unread, unreadMessages(events), model.requests]).toEqual([[], [], []]);
});

test("with no model, a nudge asks for a prediction on the smallest failing check", async () => {
  const { act, view, shown, journal } = await withFailingChecks();
  await act("nudge");
  await eventually(() => view().stepper).toMatchObject({ input: small, predicting: true });
  expect(view().actions).toContain("show-me");
  await act("show-me");
  expect(await journal()).toContainEqual(
    expect.objectContaining({ type: "predicted", result: "shown" }),
  );
  expect(JSON.stringify(shown)).not.toContain("6.0");
});

test("nothing is run without approval, and nothing at all in Restricted Mode", async () => {
  const mark = join(folderWith(), "ran");
  const code = `# @socratic-task Leave a mark.\nopen(${JSON.stringify(mark)}, "w")\n`;
  const { act, view, use, journal } = await session({
    code,
    files: { "average.cases.yaml": cases },
  });
  await act("nudge");
  await eventually(() => view().question).toBeDefined();
  await use(undefined, { trusted: false });
  expect(await act("watch")).toMatchObject({ message: expect.stringContaining("Restricted Mode") });
  expect(view().actions).not.toContain("watch");
  expect([existsSync(mark), (await journal()).some(({ type }) => type === "recorded")]).toEqual([
    false,
    false,
  ]);
});

test("the built-in tutor asks what they typed, offers that run, and never says to run it", async () => {
  const { act, view, request } = await session();
  await request("ran", { source: "terminal", exitCode: 0, output: "3.6666666666666665" });
  await act("nudge");
  await eventually(() => view().question?.text).toBe("What did you type, and what did you expect?");
  await act("reply", { text: "I typed 4, 8 and -1 and expected 6" });
  await eventually(() => view().watchInput).toEqual(small);
  await act("reply", { text: "it adds them all up" });
  await eventually(() => view().dialogue.at(-1).role).toBe("tutor");
  expect(JSON.stringify(view().dialogue)).not.toContain("A run would test");
});

test("the stepper says when the code has changed, and its prediction is closed", async () => {
  const { act, view, engine, place } = await session();
  await act("watch", { input: small });
  await eventually(() => view().stepper?.predicting).toBe(true);
  engine.edited(place.uri, `${average}print("bye")\n`);
  expect(view().stepper.outdated).toBe(true);
  await eventually(() => view().question).toBeUndefined();
});

test("the model is sent a masked digest of the failing run, and can ask for a prediction", async () => {
  const key = `ghp_${"a1B2c3".repeat(6)}`;
  const code = average.replace("total = 0\n", `total = 0; token = "${key}"\n`);
  const asks = question("What is `total` here?", 7, { step: 5, predict: "total" });
  const model = await modelThat(({ input }) => ({
    json: JSON.parse(input).recording ? asks : silent(),
  }));
  const { act, view } = await withFailingChecks({ model, code });
  await act("nudge");
  await eventually(() => view().stepper).toMatchObject({ predicting: true, step: 5 });
  const { input } = model.requests.find((it) => JSON.parse(it.input).recording);
  expect(JSON.parse(input).recording).toContain("total");
  expect(input).not.toMatch(/ghp_|6\.0/);
  await act("reply", { text: "4" });
  expect(view().dialogue.at(-1).reply).toMatch(/^Yes/);
});

test.each([
  ["mean([4, 8])", "What does `mean([4, 8])` give?", { call: "mean([4, 8])" }],
  ["4\n8\n-1", "What is printed for 4, 8 and -1?", small],
  ["mean(open('x'))", "What does `mean(open('x'))` give?", undefined],
  ["open('x')", "What does `open('x')` give?", undefined],
  ["subtract one first", "What is printed for 4, 8 and -1?", undefined],
])(
  "a model's suggested input is data that its question shows: %j",
  async (input, text, offered) => {
    const model = await modelThat(() => ({ json: question(text, 9, { input }) }));
    const code = `${average}\ndef mean(marks):\n    return sum(open(marks))\n`;
    const { act, view } = await session({ model, code });
    await act("nudge");
    await eventually(() => view().question).toBeDefined();
    expect([view().watchInput, view().stepper]).toEqual([offered, undefined]);
  },
);

test("words beside a prediction are read by the model before they are marked", async () => {
  const model = await modelThat(({ input }) => ({
    json: silent({
      care: JSON.parse(input).dialogue.at(-1).text.includes("go home") ? "safety" : null,
    }),
  }));
  const { act, view } = await session({ model });
  await act("watch", { input: small });
  await eventually(() => view().stepper?.predicting).toBe(true);
  await act("reply", { text: "idk I am scared to go home" });
  await eventually(() => view().dialogue.at(-1).author).toBe("care");
  await act("reply", { text: "I think it is 12345" });
  await eventually(() => view().dialogue.at(-1).reply).toContain("Not quite");
});

test("a course that keeps runs private keeps a watched one from the model", async () => {
  const model = await modelThat(() => ({ json: question("What is `count` at the end?", 9) }));
  const files = { "socratic.course.yaml": "version: 1\nname: Intro\nprivacy:\n  runs: false\n" };
  const { act, view } = await session({ model, files });
  await act("watch", { input: { stdin: "4242\n-1" } });
  await eventually(() => view().stepper?.state).toBe("ready");
  await act("nudge");
  await eventually(() => view().question?.text).toContain("at the end");
  expect(model.requests.map(({ input }) => input).join()).not.toContain("4242");
});

test("a failing check is recorded on its input to the letter, blank last line and all", async () => {
  const code =
    "# @socratic-task Count the lines before a blank one.\nseen = 1\nwhile input():\n    seen += 1\nprint(seen)\n";
  const { act, view, request } = await withFailingChecks({
    code,
    given: '- input: " a\\n\\n"\n  output: "1"\n',
  });
  await act("nudge");
  await eventually(() => view().stepper?.input).toEqual({ stdin: " a\n\n" });
  await act("show-me");
  expect((await request("recording")).recording).toMatchObject({
    outcome: "finished",
    output: "2\n",
  });
});

async function answered(tutor, text: string) {
  await tutor.act("reply", { text });
  await eventually(() => tutor.view().dialogue.at(-1).role).toBe("tutor");
  return tutor.view().dialogue.at(-1);
}

test("a right prediction on failing code leads on, to where it parts from the task", async () => {
  const tutor = await withFailingChecks();
  await tutor.act("nudge");
  await eventually(() => tutor.view().stepper?.predicting).toBe(true);
  expect(await answered(tutor, "11")).toMatchObject({
    reply: expect.stringMatching(/^Yes.*`total` is `12` and `mark` is `-1`\.$/),
    question: expect.stringContaining("by hand from the task"),
  });
  expect((await answered(tutor, "no, I get 12")).question).toContain("your program does not do");
  const last = await answered(tutor, "I leave the last number out of the loop?");
  expect([last.reply, last.page]).toEqual([expect.stringContaining("try it"), undefined]);
});

test("agreeing with the run moves on to another moment of it", async () => {
  const tutor = await withFailingChecks();
  await answered(tutor, "why is my program wrong");
  expect(await answered(tutor, "yes the same")).toMatchObject({
    reply: expect.stringContaining("another place"),
    question: expect.stringMatching(/^With the input/),
  });
});

test("a question about their own program is answered from its run, once, and not with a page", async () => {
  const tutor = await withFailingChecks();
  const first = await answered(tutor, "why is my count a number like that");
  expect([first.reply, first.page]).toEqual([
    expect.stringContaining("`3` after line 8"),
    undefined,
  ]);
  const again = await answered(tutor, "why is my count a number like that");
  expect([again.reply, again.page, again.prediction]).toEqual([
    expect.stringContaining("no more"),
    undefined,
    true,
  ]);
  expect((await answered(tutor, "my loop fails. what does += mean?")).page.id).toBe("plus-equals");
});

test("an account of the run ends an open prediction as help", async () => {
  const tutor = await withFailingChecks();
  await tutor.act("nudge");
  await eventually(() => tutor.view().stepper?.predicting).toBe(true);
  await answered(tutor, "what does my line 7 do");
  expect(tutor.view().stepper.predicting).toBe(false);
  expect(await tutor.journal()).toContainEqual(
    expect.objectContaining({ type: "predicted", result: "shown" }),
  );
});

test.each([
  [false, "the check wants `6.0`"],
  [true, "keeps its answer to itself"],
])("asked what is expected, it tells only what is not hidden (%s)", async (hidden, words) => {
  const given = `- input: "4\\n8\\n-1"\n  output: "6.0"\n  hidden: ${hidden}\n`;
  const tutor = await withFailingChecks({ given });
  expect((await answered(tutor, "what is it supposed to print?")).reply).toContain(words);
  expect(JSON.stringify(tutor.shown).includes("6.0")).toBe(!hidden);
});

test("a second try that cannot be marked shows the answer", async () => {
  const tutor = await withFailingChecks();
  await tutor.act("nudge");
  await eventually(() => tutor.view().stepper?.predicting).toBe(true);
  expect((await answered(tutor, "all of them added up")).reply).toContain("Type just your answer");
  expect((await answered(tutor, "all the marks together")).reply).toContain("Here is what happens");
});

test("a case that crashes keeps what it printed first", async () => {
  const code = average.replace("print(total / count)", "print('so far', total)\nprint(total / 0)");
  const { report } = (await withFailingChecks({ code })).view().checks;
  expect(report.output).toMatch(/so far 99[^]*ZeroDivisionError/);
});

test("a blank file is not asked to be traced", async () => {
  const tutor = await withFailingChecks({ code: average.split("\n")[0] });
  const { question, page } = await answered(tutor, "no idea how to do this one");
  expect([question, page]).toEqual(["What goes in, and what has to come out?", undefined]);
});

test("a question about one failing input is answered from that input's run", async () => {
  const tutor = await withFailingChecks();
  expect((await answered(tutor, "why is my program wrong")).reply).toContain("`4` then `8`");
  const { reply } = await answered(tutor, "why does it fail on 10, 20, 30, 40, -1");
  expect(reply).toContain("prints `19.8`");
});

test("watching the run that a model asks about leaves its question open", async () => {
  const asks = question("Which marks are counted for 5 and -1?", 8, { input: "5\n-1" });
  const { act, view } = await session({ model: await modelThat(() => ({ json: asks })) });
  await act("nudge");
  await eventually(() => view().watchInput).toBeDefined();
  await act("watch");
  await eventually(() => view().stepper?.state).toBe("ready");
  expect([view().question.text, view().stepper.predicting]).toEqual([asks.question, false]);
});

test("a model's suggested input is still on offer after its next question", async () => {
  const turns = [
    question("What is printed for 5 and -1?", 9, { input: "5\n-1" }),
    question("In that run, which marks are counted?", 8),
  ];
  let next = 0;
  const model = await modelThat(() => ({ json: turns[next] }));
  const { act, view } = await session({ model });
  for (; next < turns.length; next++) {
    await act("nudge");
    await eventually(() => view().question?.text).toBe(turns[next].question);
  }
  expect(view().watchInput).toEqual({ stdin: "5\n-1\n" });
});

test("someone who has said what they expected is not asked whether they get the same", async () => {
  const { question } = await answered(await withFailingChecks(), "why does it give 3.6 and not 6");
  expect(question).toContain("your program does not do");
});

test("a clean run does not close the question while the checks fail", async () => {
  const { act, view, request, journal } = await withFailingChecks();
  await act("nudge");
  await eventually(() => view().question).toBeDefined();
  await request("ran", { source: "terminal", exitCode: 0, output: "" });
  const looks = async () => (await journal()).filter(({ trigger }) => trigger === "run");
  await eventually(looks).toHaveLength(1);
  expect((await journal()).map(({ type }) => type)).not.toContain("obstacle-cleared");
});

test("a file that only defines a function is told so, and not that it prints nothing", async () => {
  const tutor = await session({
    code: "# @socratic-task Halve a number.\ndef halve(n):\n    return n\n",
  });
  await tutor.act("watch");
  await eventually(() => tutor.view().dialogue.at(-1)?.reply).toContain("never calls `halve`");
  expect(tutor.view().question).toBeUndefined();
});

test.each([
  ["I do not", "part ways"],
  ["no difference", "another place"],
])("%j to whether they get the same", async (words, reply) => {
  const tutor = await withFailingChecks();
  await answered(tutor, "why is my program wrong");
  expect((await answered(tutor, words)).reply).toContain(reply);
});

test("a question after a try that could not be marked is answered, and the prediction stays", async () => {
  const tutor = await withFailingChecks();
  await tutor.act("nudge");
  await eventually(() => tutor.view().stepper?.predicting).toBe(true);
  await answered(tutor, "all of them added up");
  expect((await answered(tutor, "can you explain range")).page.id).toBe("range");
  expect(tutor.view().stepper.predicting).toBe(true);
});

test("what a check expects is told for the input that is asked about", async () => {
  const tutor = await withFailingChecks({
    given: cases.replace('"25.0"', '"25.0"\n  hidden: false'),
  });
  expect((await answered(tutor, "what is 4 8 -1 supposed to print")).reply).toContain("to itself");
  expect((await answered(tutor, "what is 10 20 30 40 -1 meant to give")).reply).toContain("`25.0`");
});
