import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { readTextFile } from "../../system/textFile";
import type { CheckReport } from "../../tutor/completion/checkReport";
import { limits } from "../../tutor/limits";
import { languageOf } from "../../tutor/source/languages";
import { checkOnce } from "../checkOnce";

export interface Trial {
  /** The checks that a learner would be offered. Absent when there are none. */
  command?: string;
  starter: CheckReport;
  reference?: { path: string; report: CheckReport };
}

export interface CourseFolders {
  course: string;
  /** Holds the references, laid out like the course. */
  references?: string;
}

/**
 * Runs a file's checks as it stands, and then with references in place of it and of `partners`, the
 * other files of its task. Paths start from the course's folder, in which nothing is written.
 */
export async function tryTask(
  path: string,
  partners: string[],
  folders: CourseFolders,
  signal: AbortSignal,
): Promise<Trial> {
  const file = join(folders.course, path);
  const place = { uri: pathToFileURL(file).href, language: languageOf(path), root: folders.course };
  const { command, ...starter } = await checkOnce(place, await read(file), undefined, signal);
  const solved: Record<string, string> = {};
  let shown: string | undefined;
  for (const name of new Set([path, ...partners])) {
    const reference = referenceFor(name, folders);
    if (reference) solved[name] = await read(reference);
    shown ??= reference;
  }
  if (!shown || starter.outcome === "not-run") return { command, starter };
  const report = await checkOnce(
    place,
    solved[path] ?? (await read(file)),
    undefined,
    signal,
    solved,
  );
  return { command, starter, reference: { path: shown, report } };
}

function read(path: string): Promise<string> {
  return readTextFile(path, limits.file);
}

function referenceFor(path: string, { course, references }: CourseFolders): string | undefined {
  const { dir, base, name, ext } = posix.parse(path);
  const usual = ["reference", "solution", "solutions"].flatMap((word) => [
    join(course, dir, word, base),
    join(course, word, path),
    join(course, dir, `${name}_${word}${ext}`),
  ]);
  return (references ? [join(references, path)] : usual).find((it) => existsSync(it));
}
