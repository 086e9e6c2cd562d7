import { readdir, readlink } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import which from "which";
import { thisPlatform, type Platform } from "./platform";

/** The absolute path of a program given by path, or by a name on PATH or where installers put it. */
export async function findProgram(
  name: string,
  platform = thisPlatform(),
): Promise<string | undefined> {
  if (/[\\/]/.test(name)) {
    return executable(resolve(name.replace(/^~(?=[\\/])/, () => platform.home)), platform);
  }
  return findIn(await programFolders(platform), name, platform);
}

/** Every folder in which a program is looked for by name, best first. */
export async function programFolders(platform: Platform): Promise<string[]> {
  return [
    ...platform.pathFolders,
    ...platform.installFolders,
    ...(await nvmFolders(platform.home)),
  ];
}

/** Relative folders are skipped, so that a project cannot plant a program. */
export async function findIn(
  dirs: string[],
  name: string,
  platform = thisPlatform(),
): Promise<string | undefined> {
  for (const dir of dirs.filter((candidate) => isAbsolute(candidate))) {
    const found = await executable(join(dir, name), platform);
    if (found) return found;
  }
  return undefined;
}

async function executable(path: string, platform: Platform): Promise<string | undefined> {
  // An app alias, such as the Store's Python, runs although `which` is not allowed to look at it.
  const alias = platform.appAliasAt(path);
  const target = alias && (await readlink(alias).catch(() => undefined));
  // Windows comes with a `python.exe` that only opens the Store.
  if (target) return /Redirector\.exe$/i.test(target) ? undefined : alias;
  return (await which(path, { nothrow: true })) ?? undefined;
}

async function nvmFolders(home: string): Promise<string[]> {
  const nvm = join(home, ".nvm", "versions", "node");
  const newestFirst = (await readdir(nvm).catch(() => [])).toSorted((a, b) =>
    b.localeCompare(a, "en", { numeric: true }),
  );
  return newestFirst.map((version) => join(nvm, version, "bin"));
}
