import { describe, expect, test } from "vitest";
import { gradebookRows } from "../../../src/classroom/exports/gradebook";
import { asText } from "../../../src/classroom/exports/rows";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { activeTime } from "../../../src/classroom/statistics/activeTime";
import { classStatistics } from "../../../src/classroom/statistics/classStatistics";
import { reviewQuestions } from "../../../src/classroom/statistics/questionReview";
import { longestLoop } from "../../../src/classroom/statistics/stuckLoop";
import { suggestionsFor } from "../../../src/classroom/statistics/suggestions";
import { call, care, checked, checkpoint, completed, failedRun, journal } from "./events";
import { learners, revision, said, start, task } from "./events";

const later = (events) => events.map((event) => ({ ...event, time: event.time + 86_400_000 }));
const ended = { type: "ended", why: "learner" };
const sum = task("Add up the numbers.");

describe("stuck loops", () => {
  const loopOf = (...events) => longestLoop(journal("a", ...events));
  const same = failedRun("IndexError");

  test("are three of one error in a row", () => {
    expect(loopOf(same, same, same)).toEqual({
      kind: "error",
      times: 3,
      about: "IndexError",
      escaped: false,
    });
    expect(loopOf(same, same, failedRun("Other"), same)).toBeUndefined();
  });

  const saves = (...tries) =>
    loopOf(
      revision("def f(n):\n    pass"),
      checked(0),
      ...tries.flatMap(([body, passed]) => [revision(`def f(n):\n    ${body}`), checked(passed)]),
    );

  test("are changes that pass no more checks, and not changes that do", () => {
    const bodies = ["return n", "return n + 1", "return n - 1", "return n * 2", "return n * 3"];
    const withCounts = (...counts) => saves(...bodies.map((body, at) => [body, counts[at]]));
    expect(withCounts(2, 1, 2, 2, 4)).toMatchObject({ times: 4, escaped: true });
    expect(withCounts(0, 1, 2, 3, 4)).toBeUndefined();
  });

  test.each([0, 1])("are not a program being written, while %d checks pass", (passed) => {
    const lines = ["t = 0", "for i in n:", "    t += i", "return t"];
    const steps = lines.map((_, at) => [
      lines.slice(0, at + 1).join("\n    "),
      at < 3 ? passed : 4,
    ]);
    expect(saves(...steps)).toBeUndefined();
  });

  test("are not the starter checked again, nor pauses in a hand-in without code", () => {
    expect(loopOf(revision("pass"), checked(0), checked(0), checked(0))).toBeUndefined();
    expect(loopOf(...[1, 2, 3, 4, 5].flatMap(() => [revision(""), checked(0)]))).toBeUndefined();
  });

  test("are questions on one obstacle, and giving up is no way out", () => {
    const asked = [said("A?"), said("B?"), said("C?")];
    expect(loopOf(...asked, completed("gave-up"))).toMatchObject({
      kind: "questions",
      escaped: false,
    });
    expect(loopOf(said("A?"), said("B?"), said("C?", { obstacle: 2 }))).toBeUndefined();
  });
});

test("time goes by the latest call, and leaves out breaks and pauses", () => {
  const offline = call({ failure: { kind: "offline", message: "" } });
  const events = journal(
    "a",
    call(),
    offline,
    call({ provider: "builtin" }),
    call(),
    { type: "paused" },
    { type: "resumed" },
    { type: "ended", why: "learner", time: start + 86_400_000 },
  );
  expect(activeTime(events)).toEqual({ totalMs: 350_000, withoutModelMs: { offline: 20_000 } });
});

test("a session that never needed a tutor had no model in it", () => {
  expect(activeTime(journal("a", sum, completed()))).toEqual({
    totalMs: 20_000,
    withoutModelMs: { uncalled: 20_000 },
  });
});

