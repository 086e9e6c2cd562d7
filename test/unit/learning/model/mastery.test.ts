import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { traceKnowledge } from "../../../../src/learning/model/bkt";
import { percent } from "../../../../src/learning/model/evidenceSentences";
import { estimateMastery } from "../../../../src/learning/model/mastery";
import { contradicted, digestThen, history, missing, shown, solved, type Plan } from "./fixtures";

const loops = (...plans: Plan[]) => estimateMastery(history(...plans)).get("loops")!;
const reveal = { type: "revealed", reference: "[reference withheld]" };

// The literals come from summing over every path of the hidden state, in exact fractions, with a
// separate program. The first is easy by hand: .36 / (.36 + .12) = .75, and .75 + .25 × .15 = .7875.
describe("against values worked out independently", () => {
  test.each([
    ["1", 0.7875],
    ["0", 0.215385],
    ["11", 0.951913],
    ["10", 0.419095],
    ["01", 0.619737],
    ["0011", 0.877874],
    ["11010", 0.722706],
  ])("the answers %s give %f", (answers, known) => {
    const trials = [...answers].map((it) => ({
      correct: it === "1",
      guess: 0.2,
      slip: 0.1,
      learn: 0.15,
    }));
    expect(traceKnowledge(0.4, trials)).toBeCloseTo(known, 5);
  });

  const whole = {
    obstacles: ["loops"],
    findings: [shown("loops"), contradicted("loops", "transfer")],
  };
  test.each([
    ["a run", solved("a", ["loops"]), [0.239437, 0.571845, 0.865672]],
    [
      "a helped run",
      solved("a", ["loops"], { obstacles: ["syntax"] }),
      [0.19802, 0.452174, 0.766234],
    ],
    ["a fix", { obstacles: ["loops"], basis: "verified" }, [0.376238, 0.573913, 0.818182]],
    ["a whole session", solved("a", ["loops"], whole), [0.158166, 0.345522, 0.603488]],
  ])("%s gives its estimate and range", (_name, plan, values) => {
    const { low, known, high } = loops(plan);
    expect([low, known, high]).toEqual(values.map((value) => expect.closeTo(value, 5)));
  });
});

describe("no claim without evidence", () => {
  test.each(["judged", "self-declared", "generated-checks", "gave-up"] as const)(
    "a %s completion earns nothing",
    (basis) => {
      expect(estimateMastery(history(solved("a", ["loops"], { basis }))).size).toBe(0);
    },
  );

  test.each<[string, Plan]>([
    ["a self-check", { findings: [shown("loops")], judged: false }],
    ["a verdict without their words", { findings: [{ ...shown("loops"), quote: undefined }] }],
    ["an idea left out", { findings: [missing("loops")] }],
    ["passing checks with no lesson", { basis: "verified" }],
  ])("%s earns nothing", (_name, plan) => {
    expect(estimateMastery(history(plan)).size).toBe(0);
  });

  test("a recall earns nothing, however they rate it", () => {
    const recalled = { type: "recalled", session: "s0", obstacle: 1, answer: "x", rating: "easy" };
    const plan = solved("a", ["loops"], { obstacles: ["loops"] });
    expect(estimateMastery([digestThen(plan, recalled)])).toEqual(
      estimateMastery([digestThen(plan)]),
    );
  });

  test("a completion that was taken back earns nothing", () => {
    expect(estimateMastery([digestThen(solved("a", ["loops"]), { type: "reopened" })]).size).toBe(
      0,
    );
  });

  test("looking at the reference afterwards costs nothing, but passing after it earns nothing", () => {
    const pass = { type: "completed", basis: "verified" };
    const unfinished = solved("a", ["loops"], { basis: "judged" });
    expect(estimateMastery([digestThen(solved("a", ["loops"]), reveal)]).size).toBe(1);
    expect(estimateMastery([digestThen(unfinished, reveal, { type: "reopened" }, pass)]).size).toBe(
      0,
    );
    expect(
      estimateMastery([...history(solved("a", ["loops"])), digestThen(unfinished, reveal)]).size,
    ).toBe(0);
  });
});

test("a debrief spoils a later pass as the reference does, and words of care are no help", () => {
  const pass = { type: "completed", basis: "verified" };
  const open = solved("a", ["loops"], { basis: undefined });
  const care = {
    type: "said",
    id: 1,
    call: 0,
    author: "care",
    reply: "Take a break.",
    obstacle: 1,
  };
  expect(digestThen(open, pass, { type: "debriefed" }, { type: "reopened" }, pass).assisted).toBe(
    true,
  );
  expect(digestThen(open, care, pass).completion?.helped).toBe(false);
});

