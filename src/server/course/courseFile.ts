import { lstat, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import {
  MAX_COURSE_BYTES,
  parseCourse,
  strictestReading,
  type Reading,
} from "../../classroom/course/parseCourse";
import { COURSE_FILE } from "../../classroom/course/schema";
import { readTextFile } from "../../system/textFile";

export interface CourseFile extends Reading {
  path: string;
}

/** Overlooking the other usual ending would lift every rule. */
const names = [COURSE_FILE, COURSE_FILE.replace(/yaml$/, "yml")];

/** The course file in a folder itself, even one that cannot be read. */
export async function courseFileIn(folder: string): Promise<string | undefined> {
  for (const path of names.map((name) => join(folder, name))) {
    const absent = await lstat(path).then(
      () => false,
      ({ code }: NodeJS.ErrnoException) => code === "ENOENT" || code === "ENOTDIR",
    );
    if (!absent) return path;
  }
  return undefined;
}

/** The nearest course file in a folder or above it. Never rejects. */
export async function findCourse(start: string): Promise<CourseFile | undefined> {
  const folder = resolve(start);
  const path = await courseFileIn(folder);
  if (path) return { path, ...(await readCourse(path)) };
  return dirname(folder) === folder ? undefined : findCourse(dirname(folder));
}

async function readCourse(path: string): Promise<Reading> {
  try {
    // Opening a pipe would wait for ever.
    const info = await stat(path).catch(() => undefined);
    if (info && !info.isFile()) throw new Error(`${path} is not a file. Replace it with one.`);
    return parseCourse(await readTextFile(path, MAX_COURSE_BYTES));
  } catch (error) {
    return strictestReading([{ message: (error as Error).message }]);
  }
}

/** Where the course says that its exercises are. The folder may not exist yet. */
export function exercisesFolderOf({ path, course }: CourseFile): string | undefined {
  return course.exercises && join(dirname(path), ...course.exercises.split(/[\\/]/));
}

/** The folder of exercises of the course that a workspace folder belongs to, if there is one. */
export async function findCourseExercises(workspaceFolder: string): Promise<string | undefined> {
  const file = await findCourse(workspaceFolder);
  const folder = file && exercisesFolderOf(file);
  const info = folder ? await stat(folder).catch(() => undefined) : undefined;
  return info?.isDirectory() ? folder : undefined;
}
