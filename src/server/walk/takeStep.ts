import type { WalkOutcome } from "../../protocol/companion";
import type { Params } from "../../protocol/methods";
import { limits } from "../../tutor/limits";
import { nextStep } from "../../tutor/walk/nextStep";
import { ChosenModel } from "../chosenModel";
import { SessionCourse } from "../sessionCourse";
import type { TutorHost } from "../tutorHost";
import { whyNotNow } from "../whyNotNow";
import { DiskCodebase } from "./diskCodebase";

/** One step of a walk, if the tutoring session, the settings and the courses allow it. */
export async function takeStep(
  host: TutorHost,
  { folders, walk, viewing, unsaved }: Params<"socratic/walk">,
  signal: AbortSignal,
): Promise<WalkOutcome> {
  const { settings } = host;
  const busy = whyNotNow(host, "A walk");
  if (busy) return { problem: busy };
  if (Math.max(walk.goal.length, walk.turns.at(-1)?.text.length ?? 0) > limits.reply)
    return { problem: `A message can have at most ${limits.reply} characters. Say it in fewer.` };

  const objection = (course: SessionCourse): string | undefined => {
    if (course.restrict(settings).model.provider !== settings.model.provider)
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

  const model = new ChosenModel(course.restrict(settings).model, host.relay).current;
  if (!model)
    return {
      problem: "A walk needs a model, and the built-in tutor has none. Run “Choose model”.",
    };
  try {
    const failure = await model.prepare();
    if (failure) return { problem: failure.message };
    const outcome = await nextStep(walk, viewing, {
      model,
      codebase: new DiskCodebase(folders, unsaved, (it) => !objection(it)),
      preferences: settings.preferences,
      rules: course.rules,
      signal,
    });
    // A task may have begun while the model was reading.
    const begun = whyNotNow(host, "A walk");
    return begun ? { problem: begun } : outcome;
  } finally {
    await model.dispose();
  }
}