describe("repeats", () => {
  const once = solved("a", ["loops"], { findings: [shown("loops")] });

  test("one exercise earns credit once, while another earns more", () => {
    expect(loops(...Array(20).fill(once))).toMatchObject({
      known: loops(once).known,
      standing: "growing",
    });
    expect(loops(once, solved("b", ["loops"])).standing).toBe("solid");
  });

  test("passing alone what they first passed with help earns no more", () => {
    const helped = solved("a", ["loops"], { obstacles: ["syntax"] });
    expect(loops(helped, solved("a", ["loops"])).known).toBe(loops(helped).known);
  });

  test("going back and forth on one exercise gains nothing", () => {
    const wrong = solved("a", ["loops"], { findings: [contradicted("loops")] });
    expect(loops(once, wrong, once, wrong, once).known).toBeLessThan(loops(once).known);
  });

  test("several fixes on one concept in one task count once", () => {
    expect(loops({ obstacles: ["loops", "loops", "loops"], basis: "verified" }).known).toBe(
      loops({ obstacles: ["loops"], basis: "verified" }).known,
    );
  });

  test("holding to a belief on the second try counts once", () => {
    const wrong = contradicted("loops");
    expect(loops({ findings: [wrong, wrong] }).known).toBe(loops({ findings: [wrong] }).known);
  });
});

describe("contradictions and transfer", () => {
  test("a later contradiction stands, however long the run of success", () => {
    const run = Array.from({ length: 60 }, (_, index) => solved(`e${index}`, ["loops"]));
    const after = loops(...run, { findings: [contradicted("loops")] });
    expect(after.known).toBeLessThan(loops(...run).known);
    expect(after).toMatchObject({
      standing: "growing",
      contradiction: { quote: "my contradicted words" },
    });
  });

  test("only their own words answer it, at any later stage", () => {
    const wrong = contradicted("loops", "transfer");
    expect(loops({ findings: [wrong] }, solved("b", ["loops"])).contradiction).toBeDefined();
    expect(
      loops({ findings: [wrong, shown("loops", "closed-book")] }).contradiction,
    ).toBeUndefined();
    expect(loops({ findings: [wrong, shown("loops", "transfer")] }).contradiction).toBeUndefined();
    expect(
      loops({ findings: [wrong] }, { findings: [shown("loops")] }).contradiction,
    ).toBeUndefined();
  });

  test("a correction in the next stage is kept beside the contradiction, and ends above the start", () => {
    const wrong = contradicted("loops");
    const { known, observations } = loops({ findings: [wrong, wrong, shown("loops", "transfer")] });
    expect(known).toBeGreaterThan(0.4);
    expect(observations[0]?.correction?.quote).toBe("my demonstrated words");
  });

  test("a transfer gap lasts until another problem is solved alone", () => {
    const gap = solved("a", ["loops"], {
      findings: [shown("loops"), missing("loops", "transfer")],
    });
    expect(loops(gap, solved("a", ["loops"])).transferGap).toBeDefined();
    expect(loops(gap, solved("b", ["loops"])).transferGap).toBeUndefined();
  });
});

test("for any history the range holds the estimate, file order is nothing, and only a setback lowers it", () => {
  const stage = fc.constantFrom("explain", "transfer", "closed-book");
  const finding = fc
    .tuple(fc.constantFrom(shown, contradicted, missing), stage)
    .map(([make, at]) => make("loops", at));
  const plan = fc
    .tuple(
      fc.constantFrom("a", "b", "c"),
      fc.subarray(["loops", "lists"]),
      fc.array(finding, { maxLength: 3 }),
    )
    .map(([id, obstacles, findings]) => solved(id, ["loops"], { obstacles, findings }));
  fc.assert(
    fc.property(fc.array(plan, { minLength: 1, maxLength: 12 }), (plans) => {
      const { low, known, high } = loops(...plans);
      expect(low > 0 && low <= known && known <= high && high < 1).toBe(true);
      expect(estimateMastery(history(...plans).toReversed()).get("loops")?.known).toBe(known);
      expect(loops(...plans, { obstacles: ["loops"] }).known).toBe(known);
      expect(loops(...plans, { findings: [contradicted("loops")] }).known).toBeLessThan(known);
      // The figure and the mark beside it never disagree.
      const figure = percent(known);
      const mark = figure >= 85 ? "solid" : figure >= 40 ? "growing" : "shaky";
      expect(loops(...plans).standing).toBe(mark);
    }),
    { seed: 6 },
  );
});
