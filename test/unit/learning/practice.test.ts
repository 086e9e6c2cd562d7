import { describe, expect, test } from "vitest";
import { concepts } from "../../../src/learning/concepts";
import { digest } from "../../../src/learning/model/digest";
import { ConceptGraph } from "../../../src/learning/model/graph";
import { Learner } from "../../../src/learning/model/learner";
import { prior } from "../../../src/learning/model/mastery";
import { missedAndDue } from "../../../src/learning/model/recall";
import { recommend } from "../../../src/learning/model/recommend";
import { Dice } from "../../../src/learning/practice/holes";
import { nextTemplate } from "../../../src/learning/practice/nextTemplate";
import { partsOf } from "../../../src/learning/practice/template";
import { ordersOf } from "../../../src/learning/practice/variant";
import { listExercises } from "../../../src/library/exercises/loadExercises";
import { programmingConcepts } from "../../../src/tutor/model/conceptIds";
import { storedItems } from "../../support/practice";

const items = await storedItems();
const templates = [...new Set(items.map(({ template }) => template))];
const python = templates.filter(({ language }) => language === "python");
const first = (id: string) => items.find(({ template }) => template.id === id)!;
const hour = 3_600_000;
const day = 24 * hour;

describe("the shipped templates", () => {
  test("number 250 on 90 topics, even with those alike in several languages counted once", () => {
    const likeness = (it) =>
      [
        it.kind,
        it.concept,
        it.misconception?.id,
        it.wrong?.map((one) => one.misconception.id).toSorted(),
      ].join();
    expect(new Set(templates.map(likeness)).size).toBeGreaterThanOrEqual(250);
    expect(new Set(python.map(({ topic }) => topic)).size).toBeGreaterThanOrEqual(90);
    expect(new Set(templates.map(({ concept }) => concept))).toEqual(new Set(programmingConcepts));
    expect(templates.filter(({ page }) => !page)).toEqual([]);
  });

  test("no hole is left in a question, and a choice has exactly one right option", () => {
    for (const { template, item } of items) {
      const { form } = item.question;
      expect(JSON.stringify(item.question), template.id).not.toMatch(/\$[a-z]/);
      if (form.kind !== "choose") continue;
      const markings = form.options.map((_, option) => item.mark({ kind: "choose", option })!);
      expect(
        markings.filter(({ right }) => right),
        template.id,
      ).toHaveLength(1);
      expect(
        markings.filter((it) => !it.right && !(template.kind === "bug" ? it.trap : it.held)),
        template.id,
      ).toEqual([]);
    }
  });

  test("the right option is about as often first as anywhere else", () => {
    const places = items
      .filter(({ item }) => (item.question.form as any).options?.length === 3)
      .map(({ item }) => [0, 1, 2].find((option) => item.mark({ kind: "choose", option })!.right));
    for (const place of [0, 1, 2])
      expect(places.filter((it) => it === place).length / places.length).toBeCloseTo(1 / 3, 1);
  });

  test("typed on one line, the real outcome is right, and each believed one names its belief", () => {
    const replyFor = (outcome: string): any =>
      partsOf(outcome).error === undefined
        ? { kind: "type", text: outcome.replaceAll("\n", " ") }
        : { kind: "error" };
    for (const { template, item, key } of items) {
      if (item.question.form.kind !== "type") continue;
      const [real, ...believed] = key;
      expect(item.mark(replyFor(real))!.right, template.id).toBe(true);
      for (const wrong of believed.filter((it) => it !== real))
        expect(item.mark(replyFor(wrong)), template.id).toMatchObject({
          right: false,
          held: { id: expect.any(String) },
        });
    }
  });
});

test.each([
  [
    "javascript/exercise/carousel.predict",
    (real) => real.replaceAll("'", '"').replaceAll(" ", ""),
    true,
  ],
  ["python/exercise/name-badge.predict", (real) => real.replaceAll("'", ""), true],
  ["python/files.lines", () => " false ", true],
  ["python/indentation", (real) => real.replaceAll("\n", ", "), true],
  ["python/index-error", () => "IndexError", true],
  ["python/string-methods", (real) => real.toUpperCase(), false],
  ["python/division.slash", (real) => real.replace(".0", ""), false],
  ["python/variables", () => "error", false],
])("a typed answer to %s is forgiven its form, and not its meaning", (id, typing, right) => {
  const { item, key } = first(id);
  expect(item.mark({ kind: "type", text: typing(key[0]) })!.right).toBe(right);
});

test("every order that prints the output is right, and the lines start in none of them", () => {
  const { item } = first("python/list-add-remove.order");
  const right = ordersOf(5).filter((lines) => item.mark({ kind: "order", lines })!.right);
  expect(right).toHaveLength(3);
  expect(right).not.toContainEqual([0, 1, 2, 3, 4]);
  expect(item.mark({ kind: "order", lines: [0, 0, 1, 2, 3] })).toBeUndefined();
  expect(item.mark({ kind: "choose", option: 0 })).toBeUndefined();
});

