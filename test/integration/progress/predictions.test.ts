import { describe, expect, test } from "vitest";
import { sessionRecorder } from "../../../src/engine/sessionRecorder";
import { CaseFinder } from "../../../src/learning/checkpoint/predictions/findCases";
import { digest } from "../../../src/learning/model/digest";
import { estimateMastery, prior } from "../../../src/learning/model/mastery";
import { historyOf } from "../../../src/learning/sessionHistory";
import { folderWith } from "../../support/cli";
import { complete, question } from "../../support/decisions";
import { eventually } from "../../support/eventually";
import { needsToRun } from "../../support/needs";
import { modelThat, openEngine } from "../../support/openEngine";
import * as vowels from "../../support/vowels";

const languages = { py: "python", js: "javascript", c: "c", java: "java" };

/** The cases for a program whose last version is the finished one, and whose others were run. */
const casesFor = (path: string, ...versions: string[]) => casesAfter([], path, versions);

async function casesAfter(events: object[], path: string, versions: string[]) {
  needsToRun(path);
  const language = languages[path.split(".")[1]];
  const text = versions.at(-1)!;
  const root = folderWith({ [path]: text });
  const history = historyOf([
    { type: "started", session: "s", file: { uri: path, path, language } },
    ...versions.flatMap((code) => [{ type: "revision", path, code }, { type: "run" }]),
    ...events,
  ] as any);
  const recorder = sessionRecorder(
    () => ({ root, directory: root, path, language, task: "", buffers: { [path]: text } }),
    () => ({ trusted: true, model: { provider: "builtin" } }) as any,
  );
  return new CaseFinder(history, recorder, new Set(), new AbortController().signal).find([]);
}

describe("the bug, its fix and changed data are asked about in", () => {
  test.each([
    [
      "a function that nothing calls",
      "vowels.py",
      vowels.fixed,
      ["    return count", "        return count"],
      ["0", "3"],
    ],
    [
      "a program that reads until 0",
      "total.py",
      'total = 0\nn = int(input("Number: "))\nwhile n != 0:\n    total += n\n    n = int(input("Number: "))\nprint("Total:", total)\n',
      ["total += n", "total = n"],
      ["Total: 2", "Total: 16"],
    ],
    [
      "a program that holds its own data",
      "marks.py",
      "total = 0\nmarks = [4, 9, 2]\nfor i in range(len(marks)):\n    total += marks[i]\nprint(total)\n",
      ["len(marks)", "len(marks) + 1"],
      ["IndexError", "15"],
    ],
    [
      "a function that printed its result",
      "double.py",
      "def double(n):\n    twice = n * 2\n    return twice\n\n\nprint(double(21))\n",
      ["return twice", "print(twice)"],
      ["nothing", "42"],
    ],
    [
      "JavaScript",
      "largest.js",
      "function largest(numbers) {\n  let best = numbers[0];\n  for (const n of numbers) {\n    if (n > best) best = n;\n  }\n  return best;\n}\n",
      ["n > best", "n < best"],
      ["3", "8"],
    ],
    [
      "C",
      "sum.c",
      '#include <stdio.h>\nint main(void) {\n  int n, sum = 0;\n  scanf("%d", &n);\n  for (int i = 1; i <= n; i++) {\n    sum += i;\n  }\n  printf("%d\\n", sum);\n  return 0;\n}\n',
      ["i <= n", "i < n"],
      ["3", "6"],
    ],
  ])("%s", { timeout: 240_000 }, async (_name, path, fixed, [right, wrong], [before, now]) => {
    const cases = await casesFor(path, fixed.replace(right, wrong), fixed);
    expect(cases.slice(0, 2)).toMatchObject([
      { version: "before", answer: before, code: expect.stringContaining(wrong) },
      { version: "now", answer: now },
    ]);
    expect(cases.length).toBe(4);
    expect(new Set(cases.map(({ answer }) => answer)).size).toBe(cases.length);
  });
});

test("a result that they have already watched counts for less", async () => {
  const versions = ["n + 2", "n * 2"].map((it) => `def twice(n):\n    m = ${it}\n    return m\n`);
  const watched = { type: "recorded", input: { call: "twice(7)" } };
  const [[seen], [unseen]] = [
    await casesAfter([watched], "twice.py", versions),
    await casesFor("twice.py", ...versions),
  ];
  expect(seen).toMatchObject({ version: "before", answer: "9", easy: true });
  expect([unseen.version, unseen.easy]).toEqual(["before", undefined]);
});

