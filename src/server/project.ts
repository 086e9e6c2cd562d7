import { basename, dirname, isAbsolute, relative, sep } from "node:path";
import { URI } from "vscode-uri";
import type { Place } from "../protocol/messages";
import type { FileIdentity } from "../tutor/events";

/** Where a session's files live. Both folders are absent for a file that is not saved. */
export interface Project {
  /** The workspace folder, if the task's file is in one. */
  root?: string;
  /** The folder of the task's file. */
  directory?: string;
}

/** The folder that a session's paths are relative to. */
export function baseOf({ root, directory }: Project): string | undefined {
  return root ?? directory;
}

export function diskPathOf(uri: string): string | undefined {
  const { scheme, path, authority } = URI.parse(uri);
  if (scheme === "file") return URI.from({ scheme, authority, path }).fsPath;
  // A cell's address is its notebook's path, under whatever host the window is connected to.
  const savedCell = scheme === "vscode-notebook-cell" && path.startsWith("/");
  return savedCell ? URI.file(path).fsPath : undefined;
}

/** With forward slashes. Undefined for a path outside the folder. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  if (inside === "" || isAbsolute(inside) || inside.split(sep)[0] === "..") return undefined;
  return inside.split(sep).join("/");
}

export function locate({ uri, language, root }: Place): { project: Project; file: FileIdentity } {
  const onDisk = diskPathOf(uri);
  const inRoot = onDisk && root ? pathWithin(root, onDisk) : undefined;
  return {
    project: { root: inRoot ? root : undefined, directory: onDisk && dirname(onDisk) },
    file: { uri, language, path: inRoot ?? basename(URI.parse(uri).path) },
  };
}