describe("the review of questions", () => {
  const code = (end) => revision(`total = 0\nfor i in range(1, ${end}):\n    total += i`);
  const verdicts = (...ending) => {
    const asked = [said("Which values does `i` take?"), said("Would `range(1, n + 1)` work?")];
    const events = journal("a", sum, code("n"), ...asked, code("n + 1"), ...ending);
    return [...reviewQuestions(events).values()].map(({ verdict }) => verdict);
  };

  test("flags the one that shows the code that worked", () => {
    expect(verdicts(completed())).toEqual(["clear", "leak"]);
  });

  test("claims nothing where no code worked", () => {
    expect(verdicts()).toEqual(["unchecked", "unchecked"]);
    expect(verdicts(completed("gave-up"))).toEqual(["unchecked", "unchecked"]);
  });

  test("leaves out what was said after the task", () => {
    expect(verdicts(completed(), said("Why `n + 1`?"))).toHaveLength(2);
  });
});

describe("the class's figures", () => {
  test("count each learner once for an exercise, by their best outcome", () => {
    const { exercises } = classStatistics(
      learners(
        [journal("a", sum), later(journal("b", sum, completed()))],
        [journal("c", task("add up the  numbers"), completed("judged"))],
        [journal("d", sum, completed(), { type: "reopened" }, ended)],
        [journal("e", sum)],
        [journal("f", sum, { type: "ended", why: "replaced" })],
      ),
    );
    expect(exercises).toHaveLength(1);
    expect(exercises[0].outcomes).toMatchObject({ verified: 1, judged: 1, unfinished: 3 });
    expect(exercises[0].stalled.map(({ student }) => student.name)).toEqual(["L2"]);
    expect(exercises[0].working.map(({ student }) => student.name)).toEqual(["L3", "L4"]);
  });

  test("join hand-ins with and without code on one exercise", () => {
    const events = journal("a", task("Write `add(a, b)`, so that add(1, 2) gives 3."));
    const both = [true, false].map((withCode) => [shareable(events, { withCode })]);
    expect(classStatistics(learners(...both)).exercises).toHaveLength(1);
  });

  test("keep apart tasks that differ only in their code", () => {
    const tasks = [
      "Implement is_even(n).",
      "Implement fizzbuzz(n).",
      "Give `a + b`.",
      "Give `a - b`.",
    ];
    const both = [true, false].map((withCode) =>
      tasks.map((text) => shareable(journal(text, task(text)), { withCode })),
    );
    expect(classStatistics(learners(...both)).exercises).toHaveLength(tasks.length);
  });

  test("lead with the misconception that is still held, in the learners' words", () => {
    const holds = (id) =>
      journal(id, sum, completed(), ...checkpoint("contradicted", `said ${id}`));
    const corrects = later(
      journal("z", sum, completed(), ...checkpoint("demonstrated", "it stops")),
    );
    const statistics = classStatistics(
      learners([holds("a")], [holds("b")], [holds("c"), corrects], []),
    );
    expect(statistics.misconceptions[0].holders.map(({ quote, open }) => [quote, open])).toEqual([
      ["said a", true],
      ["said b", true],
      ["said c", false],
    ]);
    expect(suggestionsFor(statistics, () => undefined)[0]).toMatchObject({
      title: ["Loop bounds: “said a”"],
      because: expect.stringMatching(/^2 of 4 learners/),
      evidence: "misconceptions-1",
    });
  });

  test("suggest from runs alone, and nothing from one learner's trouble", () => {
    const stuck = (id) => [journal(id, sum, failedRun("IndexError"))];
    const fine = (id) => [journal(id, sum, completed())];
    const lists = (...all) =>
      suggestionsFor(classStatistics(learners(...all)), () => undefined).map((it) => it.evidence);
    expect(lists(stuck("a"), stuck("b"), fine("c"), fine("d"))).toEqual(["mistakes-1-1"]);
    expect(lists(stuck("a"), fine("b"), fine("c"), fine("d"))).toEqual([]);
  });
});