describe("answers", () => {
  const answer = (id: string, time: number, result = "right", misconception?): any => {
    const { template, item } = first(id);
    const { language, concept } = template;
    return {
      type: "practised",
      template: id,
      language,
      concept,
      time,
      result,
      guess: item.guess,
      misconception,
    };
  };
  const learnerOf = (answers) => new Learner([digest(answers)], new ConceptGraph(concepts));
  const next = (answers, now, offered = python) =>
    nextTemplate(offered, { learner: learnerOf(answers), answers, now })!;

  function practise(count: number, isRight: (guess: number) => boolean) {
    const answers: any[] = [];
    for (let time = day; answers.length < count; time += hour) {
      const { id } = next(answers, time).template;
      answers.push(answer(id, time, isRight(first(id).item.guess) ? "right" : "wrong"));
    }
    return { answers, estimates: [...learnerOf(answers).estimates.values()] };
  }
  const mean = (estimates) =>
    estimates.reduce((sum, { known }) => sum + known, 0) / estimates.length;

  test("someone who knows moves up and across the map, but not to solid on these alone", () => {
    const { answers, estimates } = practise(80, () => true);
    expect(answers[0].concept).toBe("syntax");
    expect(new Set(answers.map(({ template }) => template)).size).toBe(80);
    expect(estimates.length).toBeGreaterThan(20);
    expect(new Set(estimates.map(({ standing }) => standing))).toEqual(new Set(["growing"]));
  });

  test("a concept opens on a main idea, and the next question is of another kind", () => {
    const offered = python.filter(({ concept }) => concept === "loops");
    const opening: any = next([], day, offered).template;
    expect(opening.wrong[0].misconception.id).toBe("while-always-watches");
    expect(next([answer(opening.id, day)], day, offered).template.kind).not.toBe("predict");
  });

  test("those who guess end no higher than they began", () => {
    const hundred = Array.from({ length: 100 }, (_, index) => index / 100);
    const ends = ["a", "b", "c", "d", "e"].map((seed) => {
      const dice = new Dice(seed);
      return mean(practise(60, (guess) => dice.pick(hundred)! < guess).estimates);
    });
    expect(ends.reduce((sum, end) => sum + end) / ends.length).toBeLessThan(prior);
  });

  test("a belief that shows is followed up, by a question and by an exercise", async () => {
    const belief = { id: "assignment-copies", belief: "It is a copy." };
    const answers = [answer("python/aliasing", day, "wrong", belief)];
    const [step] = recommend(learnerOf(answers), await listExercises()).filter(
      ({ concept }) => concept === "mutation",
    );
    expect(step).toMatchObject({
      exercise: { id: "recipe-remix" },
      reason: expect.stringContaining("It is a copy."),
    });
    const offered = templates.filter(
      ({ concept, language }) => concept === "mutation" && language === "javascript",
    );
    expect(next(answers, day, offered).template.id).toBe("javascript/aliasing");
  });

  test("a missed one comes back the next day, then at longer and longer gaps", () => {
    const id = "python/slicing";
    const answers = [answer("python/range", day), answer(id, day, "unsure")];
    expect(next(answers, day + hour).again).toBe(false);
    const days: number[] = [];
    for (let now = 2 * day; days.length < 4; now += day) {
      if (missedAndDue(answers, now).length === 0) continue;
      expect(next(answers, now)).toMatchObject({ template: { id }, again: true });
      answers.push(answer(id, now));
      days.push(now / day);
    }
    const gaps = days.map((it, index) => it - (days[index - 1] ?? 1));
    expect(gaps[0]).toBe(1);
    expect(gaps).toEqual([...new Set(gaps)].toSorted((a, b) => a - b));
  });

  test("what was just shown earns nothing until the next day", () => {
    const tries = (later: number) => [
      answer("python/range", day, "wrong"),
      answer("python/range", day + later),
    ];
    const last = (later: number) =>
      learnerOf(tries(later)).estimates.get("loop-bounds")!.observations.at(-1);
    expect(last(hour)).toMatchObject({ counted: false, whyNotCounted: "just-explained" });
    expect(last(day)).toMatchObject({ counted: true, kind: "practised" });
  });

  test("a question that shows most of a solution waits until that exercise is done", () => {
    const offered = [first("python/exercise/river-ferry.bug").template];
    const learner = learnerOf([]);
    expect(nextTemplate(offered, { learner, answers: [], now: day })).toBeUndefined();
    learner.spent.add("river-ferry");
    expect(nextTemplate(offered, { learner, answers: [], now: day })).toBeDefined();
  });
});
