import { isDeepStrictEqual } from "node:util";
import type { WalkOutcome } from "../../protocol/chat";
import type { Params } from "../../protocol/methods";
import { limits } from "../../tutor/limits";
import { nextStep } from "../../tutor/walk/nextStep";
import { ChosenModel } from "../chosenModel";
import { SessionCourse } from "../course/sessionCourse";
import type { SessionManager } from "../sessionManager";
import { whyOutsideHelpWaits } from "./outsideHelp";
import { DiskCodebase } from "./diskCodebase";

/** One step of a walk, if the tutoring session, the settings and the courses allow it. */
export async function takeStep(
  manager: SessionManager,
  { folders, walk, viewing, unsaved }: Params<"socratic/walk">,
  signal: AbortSignal,
): Promise<WalkOutcome> {
  const { settings } = manager;
  const busy = whyOutsideHelpWaits(manager, "A walk");
  if (busy) return { problem: busy.message };
  if (Math.max(walk.goal.length, walk.turns.at(-1)?.text.length ?? 0) > limits.reply)
    return { problem: `A message can have at most ${limits.reply} characters. Say it in fewer.` };

  const objection = (course: SessionCourse): string | undefined => {
    const standing = course.model.standing(settings.model);
    if (standing === "unanswered")
      return "A walk needs a model. Run “Choose model” to take your course's, or another.";
    if (standing === "refused")
      return "A walk needs a model, and your course does not allow the one that you chose. Run “Show my course's rules”.";
    return course.allows.otherFiles
      ? undefined
      : "Your course lets only a task's own file go to a model, so there can be no walk here.";
  };
  const courses = await Promise.all(
    folders.map(({ path }) => SessionCourse.load({ root: path, directory: path }, "")),
  );
  const course = courses.find((it) => !objection(it)) ?? courses[0];
  if (!course)
    return { problem: "A walk reads a project from disk. Open its folder, then ask again." };
  const forbidden = objection(course);
  if (forbidden) return { problem: forbidden };

  const choice = course.restrict(settings).model;
  // Another course's files must not go to this one's server.
  const isReadable = (other: SessionCourse): boolean =>
    !objection(other) && isDeepStrictEqual(other.restrict(settings).model, choice);
  const model = new ChosenModel(choice, manager.relay).current;
  if (!model)
    return {
      problem: "A walk needs a model, and the built-in tutor has none. Run “Choose model”.",
    };
  try {
    const failure = await model.prepare();
    if (failure) return { problem: failure.message };
    const outcome = await nextStep(walk, viewing, {
      model,
      codebase: new DiskCodebase(folders, unsaved, isReadable),
      preferences: settings.preferences,
      rules: course.rules,
      signal,
    });
    // A task may have begun while the model was reading.
    const begun = whyOutsideHelpWaits(manager, "A walk");
    return begun ? { problem: begun.message } : outcome;
  } finally {
    await model.dispose();
  }
}
