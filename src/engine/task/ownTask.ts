import { dirname, join } from "node:path";
import type { SessionOutline } from "../../journal/outline";
import { findExercise, type FoundExercise } from "../../library/exercises/findExercise";
import { diskPathOf } from "../../system/diskPath";
import { findTaskComments } from "../../tutor/source/taskComment";
import { SessionCourse } from "../course/sessionCourse";
import { plainWording } from "../earlierWork";
import { baseOf, type Project } from "../project";

/** The session that a file might join. */
export interface Host {
  project: Project;
  course: SessionCourse;
  exercise?: FoundExercise;
  /** The task, and any other that a comment in the task's file states. */
  wordings: string[];
  earlierSessions(): Promise<SessionOutline[]>;
}

/** A comment that only repeats the session's task, as at the top of each of its files, is none. */
export function hasOwnComment(text: string, { wordings }: Pick<Host, "wordings">): boolean {
  return findTaskComments(text).some((comment) => isOther(comment.text, wordings));
}

/** Whether a comment, the course, an exercise or an earlier session gives the file another task. */
export async function hasOwnTask(path: string, text: string, host: Host): Promise<boolean> {
  if (hasOwnComment(text, host)) return true;
  const onDisk = join(baseOf(host.project) ?? "", path);
  const course = await SessionCourse.load({ ...host.project, directory: dirname(onDisk) }, path);
  const { task } = course.assignment;
  if (task !== undefined) return task !== host.course.assignment.task;
  const exercise = await findExercise(onDisk, course.exercises);
  if (exercise) return exercise.lesson.id !== host.exercise?.lesson.id;
  const last = (await host.earlierSessions()).findLast(({ uri }) => diskPathOf(uri) === onDisk);
  // Had its task come from a comment, that comment is gone now.
  const earlier = last?.tasks.at(-1);
  return (
    earlier !== undefined && earlier.source !== "comment" && isOther(earlier.text, host.wordings)
  );
}

function isOther(task: string, wordings: string[]): boolean {
  return !wordings.map(plainWording).includes(plainWording(task));
}
