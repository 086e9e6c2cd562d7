import { readdir, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import rcompare from "semver/functions/rcompare.js";
import valid from "semver/functions/valid.js";
import { trimmedEnvironment } from "./environment";
import { findIn, findProgram, programFolders } from "./findProgram";
import { thisPlatform, type Platform } from "./platform";

export interface CodexLocation {
  /** The learner's own setting. When it is given, nothing else is tried. */
  codexPath?: string | undefined;
  /** Folders that hold Codex, or that of OpenAI's extension, which keeps it under `bin`. */
  searchDirs?: string[] | undefined;
}

/** The path of the newest Codex on this machine, since an old one is refused newer models. */
export async function findCodex(
  { codexPath, searchDirs = [] }: CodexLocation = {},
  platform = thisPlatform(),
): Promise<string | undefined> {
  if (codexPath?.trim()) return native(await findProgram(codexPath.trim(), platform), platform);
  const folders = await codexFolders(searchDirs, platform);
  const found = await Promise.all(
    folders.map(async (folder) => native(await findIn([folder], "codex", platform), platform)),
  );
  const binaries = [...new Set(found)].filter((binary) => binary !== undefined);
  if (binaries.length < 2) return binaries[0];
  const known = await Promise.all(
    binaries.map(async (binary) => ({ binary, version: (await codexVersion(binary)) ?? "0.0.0" })),
  );
  return known.toSorted((one, other) => rcompare(one.version, other.version))[0]?.binary;
}

/** Undefined for a program that does not run. */
export async function codexVersion(binary: string): Promise<string | undefined> {
  const { stdout } = await execa(binary, ["--version"], {
    env: trimmedEnvironment(["CODEX_HOME"]),
    extendEnv: false,
    cwd: tmpdir(),
    stdin: "ignore",
    timeout: 10_000,
    reject: false,
  });
  return valid(/^codex\S* (\S+)/m.exec(stdout ?? "")?.[1]) ?? undefined;
}

async function codexFolders(searchDirs: string[], platform: Platform): Promise<string[]> {
  const build = `${platform.name}-${process.arch === "arm64" ? "aarch64" : "x86_64"}`;
  const inApps = await Promise.all(
    platform.codexAppFolders.map(async (folder) => {
      const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
      const below = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith("."));
      return [folder, ...below.map(({ name }) => join(folder, name))];
    }),
  );
  return [
    ...(await programFolders(platform)),
    ...searchDirs.flatMap((dir) => [dir, join(dir, "bin", build)]),
    ...inApps.flat(),
  ];
}

/**
 * Sees through npm's launcher, which needs `node` on PATH, is a batch file on Windows, and leaves
 * the binary running when it is killed.
 */
async function native(
  launcher: string | undefined,
  platform: Platform,
): Promise<string | undefined> {
  if (!launcher) return undefined;
  const real = await realpath(launcher).catch(() => launcher);
  const dir = dirname(real);
  let packages: string[] = [];
  if (real.endsWith(".js")) packages = [dirname(dir)];
  else if (/\.(cmd|ps1)$/i.test(real)) {
    // Windows has a batch file beside a global `node_modules`, or inside a local one's `.bin`.
    packages = [join(dir, "node_modules"), dirname(dir)].map((at) => join(at, "@openai", "codex"));
  }
  const build = `codex-${platform.os}-${process.arch}`;
  const vendors = packages
    .flatMap((root) => [
      join(root, "node_modules", "@openai", build),
      join(root, "..", build),
      root,
    ])
    .map((root) => join(root, "vendor"));
  for (const vendor of vendors) {
    const targets = await readdir(vendor).catch(() => []);
    const dirs = targets.flatMap((target) =>
      ["bin", "codex"].map((at) => join(vendor, target, at)),
    );
    const binary = await findIn(dirs, "codex", platform);
    if (binary) return binary;
  }
  return launcher;
}
