import type { View } from "../protocol/methods";
import { taskTerms } from "../protocol/wording";
import type { TaskOffer } from "../tutor/task/foundTasks";
import { line, markdownLines, type Line } from "./blocks";

/** Asks what the task is, with whatever has been found or suggested. */
export function taskQuestion(view: View): Line[] {
  const problems = (view.taskProblems ?? []).map((problem) => line(problem, "warning"));
  return [...problems, ...question(view), line("/explore goes on without one.", "muted")];
}

export function offerLines({ text, origin }: TaskOffer, view: View): Line[] {
  return [
    line(`Is this your task? It is from ${origin}.`, "strong"),
    ...markdownLines(text, "question"),
    line(taskTerms(view), "muted"),
  ];
}

function question(view: View): Line[] {
  const { proposal, taskOffers: [first, ...others] = [] } = view;
  const howToAnswer = line("Type yes, or type the task in your own words.");
  if (first) {
    const numbered = others.map(({ origin }, index) => `Type ${index + 2} to see ${origin}.`);
    return [...offerLines(first, view), howToAnswer, ...numbered.map((text) => line(text))];
  }
  if (proposal)
    return [line("Is this your task?", "strong"), line(proposal, "question"), howToAnswer];
  return [
    line("What should your code do?", "question"),
    line("Type the task here, or save it in a comment that starts with @socratic-task."),
  ];
}
