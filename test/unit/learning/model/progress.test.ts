import { describe, expect, test } from "vitest";
import { concepts } from "../../../../src/learning/concepts";
import { digest } from "../../../../src/learning/model/digest";
import { ConceptGraph } from "../../../../src/learning/model/graph";
import { relate } from "../../../../src/learning/model/matching";
import { progressOf } from "../../../../src/learning/model/progress";
import { upcoming } from "../../../../src/webview/progress/dates";
import { tiersOf } from "../../../../src/webview/progress/tiers";
import {
  buggyCode,
  contradicted,
  dayMs,
  digestThen,
  fixedCode,
  exercise,
  history,
  missing,
  shown,
  solved,
  type Plan,
} from "./fixtures";

const concept = (id: string, prerequisites: string[], subject = "programming") => ({
  id,
  title: id,
  subject,
  summary: "",
  prerequisites,
  misconceptions: [],
});
const small = [
  concept("names", []),
  concept("text", ["names"]),
  concept("loops", ["names"]),
  concept("lists", ["loops"]),
  concept("moles", [], "chemistry"),
];
const exercises = [
  exercise("names-hard", ["names"], 3),
  exercise("names-easy", ["names"], 1),
  exercise("text-1", ["text"]),
  exercise("text-2", ["text"]),
  exercise("text-trap", ["text"], 3, "changes-in-place"),
  exercise("loops-1", ["loops"]),
  exercise("loops-2", ["loops"]),
  exercise("loops-in-text", ["loops", "text"]),
  exercise("lists-1", ["lists"], 3),
  exercise("moles-1", ["moles"], 1),
];
const now = 100 * dayMs;
const progress = (plans: Plan[], more = {}) =>
  progressOf({
    digests: history(...plans),
    concepts: small,
    exercises,
    open: new Set(),
    offerRecall: true,
    now,
    ...more,
  });
const steps = (...plans: Plan[]) =>
  progress(plans).recommendations.map(({ kind, exercise }) => `${kind} ${exercise.id}`);
const names = solved("names-easy", ["names"]);

describe("recommendations", () => {
  test("a new learner starts on the easiest exercise at the root, and nothing is claimed", () => {
    const { recommendations, concepts: map } = progress([]);
    expect(recommendations[0]).toMatchObject({
      kind: "next",
      exercise: { id: "names-easy" },
      evidence: [],
    });
    expect(recommendations[0]?.uncertainty).toContain("no evidence");
    expect(recommendations.map((it) => it.concept)).not.toContain("moles");
    expect(map.filter(({ estimate }) => estimate)).toEqual([]);
  });

  test("a contradiction leads, with their words and an exercise on that very belief", () => {
    const wrong = solved("text-1", ["text"], {
      findings: [contradicted("text", "explain", "changes-in-place")],
    });
    const [first, second] = progress([names, wrong, { obstacles: ["lists"] }]).recommendations;
    expect(first).toMatchObject({
      kind: "contradiction",
      exercise: { id: "text-trap" },
      beforeReview: true,
    });
    expect(first?.reason).toContain("puts that belief to the test");
    expect(first?.evidence[0]?.quote).toBe("my contradicted words");
    expect(first?.uncertainty).toMatch(/^With 2 pieces .* too early for a figure/);
    expect(first?.alternatives[0]).toMatchObject({
      id: "text-2",
      difference: "Easier, also on “text”.",
    });
    expect(second).toMatchObject({ kind: "prerequisite", concept: "loops" });
  });

  test("trouble is met at its deepest weak prerequisite", () => {
    expect(steps({ obstacles: ["lists", "loops", "names"] })[0]).toBe("prerequisite names-easy");
    expect(steps(solved("loops-1", ["loops"]), { obstacles: ["lists"] })[0]).toBe("shaky lists-1");
  });

  test("a transfer gap gets the same idea in another setting", () => {
    const gap = solved("loops-1", ["loops"], {
      findings: [shown("loops"), missing("loops", "transfer")],
    });
    expect(steps(names, solved("text-1", ["text"]), gap)[0]).toBe("transfer loops-in-text");
  });

  test("success further up spares them the basics", () => {
    expect(steps(solved("loops-1", ["loops"]), { obstacles: ["text"] })[0]).toMatch(/^shaky /);
  });

  test("following them does every exercise of the subject once, even when each is a struggle", () => {
    const plans: Plan[] = [];
    for (let next; plans.length < 20 && (next = progress(plans).recommendations[0]);) {
      plans.push(solved(next.exercise.id, [next.concept], { obstacles: [next.concept] }));
    }
    expect(plans.map(({ lesson }) => lesson!.id).toSorted()).toEqual(
      exercises
        .slice(0, -1)
        .map(({ id }) => id)
        .toSorted(),
    );
  });

  test("one exercise is related to another", () => {
    const graph = new ConceptGraph(small);
    const [a, b] = [
      exercise("a", ["loops", "lists"], 4, "trap"),
      exercise("b", ["loops"], 1, "trap"),
    ];
    expect(relate(a, b, graph)).toMatchObject({
      shared: ["loops"],
      nearness: 0.75,
      sameMisconception: true,
      difficultyStep: 3,
    });
    expect(relate(a, exercise("c", ["moles"]), graph)).toMatchObject({
      nearness: 0,
      transferValue: 0,
    });
  });
});

