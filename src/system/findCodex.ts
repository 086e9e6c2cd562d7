import { readdir, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { findIn, findProgram } from "./findProgram";

export interface CodexLocation {
  /** The learner's own setting. When it is given, nothing else is tried. */
  codexPath?: string | undefined;
  /** Folders that hold Codex, or that of OpenAI's extension, which keeps it under `bin`. */
  searchDirs?: string[] | undefined;
}

/**
 * The path of the native Codex binary. npm's launcher is seen through: it needs `node` on PATH,
 * is a batch file on Windows, and leaves the binary running when it is killed.
 */
export async function findCodex({ codexPath, searchDirs = [] }: CodexLocation = {}): Promise<
  string | undefined
> {
  const launcher = await findProgram(codexPath?.trim() || "codex");
  if (launcher) return (await behindLauncher(launcher)) ?? launcher;
  if (codexPath?.trim()) return undefined;
  const system = { darwin: "macos", win32: "windows" }[process.platform as string] ?? "linux";
  const build = `${system}-${process.arch === "arm64" ? "aarch64" : "x86_64"}`;
  return findIn(
    searchDirs.flatMap((dir) => [dir, join(dir, "bin", build)]),
    "codex",
  );
}

async function behindLauncher(launcher: string): Promise<string | undefined> {
  const real = await realpath(launcher);
  const dir = dirname(real);
  let packages: string[] = [];
  if (real.endsWith(".js")) packages = [dirname(dir)];
  else if (/\.(cmd|ps1)$/i.test(real)) {
    // Windows has a batch file beside a global `node_modules`, or inside a local one's `.bin`.
    packages = [join(dir, "node_modules"), dirname(dir)].map((at) => join(at, "@openai", "codex"));
  }
  const build = `codex-${process.platform}-${process.arch}`;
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
    const native = await findIn(dirs, "codex");
    if (native) return native;
  }
  return undefined;
}
