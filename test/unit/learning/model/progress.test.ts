import { describe, expect, test } from "vitest";
import { concepts } from "../../../../src/learning/concepts";
import { digest } from "../../../../src/learning/model/digest";
import { ConceptGraph } from "../../../../src/learning/model/graph";
import { relate } from "../../../../src/learning/model/matching";
import { progressOf } from "../../../../src/learning/model/progress";
import { layOut, nodeHeight } from "../../../../src/webview/progress/mapLayout";
import {
  contradicted,
  dayMs,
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
    expect(first?.uncertainty).toMatch(/About \d+% .* \d+% to \d+%, .* 2 pieces/);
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

test.each([150, 320, 900])(
  "at %i pixels the map fits, with no overlap and prerequisites above",
  (width) => {
    const { placed, nodeWidth, height } = layOut(concepts, width);
    expect(placed).toHaveLength(concepts.length);
    for (const { node, x, y } of placed) {
      expect(x >= 0 && x + nodeWidth <= width && y + nodeHeight <= height).toBe(true);
      expect(
        placed.filter((other) => other.y === y && Math.abs(other.x - x) < nodeWidth),
      ).toHaveLength(1);
      for (const id of node.prerequisites)
        expect(placed.find((it) => it.node.id === id)!.y).toBeLessThan(y);
    }
  },
);