test("a course's own concepts are shown apart, whatever they are called", () => {
  const { concepts: map, recommendations } = progress([
    solved("x", ["__proto__"], { findings: [contradicted("pointers")] }),
  ]);
  expect(map.filter(({ subject }) => subject === undefined).map(({ title }) => title)).toEqual([
    "__proto__",
    "pointers",
  ]);
  expect(recommendations[0]?.exercise.id).toBe("names-easy");
});

describe("while a task is open", () => {
  const earlier = solved("loops-1", ["loops"], {
    findings: [shown("loops")],
    obstacles: ["loops"],
  });
  const current = { lesson: exercise("loops-1", ["loops"]), obstacles: ["lists"] };

  test("its obstacles, and words from an earlier go at it, are withheld", () => {
    expect(JSON.stringify(progress([earlier, current]))).toContain("my demonstrated words");
    const shownNow = progress([earlier, current], { open: new Set(["s2"]) });
    expect(JSON.stringify(shownNow)).not.toMatch(/my demonstrated words|"s2"|result = 0/);
    expect(shownNow.concepts.find(({ id }) => id === "lists")?.estimate).toBeUndefined();
  });
});

describe("recall", () => {
  const bugs = Array.from({ length: 8 }, (): Plan => ({ obstacles: ["loops"], basis: "verified" }));

  test("is offered once due, freshest bug first", () => {
    expect(progress(bugs).card?.session).toBe("s8");
    expect(progress(bugs, { offerRecall: false }).card).toBeUndefined();
    const early = progress(bugs.slice(0, 1), { now: 1.5 * dayMs });
    expect([early.card, early.nextCardAt! > 1.5 * dayMs]).toEqual([undefined, true]);
  });

  test("rests after five in a day", () => {
    const rated = (count: number) =>
      digest(
        Array.from({ length: count }, (_, at) => ({
          type: "recalled",
          time: now,
          session: `s${at + 1}`,
          obstacle: 1,
          answer: "x",
          rating: "good",
        })),
      );
    expect(progress([], { digests: [...history(...bugs), rated(4)] }).card).toBeDefined();
    expect(progress([], { digests: [...history(...bugs), rated(5)] })).toMatchObject({
      nextCardAt: now + dayMs,
    });
  });
});

test("the map has each concept once, below all that it builds on", () => {
  const tiers = tiersOf(concepts);
  const rowOf = (id: string) => tiers.findIndex((tier) => tier.some((it) => it.id === id));
  expect(tiers.flat()).toHaveLength(concepts.length);
  for (const { id, prerequisites } of concepts)
    for (const below of prerequisites) expect(rowOf(below)).toBeLessThan(rowOf(id));
});

test.each([
  [29, /^today at .*40/],
  [30, /^tomorrow at .*40/],
  [31, /^on .*31.* at .*40/],
])("a recall on the %ith, seen on the 29th, has its time", (date, words) => {
  const seen = new Date(2026, 11, 29, 9).getTime();
  expect(upcoming(new Date(2026, 11, date, 15, 40).getTime(), seen)).toMatch(words);
});

describe("what they did", () => {
  const fixedIn = (id: string, about: string) => solved(id, [about], { obstacles: [about, about] });

  test("five fixed bugs are listed with their code, and nothing stands below the start", () => {
    const { done, concepts: map } = progress(
      ["names", "text", "loops", "loops", "loops"].map((about, at) => fixedIn(`t${at}`, about)),
    );
    expect(done.finished).toBe(5);
    expect(done.tasks.map(({ title }) => title)).toEqual(["t4", "t3", "t2", "t1", "t0"]);
    expect(done.tasks[0]?.bugs).toMatchObject([
      { about: "loops", change: { before: buggyCode.trim(), after: fixedCode.trim() } },
    ]);
    expect(map.map(({ state, estimate }) => [state, estimate?.known])).toEqual([
      ["growing", undefined],
      ["growing", undefined],
      ["solid", 85],
      ["unseen", undefined],
      ["unseen", undefined],
    ]);
  });

  test("a concept that they only asked about is started, with no figure", () => {
    const loops = progress([{ obstacles: ["loops"] }]).concepts[2];
    expect([loops?.state, loops?.estimate]).toEqual(["started", undefined]);
    expect(loops?.uncertainty).not.toContain("%");
  });

  test("a belief that changed is shown once, in their words before and after", () => {
    const wrong = contradicted("loops");
    const { done } = progress([{ findings: [wrong, wrong] }, { findings: [shown("loops")] }]);
    expect(done.beliefs).toMatchObject([
      { about: "loops", before: "my contradicted words", after: "my demonstrated words" },
    ]);
  });

  test("a checkpoint that fell short offers another go until the idea is shown", () => {
    const short = digestThen(solved("loops-1", ["loops"], { findings: [missing("loops")] }), {
      type: "checkpoint-ended",
      result: "not-met",
    });
    const unsettled = (...later: Plan[]) =>
      progress([], { digests: [short, ...history(...later)] }).done.tasks[0]?.unsettled;
    expect([unsettled(), unsettled({ findings: [shown("loops")] })]).toEqual(["loops", undefined]);
  });
});
