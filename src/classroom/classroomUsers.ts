import { isTelling, numberedWork } from "./folderNames";
import { placesOn, platformNames, titleLengths, type ClassFile, type Place } from "./uploadNames";

/** What Classroom's tools call the folder that they clone an assignment's repositories into. */
const download = /([^/]+?)-(?:submissions|\d\d-\d\d-\d{4}[\d-]*)$/;

/** The user of each repository, by its path. GitHub Classroom names a repository `assignment-user`, and either half may hold hyphens. */
export function classroomUsers(
  files: readonly ClassFile[],
  repositories: ReadonlySet<string>,
): Map<string, string> {
  const folders = new Map(
    files.flatMap(({ path }) => placesOn(path.slice(0, -1)).map((it) => [it.path, it] as const)),
  );
  const parents = new Set([...folders.values()].map(({ parent }) => parent));
  const ofSeveral = foldersOfSeveral(files);
  const users = new Map<string, string>();
  const candidates: Place[] = [];
  for (const folder of folders.values()) {
    const { name, parent, path } = folder;
    const isDownload = download.test(name) && parents.has(path);
    if (!/^[\w.]+(?:-[\w.]+)+$/.test(name) || !isTelling(name) || isDownload) continue;
    const assignment = download.exec(parent)?.[1];
    if (assignment && name.startsWith(`${assignment}-`))
      users.set(path, name.slice(assignment.length + 1));
    else if (repositories.has(path) || (numberedWork.test(name) && !ofSeveral.has(path)))
      candidates.push(folder);
  }
  const titles = titleLengths(candidates, "-");
  for (const folder of candidates) {
    const { length, isShared } = titles.get(folder) ?? { length: 0 };
    // Alone, `week-3-loops` is as likely to hold the whole class as to be one student's.
    const isClone = repositories.has(folder.path) && numberedWork.test(folder.name);
    const user = folder.name.split("-").slice(length).join("-");
    const recurs = (): boolean =>
      candidates.some((other) => other !== folder && other.name.endsWith(`-${user}`));
    if (isShared || isClone || (numberedWork.test(folder.name) && recurs()))
      users.set(folder.path, user);
  }
  // A folder of a week's repositories is nobody's own.
  const inner = [...users.keys()].flatMap((path) => placesOn(path.split("/")).slice(0, -1));
  for (const { path } of inner) if (!repositories.has(path)) users.delete(path);
  return users;
}

/** The folders that hold a platform's uploads, or work in two subfolders that could be people's. */
function foldersOfSeveral(files: readonly ClassFile[]): Set<string> {
  const several = new Set<string>();
  const firstChild = new Map<string, string>();
  for (const { path } of files.filter(({ holdsWork }) => holdsWork)) {
    for (const [depth, { name, parent }] of placesOn(path).entries()) {
      if (platformNames.some(([, pattern]) => pattern.test(name))) several.add(parent);
      if (depth === path.length - 1 || !isTelling(name)) continue;
      if (!firstChild.has(parent)) firstChild.set(parent, name);
      if (firstChild.get(parent) !== name) several.add(parent);
    }
  }
  return several;
}
