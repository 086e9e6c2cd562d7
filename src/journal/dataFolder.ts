import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where journals and generated cases live: the system's usual place, unless SOCRATIC_HOME is set. */
export function dataFolder(env = process.env, platform = process.platform): string {
  if (env.SOCRATIC_HOME) return resolve(env.SOCRATIC_HOME);
  const name = "socratic-tutor";
  if (platform === "win32")
    return join(env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local"), name);
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", name);
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), name);
}

export function journalFolder(): string {
  return join(dataFolder(), "journals");
}
