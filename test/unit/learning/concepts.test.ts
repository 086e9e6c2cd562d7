import { expect, test } from "vitest";
import { conceptById, concepts, conceptSchema } from "../../../src/learning/concepts";
import { programmingConcepts } from "../../../src/tutor/model/conceptIds";

test("the programming concepts are exactly those that an obstacle can be about", () => {
  const ids = concepts.filter(({ subject }) => subject === "programming").map(({ id }) => id);
  expect(ids.toSorted()).toEqual(programmingConcepts.toSorted());
});

test("every prerequisite comes earlier, in the same subject, so the graph has no cycle", () => {
  for (const [index, { id, subject, prerequisites }] of concepts.entries()) {
    const earlier = concepts.slice(0, index).filter((it) => it.subject === subject);
    expect(
      earlier.map((it) => it.id),
      id,
    ).toEqual(expect.arrayContaining([...prerequisites]));
  }
});

test("each subject has one place to start", () => {
  const roots = concepts.filter(({ prerequisites }) => prerequisites.length === 0);
  expect(roots.map(({ subject }) => subject)).toEqual(["programming", "calculus", "chemistry"]);
});

test("every concept has misconceptions, and no id is used twice", () => {
  expect(concepts.filter(({ misconceptions }) => misconceptions.length < 2)).toEqual([]);
  const ids = concepts.flatMap(({ id, misconceptions }) => [
    id,
    ...misconceptions.map((it) => it.id),
  ]);
  expect(new Set(ids).size).toBe(ids.length);
});

test("the data holds what a concept has, and nothing else", () => {
  expect(conceptSchema.array().parse(concepts)).toEqual(concepts);
});

test("a concept is found by its id, and by nothing else", () => {
  expect(conceptById("loop-bounds")?.prerequisites).toContain("loops");
  expect(conceptById("constructor")).toBeUndefined();
});
