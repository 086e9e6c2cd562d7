import { matches, type Assignment } from "./assignment";
import { ownConcepts } from "./ownConcepts";
import { suggestedModel } from "./providers";
import { rulesInWords } from "./ruleSentences";
import type { Course, PointsRule } from "./schema";

// A course as its teacher wants to check it, a line for each thing that it sets.

export function courseInWords(course: Course): string[] {
  const { points, webhook, exercises, handbook, tasks = [] } = course;
  const model = suggestedModel(course);
  const concepts = ownConcepts(course).map(({ id }) => id);
  return [
    model
      ? `Suggested model: ${model.name ?? "the only one"} at ${model.server}`
      : course.providers?.length !== 0 && "Suggested model: none, so each learner chooses.",
    ...rulesInWords(course, { notYetTaught: course.help?.notYetTaught ?? [] }),
    points && `Points: ${pointsInWords(points)}`,
    concepts.length > 0 && `Own concepts: ${concepts.join(", ")}`,
    exercises && `Own exercises: in ${exercises}`,
    handbook && `Own handbook pages: in ${handbook}`,
    webhook && `Safety alerts go to ${new URL(webhook).host}, for learners who accept that.`,
    tasks.length === 0 && "Tasks: none are listed.",
  ].filter((line) => typeof line === "string");
}

export function taskInWords(course: Course, assignment: Assignment, path: string): string[] {
  const { lesson, notYetTaught } = assignment;
  const points = course.tasks?.find((it) => it.points && matches(it.path, path))?.points;
  return [
    lesson && `Lesson: ${lesson.title} (${lesson.concepts.join(", ")})`,
    notYetTaught.length > 0 && `Not taught yet: ${notYetTaught.join(", ")}`,
    points && `Points: ${pointsInWords(points)}`,
  ].filter((line) => typeof line === "string");
}

function pointsInWords(rule: PointsRule): string {
  const parts = Object.entries(rule).map(([name, value]) => `${name} ${value}`);
  return parts.join(", ") || "none";
}
