import { lstat, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, relative } from "node:path";
import { pathWithin } from "./paths";

/** A workspace folder on disk. No two folders share a name. */
export interface Folder {
  name: string;
  path: string;
}

export interface WorkspacePath {
  folder: Folder;
  /** From the folder, with forward slashes. */
  inside: string;
  /** The same, once links have been followed. */
  target: string;
  absolute: string;
  /** What people and models call it: led by the folder's name when there are several. */
  label: string;
  exists: boolean;
}

const longestPath = 500;
const outside = "That path leads outside the workspace. Give a path inside a workspace folder.";

export function labelOf(folders: readonly Folder[], folder: Folder, inside: string): string {
  return folders.length > 1 ? `${folder.name}/${inside}` : inside;
}

/** Finds a path that a model gave, which need not exist yet. A string says why it is refused. */
export async function resolveWorkspacePath(
  folders: readonly Folder[],
  given: unknown,
): Promise<WorkspacePath | string> {
  if (folders.length === 0) return "No folder on disk is open. Open a folder first.";
  if (typeof given !== "string" || given.trim() === "" || given.length > longestPath)
    return `Give the file's path within the workspace, in at most ${longestPath} characters.`;
  if (/^[a-z][\w+.-]+:/i.test(given)) return "Give a path within the workspace, and not a URI.";
  const parts = given.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  if (parts.includes("..") || given.startsWith("~")) return outside;

  const candidates = candidatesFor(folders, given, parts);
  if (candidates.length === 0) return outside;
  // Windows drops a final dot or space and reads a colon as a stream, so these name other files.
  if (candidates.some(({ inside }) => /[\p{Cc}\p{Cf}:]|[. ](?:\/|$)|^$/u.test(inside)))
    return "That is not a plain file name. Give the path of one file.";
  const places = await Promise.all(candidates.map((it) => locate(folders, it.folder, it.inside)));
  const [only, another] = places.length > 1 ? places.filter(({ exists }) => exists) : places;
  if (!only || another) {
    const names = folders.map(({ name }) => name).join(", ");
    return `Begin the path with the name of its workspace folder: ${names}.`;
  }
  const { target } = only;
  return target === undefined
    ? "That path is a link that is broken or leads out of its workspace folder. Name the file itself."
    : { ...only, target };
}

function candidatesFor(
  folders: readonly Folder[],
  given: string,
  parts: string[],
): { folder: Folder; inside: string }[] {
  if (isAbsolute(given) || /^(?:[a-z]:|\\)/i.test(given)) {
    const holders = folders.flatMap((folder) => {
      const inside = isAbsolute(given) ? pathWithin(folder.path, given) : undefined;
      return inside === undefined ? [] : [{ folder, inside }];
    });
    return holders.slice(0, 1);
  }
  const named = folders.length > 1 ? folders.find(({ name }) => name === parts[0]) : undefined;
  if (named) return [{ folder: named, inside: parts.slice(1).join("/") }];
  return folders.map((folder) => ({ folder, inside: parts.join("/") }));
}

async function locate(
  folders: readonly Folder[],
  folder: Folder,
  inside: string,
): Promise<Omit<WorkspacePath, "target"> & { target: string | undefined }> {
  const absolute = join(folder.path, inside);
  let existing = absolute;
  while (!(await lstat(existing).catch(() => undefined)) && existing !== dirname(existing))
    existing = dirname(existing);
  const target = await Promise.all([realpath(folder.path), realpath(existing)]).then(
    ([root, real]) => pathWithin(root, join(real, relative(existing, absolute))),
    () => undefined,
  );
  const label = labelOf(folders, folder, inside);
  return { folder, inside, target, absolute, label, exists: existing === absolute };
}

/** Whether writing to the path would also change a file under another name. */
export async function isLinked({ folder, inside }: WorkspacePath): Promise<boolean> {
  let path = folder.path;
  for (const part of inside.split("/")) {
    path = join(path, part);
    const info = await lstat(path).catch(() => undefined);
    if (info?.isSymbolicLink() || (info?.isFile() && info.nlink > 1)) return true;
  }
  return false;
}
