import { basename, dirname } from "node:path";
import { mistakeInWords } from "../../classroom/course/ruleSentences";
import type { Course } from "../../classroom/course/schema";
import { findCourse, type CourseFile } from "./courseFile";

/**
 * The teacher's course file: the one that they name, else the first found from `folders`. Throws
 * when it has a mistake, since that could change the marks.
 */
export async function courseForMarks(
  named: string | undefined,
  folders: string[],
): Promise<Course | undefined> {
  const places = named ? [/\.ya?ml$/i.test(named) ? dirname(named) : named] : folders;
  let file: CourseFile | undefined;
  for (const place of places) file ??= await findCourse(place);
  const isAnother =
    named && /\.ya?ml$/i.test(named) && basename(named) !== basename(file?.path ?? "");
  if (named && (!file || isAnother))
    throw new Error(`${named} is no socratic.course.yaml, and holds none. Check the path.`);
  const [mistake] = file?.mistakes ?? [];
  if (file && mistake)
    throw new Error(
      `${mistakeInWords(file.path, mistake)} Correct it, since it could change the marks.`,
    );
  return file?.course;
}
