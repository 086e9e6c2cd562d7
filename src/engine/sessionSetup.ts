import { findExercise } from "../library/exercises/findExercise";
import { loadHandbook } from "../library/handbook/loadHandbook";
import type { Place } from "../protocol/messages";
import { diskPathOf } from "../system/diskPath";
import type { FileIdentity } from "../tutor/state/events";
import type { WorkFile } from "../tutor/task/relevantPart";
import { SessionCourse } from "./course/sessionCourse";
import { locate } from "./project";
import type { SessionSetup } from "./sessionController";

export async function findSetup(
  place: Place,
): Promise<Omit<SessionSetup, "journal"> & { file: FileIdentity }> {
  const { project, file } = locate(place);
  const course = await (await SessionCourse.load(project, file.path)).lookForMisnamed();
  const onDisk = diskPathOf(place.uri);
  const own =
    onDisk && course.exercises
      ? await findExercise(onDisk, course.exercises, course.concepts)
      : undefined;
  return {
    project,
    file,
    course,
    pages: await loadHandbook(file.language, course.handbook),
    exercise: own ?? (onDisk ? await findExercise(onDisk) : undefined),
  };
}

/** The task that the course or the exercise sets for the file. */
export async function presetTask(
  { course, exercise }: Pick<SessionSetup, "course" | "exercise">,
  file: WorkFile,
): Promise<string | undefined> {
  return (await course.readTask(file)) ?? exercise?.task;
}
