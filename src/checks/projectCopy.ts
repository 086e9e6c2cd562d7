import { constants, type Dirent } from "node:fs";
import * as fs from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, posix, relative } from "node:path";
import ignore, { type Ignore } from "ignore";
import { isInside } from "../system/paths";
import { formatSize } from "../system/textFile";
import { isSecretPath } from "../tutor/source/secrets";
import { normaliseText } from "../tutor/text/clip";
import { casesFile } from "./casesFile";
import type { Limits } from "./limits";
import { isNamed, sourceFile } from "./namedFiles";
import { baseFolder, maxSourceBytes, peek } from "./projectFiles";
import type { CheckSubject } from "./subject";

const neverCopied = new Set(
  ".git .hg .svn .checks .cache .idea .gradle .tox .next .mypy_cache .pytest_cache .ruff_cache .ipynb_checkpoints __pycache__".split(
    " ",
  ),
);
/** A lone file may sit among a person's downloads, so only code and plain data come along. */
const besideLoneFile = /\.(?:py|[cm]?[jt]s|[ch](?:pp|c|xx)?|java|go|mod|rs|txt|csv|json|sh)$/i;
const plainData = /\.(?:txt|[ct]sv|jsonl?|dat|data|in)$/i;
/** Built from an older text, these could pass the checks in place of the code. */
const builtFile = /\.(?:class|jar|o|so|dll|exe|out|pyc)$|(?:^|\/)[^./]+$/i;

const reasons = {
  private: "Files that may hold keys or passwords are never copied. Run the program yourself.",
  outside: "It is a link that leads out of the project. Put the file itself there.",
  ignored: "It is listed in .gitignore. Take it off that list to have it copied.",
  lone: "Open the folder that holds your file, with File > Open Folder.",
  large: "It would make the copy too large. Try a smaller one.",
};

export interface LeftOut {
  path: string;
  isFolder: boolean;
  /** With the next step. */
  why: string;
}

export interface CopyRequest {
  /** These come even if ignored. */
  needed: readonly string[];
  /** These hold expected outputs. */
  withheld: readonly string[];
  /** What the code names. Data of these names comes even if ignored, while there is room. */
  names: ReadonlySet<string>;
}

interface Listing {
  leftOut: LeftOut[];
  files: string[];
  folders: string[];
  /** Links to folders within the project, from and to. */
  links: [string, string][];
  /** Installed packages, which are linked to and not copied. */
  dependencies: string[];
}

/** Copies the project with the editor's text applied. `linked` are the real folders that it links to. */
export async function copyProject(
  subject: CheckSubject,
  copy: string,
  request: CopyRequest,
  limits: Limits,
  signal: AbortSignal,
): Promise<{ linked: string[]; leftOut: LeftOut[] }> {
  const given = baseFolder(subject);
  const base = given === undefined ? undefined : await fs.realpath(given);
  const listing =
    base === undefined ? undefined : await list(subject, base, request, limits, signal);
  const edited = Object.entries(subject.buffers).filter(
    ([path]) =>
      !casesFile.test(path) && !request.withheld.includes(path) && !path.endsWith(".ipynb"),
  );
  for (const path of [subject.path, ...edited.map(([path]) => path)]) {
    if (!isInside(copy, join(copy, path))) {
      throw new Error(`${path} is outside the project. Open a folder that contains it.`);
    }
    await fs.mkdir(dirname(join(copy, path)), { recursive: true });
  }
  // Written before any link exists, so that no write can pass through one to a real file.
  for (const [path, text] of edited) await fs.writeFile(join(copy, path), normaliseText(text));
  if (base === undefined || !listing) return { linked: [], leftOut: [] };

  for (const folder of listing.folders) await fs.mkdir(join(copy, folder), { recursive: true });
  for (const path of listing.files) {
    signal.throwIfAborted();
    await fs.copyFile(join(base, path), join(copy, path), constants.COPYFILE_EXCL).catch(skip);
  }
  for (const [from, to] of listing.links) await link(join(copy, to), join(copy, from));
  for (const path of listing.dependencies) await linkDependency(join(base, path), join(copy, path));
  return {
    linked: listing.dependencies.map((path) => join(base, path)),
    leftOut: listing.leftOut.filter(({ path }) => !Object.hasOwn(subject.buffers, path)),
  };
}

