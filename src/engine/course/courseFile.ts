import { lstat, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { ownConcepts } from "../../classroom/course/ownConcepts";
import {
  maxCourseBytes,
  parseCourse,
  strictestReading,
  type Reading,
} from "../../classroom/course/parseCourse";
import { courseFileNames } from "../../classroom/course/fileNames";
import type { Concept } from "../../learning/concepts";
import { readTextFile } from "../../system/textFile";
import { taskFilesOf, type TaskFile } from "./taskFiles";

export interface CourseFile extends Reading {
  path: string;
  taskFiles?: TaskFile[];
}

/** The course file in a folder itself, even one that cannot be read. */
export async function courseFileIn(folder: string): Promise<string | undefined> {
  for (const path of courseFileNames.map((name) => join(folder, name))) {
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

async function readCourse(path: string): Promise<Omit<CourseFile, "path">> {
  try {
    // Opening a pipe would wait for ever.
    const info = await stat(path).catch(() => undefined);
    if (info && !info.isFile()) throw new Error(`${path} is not a file. Replace it with one.`);
    const source = await readTextFile(path, maxCourseBytes);
    const reading = parseCourse(source);
    return { ...reading, taskFiles: await taskFilesOf(reading.course, dirname(path), source) };
  } catch (error) {
    return strictestReading([{ message: (error as Error).message }]);
  }
}

/** Where the course says that its exercises or pages are. The folder may not exist yet. */
export function folderOf(
  { path, course }: CourseFile,
  key: "exercises" | "handbook",
): string | undefined {
  const folder = course[key];
  return folder && join(dirname(path), ...folder.split(/[\\/]/));
}

/** The own concepts of the course that a folder belongs to, if there is one. */
export async function findCourseConcepts(folder: string | undefined): Promise<Concept[]> {
  const file = folder === undefined ? undefined : await findCourse(folder);
  return file ? ownConcepts(file.course) : [];
}

/** The folder of exercises of the course that a workspace folder belongs to, if there is one. */
export async function findCourseExercises(workspaceFolder: string): Promise<string | undefined> {
  const file = await findCourse(workspaceFolder);
  const folder = file && folderOf(file, "exercises");
  const info = folder ? await stat(folder).catch(() => undefined) : undefined;
  return info?.isDirectory() ? folder : undefined;
}
