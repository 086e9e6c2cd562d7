import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import which from "which";

/**
 * The absolute path of a program given by name or by path. A name is looked up on PATH, and then
 * where installers put programs, because an editor started from a dock may have a shorter PATH.
 */
export async function findProgram(name: string): Promise<string | undefined> {
  if (/[\\/]/.test(name)) return executable(resolve(name.replace(/^~(?=[\\/])/, homedir)));
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => dir.replaceAll('"', ""));
  return (await findIn(onPath, name)) ?? findIn(await installFolders(), name);
}

/** Relative folders are skipped, so that a project cannot plant a program. */
export async function findIn(dirs: string[], name: string): Promise<string | undefined> {
  for (const dir of dirs.filter((candidate) => isAbsolute(candidate))) {
    const found = await executable(join(dir, name));
    if (found) return found;
  }
  return undefined;
}

async function executable(path: string): Promise<string | undefined> {
  return (await which(path, { nothrow: true })) ?? undefined;
}

async function installFolders(): Promise<string[]> {
  const home = homedir();
  const personal = [".local", ".volta", ".bun", ".npm-global", ".cargo"].map((dir) =>
    join(home, dir, "bin"),
  );
  if (process.platform === "win32") {
    return [join(process.env.APPDATA ?? join(home, "AppData", "Roaming"), "npm"), ...personal];
  }
  const nvm = join(home, ".nvm", "versions", "node");
  const newestFirst = (await readdir(nvm).catch(() => [])).toSorted((a, b) =>
    b.localeCompare(a, "en", { numeric: true }),
  );
  return [
    ...personal,
    ...newestFirst.map((version) => join(nvm, version, "bin")),
    "/opt/homebrew/bin",
    "/usr/local/bin",
  ];
}
