import { posix } from "node:path";
import { listFolder, peek, seenFrom, taskFolder, taskFolders, taskStem } from "../projectFiles";
import type { CheckSubject } from "../subject";
import { testFile } from "../testFiles";

export interface TestText {
  path: string;
  text: string;
}

export interface NearbyTests {
  /** The task's folder, or the one above it that holds the tests or their folder. */
  folder: string;
  needed: string[];
  /** The same files, as seen from `folder`. */
  names: string[];
  texts: string[];
}

export const maxCandidates = 100;
const testFolder =
  /(?:^|[_ .-])(?:(?:unit)?tests?|testing|testcases|specs?|checks?|(?:auto)?grad(?:er|ing))(?:$|[_ \d-])/i;
const kindOfTests = /^(?:unit|integration|public|visible)(?:[_-]?tests)?$/i;

/** The nearest test files that concern the task's file; those named after it, if there are any. */
export async function nearbyTests(
  subject: CheckSubject,
  isTestName: (name: string) => boolean,
  concerns: (test: TestText, folder: string) => Promise<boolean>,
): Promise<NearbyTests | undefined> {
  const neighbours = (await listFolder(subject, taskFolder(subject))).filter(
    (path) => isOtherSource(subject, path) && !isTestName(posix.basename(path)),
  );
  const isOwn = (path: string): boolean => {
    const name = posix.parse(path).name.replaceAll(/[.-]/g, "_");
    const holdsName = `_${name}_`.includes(`_${taskStem(subject)}_`);
    return isNamesake(subject, path) || (holdsName && !testsNeighbour(path, neighbours));
  };
  for (const folder of taskFolders(subject)) {
    const candidates = (await filesAround(subject, folder))
      .filter((path) => path !== subject.path && isTestName(seenFrom(folder, path)))
      .toSorted(
        (one, other) => Number(isNamesake(subject, other)) - Number(isNamesake(subject, one)),
      );
    const files: TestText[] = [];
    for (const path of candidates.slice(0, maxCandidates)) {
      // The other tests are then those of other files, which may be unfinished.
      const hasOwn = files.some((file) => isNamesake(subject, file.path));
      if (hasOwn && neighbours.length > 0 && !isOwn(path)) continue;
      const text = await peek(subject, path);
      if (text !== undefined && (await concerns({ path, text }, folder)))
        files.push({ path, text });
    }
    if (files.length === 0) continue;
    const needed = files.map(({ path }) => path);
    const names = needed.map((path) => seenFrom(folder, path));
    return { folder, needed, names, texts: files.map(({ text }) => text) };
  }
  return undefined;
}

export function isNamesake(subject: CheckSubject, path: string): boolean {
  return testedNames(path).some((name) => name.toLowerCase() === taskStem(subject).toLowerCase());
}

export function isTestFolder(name: string): boolean {
  return testFolder.test(name);
}

/** One mark is taken off at a time, or test_latest would be the test of "la". */
function testedNames(path: string): string[] {
  const { name } = posix.parse(path);
  const marks = [/^(?:tests?|check)[_-]/i, /^test/i, /[._-]?(?:tests?|spec)$/i];
  return marks.map((mark) => name.replace(mark, ""));
}

/** Whether the test is named after another file beside the task's. */
function testsNeighbour(test: string, neighbours: readonly string[]): boolean {
  return neighbours.some((path) => testedNames(test).includes(posix.parse(path).name));
}

function isOtherSource(subject: CheckSubject, path: string): boolean {
  const name = posix.basename(path);
  const isSource = posix.extname(path) === posix.extname(subject.path) && !name.startsWith("__");
  return isSource && path !== subject.path && !testFile.test(name);
}

/** A folder's files, those of its test folders, and those of their parts that mirror the task's. */
async function filesAround(subject: CheckSubject, folder: string): Promise<string[]> {
  const inside = async (
    paths: string[],
    isWanted: (name: string) => boolean,
  ): Promise<string[]> => {
    const folders = paths.filter((path) => isWanted(posix.basename(path)));
    return (await Promise.all(folders.map((path) => listFolder(subject, path)))).flat();
  };
  const mirrored = [...taskFolder(subject).split("/"), taskStem(subject)];
  const isPart = (name: string): boolean =>
    kindOfTests.test(name) || mirrored.includes(name.replace(/^tests?_/, ""));
  const own = await listFolder(subject, folder);
  const tests = await inside(own, isTestFolder);
  return [...own, ...tests, ...(await inside(tests, isPart))];
}
