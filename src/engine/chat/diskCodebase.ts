import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { URI } from "vscode-uri";
import { expectedOutputFile } from "../../checks/casePairs";
import { casesFile } from "../../checks/casesFile";
import { referenceFolder } from "../../library/exercises/loadExercises";
import { isIgnoredFile } from "../../system/ignoreRules";
import { readTextFile } from "../../system/textFile";
import { labelOf, resolveWorkspacePath, type Folder } from "../../system/workspacePath";
import { limits } from "../../tutor/limits";
import { isSecretPath } from "../../tutor/source/secrets";
import type { Codebase, SourceFile } from "../../tutor/walk/walk";
import { SessionCourse } from "../course/sessionCourse";

const mostPaths = 200;
const mostPerFolder = 80;
const mostFolders = 100;
const mostEntriesPerFolder = 1_000;
const teachingFile = /(?:^|\/)(?:socratic\.course\.\w+|exercise\.yaml)$/i;
const notSource =
  /\.(?:png|jpe?g|gif|webp|ico|svg|pdf|zip|gz|jar|class|pyc|o|so|dll|exe|wasm|woff2?|ttf|mp[34]|wav|lock|map|ipynb)$|-lock\.(?:json|yaml)$/i;

/** The workspace's files, less those that must not be sent. Listing follows no links. */
export class DiskCodebase implements Codebase {
  constructor(
    private readonly folders: Folder[],
    private readonly unsaved: Record<string, string>,
    private readonly allows: (course: SessionCourse) => boolean,
  ) {}

  async list(under?: string): Promise<string[]> {
    const queue = await this.startingPoints(under);
    const paths: string[] = [];
    for (let seen = 0; seen < mostFolders && paths.length < mostPaths; seen++) {
      const next = queue.shift();
      if (!next) break;
      const { folder, inside } = next;
      const directory = join(folder.path, inside);
      if (!this.allows(await SessionCourse.load({ root: folder.path, directory }, ""))) continue;
      const entries = await readdir(directory, { withFileTypes: true }).catch(() => []);
      // One crowded folder must not push out the rest, unless it is the one that was asked for.
      const room = paths.length + (under !== undefined && seen === 0 ? mostPaths : mostPerFolder);
      const sorted = entries.toSorted((one, other) => one.name.localeCompare(other.name, "en"));
      for (const entry of sorted.slice(0, mostEntriesPerFolder)) {
        const path = posix.join(inside, entry.name);
        if (entry.isDirectory() && !(await isWithheldFolder(folder, path)))
          queue.push({ folder, inside: path });
        else if (entry.isFile() && paths.length < room && !(await isWithheld(folder, path)))
          paths.push(labelOf(this.folders, folder, path));
      }
    }
    const unlisted = queue.slice(0, mostFolders).map(({ folder, inside }) => {
      return labelOf(this.folders, folder, inside).replace(/\/?$/, "/");
    });
    return [...unlisted, ...paths];
  }

  async read(path: string): Promise<SourceFile | undefined> {
    const place = await resolveWorkspacePath(this.folders, path);
    if (typeof place === "string" || !place.exists) return undefined;
    const { folder, absolute } = place;
    const courses: SessionCourse[] = [];
    // A link is judged by its name and by what it leads to.
    for (const name of new Set([place.inside, place.target])) {
      if (await isWithheld(folder, name)) return undefined;
      const directory = dirname(join(folder.path, name));
      courses.push(await SessionCourse.load({ root: folder.path, directory }, ""));
    }
    const [course] = courses;
    // A named pipe would never finish being read.
    const isFile = (await stat(absolute).catch(() => undefined))?.isFile();
    if (!course || !isFile || !courses.every(this.allows)) return undefined;
    const text =
      this.unsaved[absolute] ?? (await readTextFile(absolute, limits.file).catch(() => undefined));
    if (text === undefined || text.length > limits.file) return undefined;
    return { path: place.label, uri: URI.file(absolute).toString(), text, rules: course.rules };
  }

  private async startingPoints(under?: string): Promise<{ folder: Folder; inside: string }[]> {
    const whole = this.folders.filter(({ name }) => under === undefined || under === `${name}/`);
    if (under === undefined || (whole.length > 0 && this.folders.length > 1))
      return whole.map((folder) => ({ folder, inside: "" }));
    const place = await resolveWorkspacePath(this.folders, under);
    if (typeof place === "string" || place.inside !== place.target) return [];
    return (await isWithheldFolder(place.folder, place.inside)) ? [] : [place];
  }
}

function isWithheldFolder(folder: Folder, path: string): Promise<boolean> {
  return isWithheld(folder, `${path}/file`);
}

/** Hidden folders hold tools' state and, in Exercism's layout, solutions. */
async function isWithheld(folder: Folder, path: string): Promise<boolean> {
  const parts = path.split("/");
  const isReference = parts.some(
    (part, index) =>
      part.toLowerCase() === referenceFolder &&
      existsSync(join(folder.path, ...parts.slice(0, index), "..", "exercise.yaml")),
  );
  if (isReference || parts.some((part) => part.startsWith(".")) || isSecretPath(path)) return true;
  const kinds = [casesFile, expectedOutputFile, teachingFile, notSource];
  if (kinds.some((kind) => kind.test(path))) return true;
  return isIgnoredFile(folder.path, path).catch(() => true);
}
