import { expect, test } from "vitest";
import { assignmentFor } from "../../../src/classroom/course/assignment";
import { ownConcepts } from "../../../src/classroom/course/ownConcepts";
import { parseCourse } from "../../../src/classroom/course/parseCourse";
import { conceptById, conceptsWith } from "../../../src/learning/concepts";
import { exerciseSchema, lessonOf } from "../../../src/learning/exercise";

const source = `version: 1
name: Mechanics
concepts:
  - id: Momentum
    title: Linear momentum
    misconceptions:
      - id: heavier-pushes-harder
        belief: The heavier car pushes harder.
        correction: The two forces are equal.
  - id: impulse
    prerequisites: [momentum, integrals]
  - id: loops
    misconceptions:
      - id: loops-run-together
        belief: All passes run at once.
        correction: One ends before the next begins.
tasks:
  - path: crash.md
    lesson:
      objective: Conserve momentum
      concepts: [momentum, derivatives]
      misconception: heavier-pushes-harder
`;
const { course, mistakes } = parseCourse(source);
const own = ownConcepts(course);

test("a lesson names the course's concept and misconception, and carries the concept along", () => {
  expect(mistakes).toEqual([]);
  expect(assignmentFor(course, "crash.md").lesson).toMatchObject({
    concepts: ["momentum", "derivatives"],
    ownConcepts: [{ id: "momentum", title: "Linear momentum", subject: "Mechanics" }],
    misconception: { id: "heavier-pushes-harder", belief: "The heavier car pushes harder." },
  });
});

test("a built-in id adds to that concept, which keeps its place", () => {
  const ids = conceptsWith(own).map(({ id }) => id);
  expect(ids).toEqual([...conceptsWith().map(({ id }) => id), "momentum", "impulse"]);
  const shipped = conceptById("loops")!;
  expect(conceptById("loops", own)).toEqual({
    ...shipped,
    misconceptions: [
      expect.objectContaining({ id: "loops-run-together" }),
      ...shipped.misconceptions,
    ],
  });
});

test("an exercise may name them in its course, and nowhere else", () => {
  const bars = { explain: "a", apply: "b", retain: "c" };
  const fields = { concepts: ["momentum"], misconception: "heavier-pushes-harder" };
  const metadata = { title: "Crash", difficulty: 1, transfer: "Why?", bars, ...fields };
  expect(exerciseSchema().safeParse(metadata).success).toBe(false);
  const lesson = lessonOf("crash", exerciseSchema(own).parse(metadata), own);
  expect(lesson.misconception?.belief).toBe("The heavier car pushes harder.");
});

test.each([
  ["[momentum, derivatives]", "[momentom]", 21, 'such as "momentum"'],
  ["[momentum, integrals]", "[impulse]", 11, "neither built in nor defined higher"],
  ["id: impulse", "id: momentum", 10, "a second time"],
  ["id: loops-run-together", "id: first-is-one", 14, "is taken"],
])("a mistake in place of %j is named", (right, wrong, line, message) => {
  expect(parseCourse(source.replace(right, wrong)).mistakes).toMatchObject([
    { line, message: expect.stringContaining(message) },
  ]);
});