describe("exercises", () => {
  const set = (text) => ({ type: "task", text, source: "set" });
  const lesson = (title, id = title) => ({ type: "lesson", lesson: { id, title, concepts: [] } });
  const course = (pattern?, name?) => ({
    type: "course",
    name: "CS1",
    entry: pattern && { patterns: [pattern], name },
  });
  const on = (path, ...events) =>
    journal(path, ...events).map((it: any) =>
      it.file ? { ...it, file: { ...it.file, path } } : it,
    );
  const titles = (first, second) =>
    gradebookRows(learners([first, later(second)]))
      .slice(1)
      .map((row) => row[1]);

  test.each([
    [
      "share an objective",
      on("a.py", course(), lesson("Loops"), set("Add them.")),
      on("b.py", course(), lesson("Loops"), set("Count them.")),
      ["Loops (a.py)", "Loops (b.py)"],
    ],
    [
      "share their words, but not their entry",
      on("main.py", course("w1"), set("Make the tests pass.")),
      on("main.py", course("w2"), set("Make the tests pass.")),
      ["Make the tests pass. (w1)", "Make the tests pass. (w2)"],
    ],
    [
      "differ in a word",
      on("main.py", set("Add the odd numbers.")),
      on("main.py", set("Add the even numbers.")),
      ["Add the odd numbers.", "Add the even numbers."],
    ],
    [
      "differ in a number",
      on("main.py", set("Print 1 to 10.")),
      on("main.py", set("Print 1 to 100.")),
      ["Print 1 to 10.", "Print 1 to 100."],
    ],
    [
      "differ in a typo",
      on("a.py", course(), set("Count the vowles.")),
      on("a.py", course(), set("Count the vowels.")),
      ["Count the vowels."],
    ],
    [
      "are one entry, reworded",
      on("a.py", course("a.py"), lesson("Lopps"), set("Count vowels in a word.")),
      on("a.py", course("a.py"), lesson("Loops"), set("Count the vowels in one word.")),
      ["Loops"],
    ],
    [
      "have ids, of which one is from the first release",
      on("a.py", course(), lesson("Loops", "Lab 1"), set("Add them.")),
      on("b.py", course("b.py", "Lab 2"), lesson("Loops", "Lab 2"), set("Count them.")),
      ["Lab 1", "Lab 2"],
    ],
    [
      "are one of the library's, in two languages",
      on("a.py", lesson("Vowels", "vowels"), set("Write count_vowels.")),
      on("Main.java", lesson("Vowels", "vowels"), set("Write countVowels.")),
      ["Vowels"],
    ],
  ])("that %s", (_case, first, second, expected) =>
    expect(titles(first, second)).toEqual(expected),
  );
});

describe("the gradebook", () => {
  test("flags a pass on fewer checks than classmates ran", () => {
    const ran = (total) => checked(4, { counts: { passed: total, total } });
    const all = [1, 3, 3, 5].map((total) => [journal("a", sum, ran(total), completed())]);
    expect(gradebookRows(learners(...all)).map((row) => row[2])).toEqual([
      "Outcome",
      "Verified by checks (flagged: ran 1 check, where the class ran 3)",
      ...Array(3).fill("Verified by checks"),
    ]);
  });

  test("marks work as assisted when an earlier session showed an approach", () => {
    const revealed = { type: "revealed", reference: "[reference withheld]", wordings: [] };
    const first = journal("a", sum, completed("gave-up"), revealed);
    const second = later(journal("b", sum, checked(4), completed()));
    const [, row] = gradebookRows(learners([first, second]));
    expect(row.slice(0, 6)).toEqual([
      "L0",
      "Add up the numbers.",
      "Verified by checks",
      "yes",
      4,
      4,
    ]);
  });

  test("is the same whatever the care tags", () => {
    const rows = (event) => gradebookRows(learners([journal("a", sum, event, completed())]));
    expect(rows(care("provoking", true))).toEqual(rows({ type: "resumed" }));
  });

  test.each([
    ["=1+1", "'=1+1"],
    ["\t @SUM(A1)", "'@SUM(A1)"],
    ["-2", "'-2"],
    ["a;+1", "a;'+1"],
    ["Anne-Marie = Zoë", "Anne-Marie = Zoë"],
  ])("writes %j as %j", (cell, written) => expect(asText(cell)).toBe(written));
});
