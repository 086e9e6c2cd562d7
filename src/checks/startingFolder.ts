import * as fs from "node:fs/promises";
import { join } from "node:path";
import { isNamed, sourceFile } from "./namedFiles";
import { taskFolder, taskFolders } from "./projectFiles";
import type { CheckSubject } from "./subject";

/**
 * A terminal may stand in the file's folder or in any above it, and VS Code's starts at the top.
 * So what the code names in those folders is made reachable from the file's own, in the copy.
 */
export async function reachFoldersAbove(
  subject: CheckSubject,
  copy: string,
  names: ReadonlySet<string>,
): Promise<void> {
  const bring = async (from: string, to: string): Promise<void> => {
    for (const entry of await fs.readdir(from, { withFileTypes: true })) {
      if (!isNamed(names, entry.name) || sourceFile.test(entry.name)) continue;
      const [source, target] = [join(from, entry.name), join(to, entry.name)];
      const present = await fs.lstat(target).catch(() => undefined);
      if (entry.isFile() && !present) await fs.copyFile(source, target);
      else if (entry.isDirectory() && !present) await fs.symlink(source, target, "junction");
      else if (entry.isDirectory() && present?.isDirectory()) await bring(source, target);
    }
  };
  for (const above of taskFolders(subject).slice(1)) {
    await bring(join(copy, above), join(copy, taskFolder(subject)));
  }
}