/** Lists first, so that a project past the limits is refused before anything is copied. */
async function list(
  subject: CheckSubject,
  base: string,
  { needed, withheld, names }: CopyRequest,
  limits: Limits,
  signal: AbortSignal,
): Promise<Listing> {
  const listing: Listing = { leftOut: [], files: [], folders: [], links: [], dependencies: [] };
  const isNeeded = (path: string): boolean =>
    [subject.path, ...needed].some((file) => `${file}/`.startsWith(`${path}/`));
  let bytes = 0;
  const isLone = subject.root === undefined;
  const isHome = isInside(base, await fs.realpath(homedir()).catch(homedir));
  const extras: { path: string; size: number }[] = [];

  const isPrivate = (path: string, isFolder: boolean): boolean => {
    if (isHome && path.startsWith(".")) return true;
    // Cipher exercises have their secret.py and secret.txt.
    const isExercise =
      sourceFile.test(path) || (/\.(?:txt|csv)$/i.test(path) && isNamed(names, path));
    return isFolder ? isSecretPath(`${path}/`) : isSecretPath(path) && !isExercise;
  };

  const add = async (
    path: string,
    entry: Dirent,
    rules: Rules,
    isExtra: boolean,
  ): Promise<void> => {
    const real = entry.isSymbolicLink()
      ? await fs.realpath(join(base, path)).catch(() => undefined)
      : join(base, path);
    const info = real === undefined ? undefined : await fs.stat(real).catch(() => undefined);
    if (real === undefined || !info) return;
    if (info.isDirectory() && !isNeeded(path) && (await isDependency(join(base, path), entry))) {
      listing.dependencies.push(path);
      return;
    }
    if (casesFile.test(path) || casesFile.test(real) || withheld.includes(path)) return;
    const isFolder = info.isDirectory();
    const leaveOut = (why: string): void => void listing.leftOut.push({ path, isFolder, why });
    if (!isInside(base, real)) return leaveOut(reasons.outside);
    const isOptional = !isNeeded(path);
    if (isOptional && neverCopied.has(entry.name)) return;
    if (isOptional && [path, relative(base, real)].some((name) => isPrivate(name, isFolder))) {
      return leaveOut(reasons.private);
    }
    const ignored = isExtra || isIgnored(rules, isFolder ? `${path}/` : path);
    const isSmall = info.size <= maxSourceBytes;
    const isStray = isLone && (isFolder || !isSmall || !besideLoneFile.test(path));
    const isUnwanted = isOptional && (ignored || isStray);
    const why = isLone ? reasons.lone : reasons.ignored;
    if (isFolder) {
      const isReached = isNamed(names, path) || (isExtra && extras.length < limits.copyFiles);
      if (isUnwanted && !isReached) leaveOut(why);
      else if (entry.isSymbolicLink() && isOptional)
        listing.links.push([path, relative(base, real)]);
      // The rules that ignore a needed folder would ignore all that it holds, too.
      else await walk(path, ignored ? [] : rules, isUnwanted);
    } else if (info.isFile() && isUnwanted) {
      const isCode = sourceFile.test(path) || builtFile.test(path);
      const isData = isNamed(names, path) || (isSmall && plainData.test(path));
      const isLoneModule = isLone && isExtra && sourceFile.test(path);
      if ((isData && !isCode) || isLoneModule) extras.push({ path, size: info.size });
      else if (!builtFile.test(path)) leaveOut(why);
    } else if (info.isFile()) {
      listing.files.push(path);
      bytes += info.size;
    }
  };

  const walk = async (folder: string, inherited: Rules, isExtra: boolean): Promise<void> => {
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
      await add(posix.join(folder, entry.name), entry, rules, isExtra);
      const count = Math.max(listing.files.length, listing.folders.length);
      if (count > limits.copyFiles) refuse(`${limits.copyFiles} files`);
      if (bytes > limits.copyBytes) refuse(formatSize(limits.copyBytes));
    }
  };

  await walk(".", [], false);
  const namedFirst = extras.toSorted(
    (first, second) => Number(isNamed(names, second.path)) - Number(isNamed(names, first.path)),
  );
  for (const { path, size } of namedFirst) {
    if (listing.files.length < limits.copyFiles && bytes + size <= limits.copyBytes) {
      listing.files.push(path);
      bytes += size;
    } else listing.leftOut.push({ path, isFolder: false, why: reasons.large });
  }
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
