import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Mistake } from "../../classroom/course/parseCourse";
import type { Course } from "../../classroom/course/schema";
import { pathWithin } from "../../system/paths";
import { documentEnding } from "../../system/readDocument";
import { isSecretPath } from "../../tutor/source/secrets";

/** A `task` that names a file. It has a path, or a mistake that hides no rule and so tightens none. */
export interface TaskFile {
  name: string;
  path?: string;
  mistake?: Mistake;
}

/** "Lab 2.pdf" is a name even when it is missing. "Count the words in poem.txt" is a task. */
const plainlyAName = /^\S+(?: \d\S*)?$/;

/** The files that a course's tasks name. `source` is the course file's text, for line numbers. */
export async function taskFilesOf(
  course: Course,
  folder: string,
  source: string,
): Promise<TaskFile[]> {
  const names = (course.tasks ?? [])
    .map(({ task = "" }) => task)
    .filter((task) => documentEnding.test(task) && !/\n|:\/\//.test(task));
  const lines = source.split("\n");
  const files = [...new Set(names)].map(async (name): Promise<TaskFile[]> => {
    const path = await realpath(join(folder, ...name.split(/[\\/]/))).catch(() => undefined);
    if (!path && !plainlyAName.test(name)) return [];
    const fault = await faultOf(path, folder);
    if (!fault) return [{ name, path }];
    const line = lines.findIndex((it) => /\btask\b/.test(it) && it.includes(name)) + 1;
    const message = `"task" names ${name}, which ${fault}. Give the path of a file inside the course file's folder.`;
    return [{ name, mistake: { line: line || undefined, message } }];
  });
  return (await Promise.all(files)).flat();
}

async function faultOf(path: string | undefined, folder: string): Promise<string | undefined> {
  if (!path) return "does not exist";
  const inside = pathWithin(await realpath(folder), path);
  if (inside === undefined) return "is outside the course";
  if (isSecretPath(inside)) return "looks like it holds secrets";
  return (await stat(path)).isFile() ? undefined : "is not a file";
}
