import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { matcherFor } from "../../classroom/course/assignment";
import { courseFileNames, isMisnamed } from "../../classroom/course/fileNames";
import type { Mistake } from "../../classroom/course/parseCourse";
import type { Course, CourseTask } from "../../classroom/course/schema";
import { closestName } from "../../classroom/yaml/shape";
import { taskFilesOf } from "./taskFiles";

export const mostCourseFiles = 20_000;
const notCourseWork = /^(?:\..*|node_modules|venv|__pycache__|site-packages)$/;

export interface CourseOnDisk {
  /** The files that each entry of `tasks` matches, from the course file's folder. */
  matched: Map<CourseTask, string[]>;
  isWhole: boolean;
  /** Files in its subfolders that look meant as their course file. */
  misnamed: string[];
  /** They hide no rule, and so tighten none. */
  mistakes: Mistake[];
}

/** Holds a course file against its folder. `source` is its text, for line numbers. */
export async function courseOnDisk(
  course: Course,
  folder: string,
  source: string,
): Promise<CourseOnDisk> {
  const { tasks = [], handbook } = course;
  const paths = tasks.length > 0 ? await filesUnder(folder) : [];
  const isWhole = paths.length < mostCourseFiles;
  const matched = new Map(tasks.map((entry) => [entry, paths.filter(matcherFor(entry.path))]));
  const lines = source.split("\n");
  const lineOf = (key: string, value: string): number | undefined => {
    const endsWithValue = (line: string): boolean =>
      line.toLowerCase().includes(key) &&
      line
        .split(value)
        .slice(1)
        .some((after) => /^(?:["',}\s]|$)/.test(after));
    return lines.findLastIndex(endsWithValue) + 1 || undefined;
  };

  const mistakes = (await taskFilesOf(course, folder, source)).flatMap((it) => it.mistake ?? []);
  for (const [index, entry] of tasks.entries()) {
    const files = matched.get(entry) ?? [];
    const line = lineOf("path", entry.path);
    if (files.length === 0 && isWhole) mistakes.push({ line, message: noMatch(entry.path, paths) });
    for (const key of ["task", "checks", "lesson", "points"] as const) {
      if (!entry[key] || files.length === 0) continue;
      const earlier = tasks.slice(0, index).filter((it) => it[key]);
      const taken = new Set(earlier.flatMap((it) => matched.get(it) ?? []));
      const message = `The "${key}" for ${entry.path} is never used, since an earlier entry gives one for the same files. Move this entry above it.`;
      if (files.every((file) => taken.has(file))) mistakes.push({ line, message });
    }
  }
  if (handbook && !existsSync(join(folder, ...handbook.split(/[\\/]/)))) {
    const message = `"handbook" names ${handbook}, which does not exist. Correct it, or add the folder.`;
    mistakes.push({ line: lineOf("handbook", handbook), message });
  }
  const misnamed = paths.filter((it) => it.includes("/") && isMisnamed(posix.basename(it)));
  return { matched, isWhole, misnamed, mistakes };
}

function noMatch(pattern: string, paths: string[]): string {
  const close = closestName(
    [...new Set([...paths, ...paths.map((it) => posix.dirname(it))])],
    pattern,
  );
  const advice = close ? `Did you mean ${close}?` : "Correct it, or add the starter file.";
  return `"path" is ${pattern}, which matches no file. ${advice}`;
}

/** Nearest first. A folder with a course file of its own belongs to that course. */
async function filesUnder(top: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length >= mostCourseFiles) break;
    const entries = await readdir(join(top, folder), { withFileTypes: true }).catch(() => []);
    if (folder !== "" && entries.some(({ name }) => courseFileNames.includes(name))) continue;
    for (const entry of entries.filter(({ name }) => !notCourseWork.test(name)))
      (entry.isDirectory() ? folders : files).push(posix.join(folder, entry.name));
  }
  return files.toSorted();
}