test("a starter and a version that does not parse are no bugs to ask about", async () => {
  const cases = await casesFor("vowels.py", vowels.starter, `${vowels.begun}    for`, vowels.fixed);
  expect(cases.map(({ version }) => version)).toEqual(["now", "now", "now"]);
});

test("a question never points at a line that spells out its answer", async () => {
  const parity =
    'n = int(input("n? "))\nif n % 2 == 0:\n    print("even")\nelse:\n    print("odd")\n';
  expect((await casesFor("parity.py", parity))[0]).toMatchObject({
    question: "With the input `3`, what does it print after reading its input?",
    answer: "odd",
    easy: true,
  });
});

test("nobody is asked to predict a throw of the dice", async () => {
  const dice = "import random\nthrow = random.randint(1, 6)\nprint(throw * 2)\n";
  expect(await casesFor("dice.py", dice)).toEqual([]);
});

describe("a simulated learner, with no model at the checkpoint", { timeout: 240_000 }, () => {
  /** They are stuck, ask, and fix the bug. The tutor's one question is scripted. */
  async function afterTheFix(settings = {}) {
    needsToRun("vowels.py");
    const tests = 'from vowels import count_vowels\n\nassert count_vowels("tomato") == 3\n';
    const rig = openEngine({
      root: folderWith({ "vowels.py": vowels.buggy, "test_vowels.py": tests }),
    });
    const { request, use, view, engine, place } = rig;
    const asks = question(vowels.goodQuestion, 9, { concept: "return-values" });
    let decision: object = asks;
    await use(await modelThat(() => ({ json: decision })));
    await request("start", { place });
    await request("act", { kind: "nudge" });
    await eventually(() => view().question).toBeDefined();
    decision = complete();
    engine.edited(place.uri, vowels.fixed);
    await request("act", { kind: "done" });
    await eventually(() => view().phase).toBe("complete");
    await use(undefined, settings);
    const known = async () =>
      estimateMastery([digest(await rig.journal())]).get("return-values")!.known;
    const step = (kind: string, text?: string) => request("checkpoint", { kind, text });
    const predict = async (answerTo: (asked: any) => string) => {
      await step("predict");
      await eventually(() => view().checkpoint.state).toBe("predicting");
      const { cases } = (await rig.journal()).findLast(({ type }) => type === "checkpoint-cases");
      for (const asked of cases) {
        expect(JSON.stringify(view().checkpoint)).not.toMatch(/"(?:answer|fact|steps)"/);
        expect(await step("answer", answerTo(asked))).toBeUndefined();
        expect(view().checkpoint.marked.fact).toBe(asked.fact);
        await step("continue");
      }
      return cases;
    };
    return { ...rig, known, step, predict };
  }

  test("who struggles, asks and then fixes ends above where they began", async () => {
    const { known, predict, view, request } = await afterTheFix();
    const fixed = await known();
    expect(fixed).toBeGreaterThan(prior);
    const first = await predict(({ answer }) => answer);
    expect(first[0].question).toContain('count_vowels("tomato")');
    expect(await known()).toBeGreaterThan(fixed);
    expect(view().checkpoint).toMatchObject({ result: "predicted", again: ["predict"] });
    const { concepts } = await request("progress");
    expect(concepts.find(({ id }) => id === "return-values").estimate.known).toBeGreaterThan(30);

    const again = await predict(({ answer }) => answer);
    const runs = [...first, ...again].map(({ run }) => run);
    expect(new Set(runs).size).toBe(runs.length);
  });

  test("who guesses does not, even with one lucky guess", async () => {
    const { known, predict } = await afterTheFix();
    const cases = await predict(() => "3");
    expect(cases.filter(({ answer }) => answer === "3")).toHaveLength(1);
    expect(await known()).toBeLessThan(prior);
  });

  test("who asks to be shown gains and loses nothing, and talk is not marked", async () => {
    const { known, step, view } = await afterTheFix();
    const before = await known();
    await step("predict");
    await eventually(() => view().checkpoint.state).toBe("predicting");
    expect((await step("answer", "what is this about?")).code).toBe("bad-input");
    await step("answer", "just tell me");
    expect(view().checkpoint.marked).toMatchObject({ result: "shown", page: expect.any(Object) });
    expect(await known()).toBe(before);
  });

  test("has no code run in a folder that is not trusted", async () => {
    const { step, view } = await afterTheFix({ trusted: false });
    expect(view().checkpoint).toMatchObject({ state: "offered", canPredict: false });
    expect((await step("predict")).message).toContain("Restricted Mode");
  });
});
