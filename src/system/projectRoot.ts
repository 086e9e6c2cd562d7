import { homedir } from "node:os";
import { dirname } from "node:path";
import { isInside } from "./paths";

/**
 * The working folder stands in for an editor's workspace folder. Checks copy it, so one that is
 * plainly no project gives way to the file's own folder.
 */
export function projectRoot(folder = process.cwd(), home = homedir()): string | undefined {
  const isTooWide = folder === dirname(folder) || isInside(folder, home);
  return isTooWide ? undefined : folder;
}
