import { readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { isMisnamed } from "../../classroom/course/fileNames";

/** The files in a folder that look meant as its course file, and are not read as one. */
export async function misnamedIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => !entry.isDirectory() && isMisnamed(entry.name))
    .map(({ name }) => join(folder, name));
}

/** The nearest such file, in a folder or above it. */
export async function findMisnamed(start: string): Promise<string | undefined> {
  const folder = resolve(start);
  const [path] = await misnamedIn(folder);
  return path ?? (dirname(folder) === folder ? undefined : findMisnamed(dirname(folder)));
}
