import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";

/** An empty file takes room too. */
const smallestEntry = 4096;

export interface FolderState {
  bytes: number;
  /** Differs once anything has been added, removed or written to. */
  stamp: string;
}

/** Links are not followed, and what vanishes meanwhile is left out. */
export async function folderState(folder: string): Promise<FolderState> {
  const names = await readdir(folder).catch(() => []);
  const states = await Promise.all(
    names.map(async (name): Promise<FolderState> => {
      const info = await lstat(join(folder, name)).catch(() => undefined);
      const inner = info?.isDirectory() ? await folderState(join(folder, name)) : undefined;
      return {
        bytes: smallestEntry + (inner?.bytes ?? info?.size ?? 0),
        stamp: `${name}(${inner?.stamp ?? `${info?.size} ${info?.ctimeMs}`})`,
      };
    }),
  );
  return {
    bytes: states.reduce((sum, { bytes }) => sum + bytes, 0),
    stamp: states.map(({ stamp }) => stamp).join(),
  };
}
