import { basename, dirname } from "node:path";
import { URI } from "vscode-uri";
import type { Place } from "../protocol/messages";
import { diskPathOf } from "../system/diskPath";
import { pathWithin } from "../system/paths";
import type { FileIdentity } from "../tutor/state/events";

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

export function locate({ uri, language, root }: Place): { project: Project; file: FileIdentity } {
  const onDisk = diskPathOf(uri);
  const inRoot = onDisk && root ? pathWithin(root, onDisk) : undefined;
  return {
    project: { root: inRoot ? root : undefined, directory: onDisk && dirname(onDisk) },
    file: { uri, language, path: inRoot || basename(URI.parse(uri).path) },
  };
}
