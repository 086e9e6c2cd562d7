import { describe, expect, test } from "vitest";
import { gradebookRows } from "../../../src/classroom/exports/gradebook";
import { asText } from "../../../src/classroom/exports/rows";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { activeTime } from "../../../src/classroom/statistics/activeTime";
import { classStatistics } from "../../../src/classroom/statistics/classStatistics";
import { reviewQuestions } from "../../../src/classroom/statistics/questionReview";
import { summarise } from "../../../src/classroom/statistics/sessionSummary";
import { longestLoop } from "../../../src/classroom/statistics/stuckLoop";
import { suggestionsFor } from "../../../src/classroom/statistics/suggestions";
import { call, care, checked, checkpoint, completed, failedRun, journal } from "./events";
import { revision, said, start, task } from "./events";

const learners = (...all) =>
  all.map((journals, index) => ({
    name: `L${index}`,
    sessions: journals.map((events) => summarise(events).summary),
  }));
const later = (events) => events.map((event) => ({ ...event, time: event.time + 86_400_000 }));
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

  test("are checks that get no better, and not checks that do", () => {
    expect(loopOf(checked(2), checked(1), checked(2), checked(4))).toMatchObject({
      times: 3,
      escaped: true,
    });
    expect(loopOf(checked(0), checked(1), checked(2), checked(3))).toBeUndefined();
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
        [journal("d", sum, completed(), { type: "reopened" })],
      ),
    );
    expect(exercises).toHaveLength(1);
    expect(exercises[0].outcomes).toMatchObject({ verified: 1, judged: 1, unfinished: 1 });
    expect(exercises[0].stalled.map(({ student }) => student.name)).toEqual(["L2"]);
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
    expect(suggestionsFor(statistics)[0]).toMatchObject({
      because: expect.stringMatching(/^2 of 4 learners/),
      evidence: { list: "misconceptions", index: 0 },
    });
  });

  test("suggest from runs alone, and nothing from one learner's trouble", () => {
    const stuck = (id) => [journal(id, sum, failedRun("IndexError"))];
    const fine = (id) => [journal(id, sum, completed())];
    const lists = (...all) =>
      suggestionsFor(classStatistics(learners(...all))).map((it) => it.evidence.list);
    expect(lists(stuck("a"), stuck("b"), fine("c"), fine("d"))).toEqual(["exercises", "errors"]);
    expect(lists(stuck("a"), fine("b"), fine("c"), fine("d"))).toEqual([]);
  });
});

describe("the gradebook", () => {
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
