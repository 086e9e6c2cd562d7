import { constants, type Dirent } from "node:fs";
import * as fs from "node:fs/promises";
import { dirname, join, posix, relative } from "node:path";
import ignore, { type Ignore } from "ignore";
import { isInside } from "../system/paths";
import { formatSize } from "../system/textFile";
import { normaliseText } from "../tutor/text/clip";
import { CASES_FILE } from "./casesFile";
import type { Limits } from "./limits";
import { baseFolder, MAX_SOURCE_BYTES, peek } from "./projectFiles";
import type { CheckSubject } from "./subject";

const NEVER_COPIED = new Set(
  ".git .hg .svn .checks .cache .idea .gradle .tox .next .mypy_cache .pytest_cache .ruff_cache .ipynb_checkpoints __pycache__".split(
    " ",
  ),
);
/** A lone file may sit among a person's downloads, so only code and plain data come along. */
const BESIDE_LONE_FILE = /\.(?:py|[cm]?[jt]s|[ch](?:pp|c|xx)?|java|go|mod|rs|txt|csv|json|sh)$/i;

interface Listing {
  files: string[];
  folders: string[];
  /** Links to folders within the project, from and to. */
  links: [string, string][];
  /** Installed packages, which are linked to and not copied. */
  dependencies: string[];
}

/** Copies the project with the editor's text applied. Returns the real folders that it links to. */
export async function copyProject(
  subject: CheckSubject,
  copy: string,
  needed: readonly string[],
  limits: Limits,
  signal: AbortSignal,
): Promise<string[]> {
  const given = baseFolder(subject);
  const base = given === undefined ? undefined : await fs.realpath(given);
  const listing =
    base === undefined ? undefined : await list(subject, base, needed, limits, signal);
  const edited = Object.entries(subject.buffers).filter(
    ([path]) => !CASES_FILE.test(path) && !path.endsWith(".ipynb"),
  );
  for (const path of [subject.path, ...edited.map(([path]) => path)]) {
    if (!isInside(copy, join(copy, path))) {
      throw new Error(`${path} is outside the project. Open a folder that contains it.`);
    }
    await fs.mkdir(dirname(join(copy, path)), { recursive: true });
  }
  // Written before any link exists, so that no write can pass through one to a real file.
  for (const [path, text] of edited) await fs.writeFile(join(copy, path), normaliseText(text));
  if (base === undefined || !listing) return [];

  for (const folder of listing.folders) await fs.mkdir(join(copy, folder), { recursive: true });
  for (const path of listing.files) {
    signal.throwIfAborted();
    await fs.copyFile(join(base, path), join(copy, path), constants.COPYFILE_EXCL).catch(skip);
  }
  for (const [from, to] of listing.links) await link(join(copy, to), join(copy, from));
  for (const path of listing.dependencies) await linkDependency(join(base, path), join(copy, path));
  return listing.dependencies.map((path) => join(base, path));
}

/** Lists first, so that a project past the limits is refused before anything is copied. */
async function list(
  subject: CheckSubject,
  base: string,
  needed: readonly string[],
  limits: Limits,
  signal: AbortSignal,
): Promise<Listing> {
  const listing: Listing = { files: [], folders: [], links: [], dependencies: [] };
  const isNeeded = (path: string): boolean =>
    [subject.path, ...needed].some((file) => `${file}/`.startsWith(`${path}/`));
  let bytes = 0;

  const add = async (path: string, entry: Dirent, rules: Rules): Promise<void> => {
    const real = entry.isSymbolicLink()
      ? await fs.realpath(join(base, path)).catch(() => undefined)
      : join(base, path);
    const info = real === undefined ? undefined : await fs.stat(real).catch(() => undefined);
    if (real === undefined || !info) return;
    if (info.isDirectory() && !isNeeded(path) && (await isDependency(join(base, path), entry))) {
      listing.dependencies.push(path);
      return;
    }
    if (!isInside(base, real) || CASES_FILE.test(path) || CASES_FILE.test(real)) return;
    const unwanted =
      NEVER_COPIED.has(entry.name) || isIgnored(rules, info.isDirectory() ? `${path}/` : path);
    if (unwanted && !isNeeded(path)) return;
    if (info.isFile()) {
      const isSmallText = BESIDE_LONE_FILE.test(path) && info.size <= MAX_SOURCE_BYTES;
      if (subject.root === undefined && !isSmallText) return;
      listing.files.push(path);
      bytes += info.size;
    } else if (info.isDirectory() && subject.root !== undefined) {
      if (entry.isSymbolicLink() && !isNeeded(path))
        listing.links.push([path, relative(base, real)]);
      // The rules that ignore a needed folder would ignore all that it holds, too.
      else await walk(path, unwanted ? [] : rules);
    }
  };

  const walk = async (folder: string, inherited: Rules): Promise<void> => {
    listing.folders.push(folder);
    const patterns = await peek(subject, posix.join(folder, ".gitignore"));
    const rules = patterns
      ? [...inherited, { folder, matcher: ignore({ allowRelativePaths: true }).add(patterns) }]
      : inherited;
    const entries = await fs.readdir(join(base, folder), { withFileTypes: true }).catch(() => []);
    const hasBuilds = entries.some(({ name }) => name === "Cargo.toml" || name === "pom.xml");
    for (const entry of entries) {
      signal.throwIfAborted();
      if (hasBuilds && entry.name === "target") continue;
      await add(posix.join(folder, entry.name), entry, rules);
      const count = Math.max(listing.files.length, listing.folders.length);
      if (count > limits.copyFiles) refuse(`${limits.copyFiles} files`);
      if (bytes > limits.copyBytes) refuse(formatSize(limits.copyBytes));
    }
  };

  await walk(".", []);
  return listing;
}

type Rules = readonly { folder: string; matcher: Ignore }[];

function isIgnored(rules: Rules, path: string): boolean {
  let ignored = false;
  for (const { folder, matcher } of rules) {
    const verdict = matcher.test(folder === "." ? path : path.slice(folder.length + 1));
    ignored = verdict.ignored || (ignored && !verdict.unignored);
  }
  return ignored;
}

async function isDependency(folder: string, entry: Dirent): Promise<boolean> {
  if (entry.name === "node_modules") return true;
  const marks = ["pyvenv.cfg", "conda-meta"].map((name) => fs.access(join(folder, name)));
  return (await Promise.allSettled(marks)).some(({ status }) => status === "fulfilled");
}

/** Packages are linked one by one, so that the caches which tools keep beside them land in the copy. */
async function linkDependency(real: string, copy: string): Promise<void> {
  if (!real.endsWith("node_modules")) return link(real, copy);
  await fs.mkdir(copy, { recursive: true });
  const names = (await fs.readdir(real)).filter((name) => name === ".bin" || !name.startsWith("."));
  await Promise.all(names.map((name) => link(join(real, name), join(copy, name))));
}

function link(target: string, path: string): Promise<void> {
  return fs.symlink(target, path, "junction").catch(skip);
}

/** The editor's text is there already, or the file has gone or may not be read. */
function skip(error: NodeJS.ErrnoException): void {
  if (!["EEXIST", "ENOENT", "EACCES", "EPERM", "EBUSY"].includes(error.code ?? "")) throw error;
}

function refuse(limit: string): never {
  throw new Error(
    `The project is too large to copy for checks: the limit is ${limit}. ` +
      "Open the exercise's own folder, or list what checks do not need in .gitignore.",
  );
}
