import { existsSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isIgnoredFile } from "../../system/ignoreRules";
import { pathWithin } from "../../system/paths";
import { documentEnding } from "../../system/readDocument";
import { isSecretPath } from "../../tutor/source/secrets";
import { numberIn, sheetIn, stemOf } from "../../tutor/task/mentions";
import { exerciseWord, sheetWord, spaced } from "../../tutor/task/taskWords";
import type { SessionCourse } from "../course/sessionCourse";

export interface NearbyDocument {
  path: string;
  /** From the project's folder, or its name alone if it lies outside. */
  label: string;
  /** What its name says: that it is for this file, for another, for some task, or nothing. */
  named: "this" | "other" | "task" | "readme" | "nothing";
  /** It is in the exercise's own folder, or the learner has it open. */
  isClose: boolean;
  isOpen: boolean;
}

const documentFolder =
  /^(?:\.?docs?|instructions?|handouts?|assignments?|specs?|problem.?statement)$/i;
/** What lies below one of these, or in a Python package, is still the same exercise. */
const codeFolder = /^(?:src|source|app|lib|code|starter)(?:\/|$)/i;
const taskName = new RegExp(
  `(?:^| )(?:instructions?|description|spec|specification|handout|statement|prompt|enunciado|${exerciseWord}|${sheetWord})s?(?: |$)`,
  "u",
);
const neverATask =
  /^(?:licen[cs]e|copying|change ?log|contributing|code of conduct|security|help|hints?|agents|claude|copilot instructions|c ?make lists)$|(?:^| )(?:input|output|expected)(?: |$)/;
const solutionName =
  /(?:^| )(?:solutions?|solns?|sols?|solved|answers?|key|meta|exemplar|instructors?|teachers?|(?:muster)?l(?:ö|oe)sung(?:en)?|soluci[oó]n(?:es)?|corrig[eé])(?: |$)/u;
const mostLevels = 8;
const order = ["this", "task", "readme", "nothing", "other"];

/** The documents that might hold the task of `file`, the most promising first. None is opened. */
export async function nearbyDocuments(
  file: string | undefined,
  base: string | undefined,
  tabs: string[],
  course: SessionCourse,
): Promise<NearbyDocument[]> {
  const closeness = new Map<string, boolean>();
  let folder = file && dirname(file);
  let isAbovePackage = true;
  for (let level = 0; file && folder && base && level < mostLevels; level++) {
    const isClose = isAbovePackage || codeFolder.test(pathWithin(folder, dirname(file)) ?? "");
    for (const path of await documentsIn(folder)) closeness.set(path, isClose);
    isAbovePackage &&= existsSync(join(folder, "__init__.py"));
    folder = pathWithin(base, folder) ? dirname(folder) : undefined;
  }
  for (const path of tabs.filter(isDocument)) closeness.set(path, closeness.get(path) ?? false);
  if (file) closeness.delete(file);

  const documents: NearbyDocument[] = [];
  for (const [path, isClose] of closeness) {
    const [named, isOpen] = [namedFor(path, file ?? ""), tabs.includes(path)];
    // Text files and web pages are mostly a program's data, or the learner's own work.
    const isUnnamedData = named === "nothing" && /\.(?:te?xt|html?)$/i.test(path);
    if ((isUnnamedData && !isOpen) || neverATask.test(spaced(stemOf(basename(path))))) continue;
    const label = (base && pathWithin(base, path)) || basename(path);
    if (await mayOffer(path, base, course)) documents.push({ path, label, named, isClose, isOpen });
  }
  const rank = ({ named, isOpen }: NearbyDocument): number => (isOpen ? 0 : order.indexOf(named));
  return documents.toSorted((one, other) => rank(one) - rank(other));
}

function isDocument(path: string): boolean {
  return documentEnding.test(path) || /^(?:readme|instructions)$/i.test(basename(path));
}

async function documentsIn(folder: string): Promise<string[]> {
  const list = async (path: string): Promise<string[]> =>
    (await readdir(path).catch((): string[] => [])).toSorted().map((name) => join(path, name));
  const own = await list(folder);
  const below = await Promise.all(own.filter((it) => documentFolder.test(basename(it))).map(list));
  return [...own, ...below.flat()].filter((it) => isDocument(it) && !basename(it).startsWith("."));
}

function namedFor(path: string, file: string): NearbyDocument["named"] {
  const [name, own] = [stemOf(basename(path)), stemOf(basename(file))];
  if (/^read ?me\b/.test(spaced(name))) return "readme";
  // index.html is no assignment for index.js.
  if (spaced(name) === spaced(own) && !/^(?:index|main|app)$/i.test(name)) return "this";
  for (const numberOf of [numberIn, sheetIn]) {
    const [its, ours] = [numberOf(name), numberOf(own) ?? numberOf(basename(dirname(file)))];
    if (its && ours) return its !== ours ? "other" : numberOf(own) ? "this" : "task";
  }
  return taskName.test(spaced(name)) ? "task" : "nothing";
}

/** A link is judged by its name and by what it leads to, and must stay where it was found. */
async function mayOffer(
  path: string,
  base: string | undefined,
  course: SessionCourse,
): Promise<boolean> {
  const top = base && pathWithin(base, path) ? base : dirname(path);
  const [realTop, real] = await Promise.all([top, path].map((it) => realpath(it).catch(() => "")));
  const target = realTop && real && pathWithin(realTop, real);
  if (!target || !real) return false;
  // Outside the project, the folder's own name must not hide that it holds solutions.
  const above = top === base ? "" : `${basename(top)}/`;
  for (const name of new Set([pathWithin(top, path) ?? "", target])) {
    if (isSecretPath(above + name) || solutionName.test(spaced(above + name))) return false;
    if (await isIgnoredFile(top, name)) return false;
  }
  return (await course.admits(dirname(path))) && course.admits(dirname(real));
}
