import { posix } from "node:path";
import { maxCases, type Case } from "./casesFile";
import { namesIn, sourceFile } from "./namedFiles";
import { listFolder, readProjectFile, taskFolder, taskStem, taskText } from "./projectFiles";
import type { CheckSubject } from "./subject";
import { testFile } from "./testFiles";

/** A file of standard input, and the file with what the program must print for it. */
export interface CasePair {
  input: string;
  output: string;
}

const inputWords = "(?:std)?in|inputs?";
const answerWords = "expected(?:[_. -]?out(?:puts?)?)?|exp|ans(?:wers?)?";
const outputWords = `${answerWords}|(?:std)?out|outputs?`;
const word = (pattern: string, flags = "i"): RegExp =>
  new RegExp(`(?<![a-z])(?:${pattern})(?![a-z])`, flags);
const roleWords = word(`${inputWords}|${outputWords}`, "gi");
const caseWords = "tests?|(?:test)?cases?|samples?|examples?|(?:test)?data|io|public|fixtures";
const caseFolder = word(`${caseWords}|${inputWords}|${outputWords}`);
const caseEnding = new RegExp(`^(?:\\.(?:txt|dat|\\d+|${inputWords}|${outputWords}))?$`, "i");
/** A file that may hold what a program must print. */
export const expectedOutputFile = new RegExp(
  `${word(outputWords).source}(?:.*\\.(?:txt|dat|\\d+))?$`,
  "i",
);
const deepestFolder = 3;
const mostFolders = 2 * maxCases;

/** The pairs that belong to the task's file, such as `tests/1.in` and `tests/1.out`. */
export async function findPairs(subject: CheckSubject): Promise<CasePair[]> {
  const folder = taskFolder(subject);
  const stem = taskStem(subject).toLowerCase();
  const beside = await listFolder(subject, folder);
  const isInSources = /^(?:src|source)$/.test(posix.basename(folder));
  const top = isInSources ? posix.dirname(folder) : folder;
  const within = (path: string): string => posix.relative(`/${top}`, `/${path}`).toLowerCase();
  const pairs = pairUp(await candidates(subject, top, stem), within);

  const programs = beside.filter((path) => sourceFile.test(path) && !testFile.test(path));
  const stems = new Set(programs.map((path) => posix.parse(path).name.toLowerCase()));
  // With sum.py and sum_all.py, sum_all.1.in is the second one's.
  const owner = ({ input }: CasePair): string | undefined =>
    [...stems, stem]
      .toSorted((first, second) => second.length - first.length)
      .find((name) => mentions(within(input), name));
  const isTheProgram = stem === "main" || [...stems].every((name) => name === stem);
  const names = namesIn(taskText(subject));
  // These are the program's own doing, and would agree with whatever it prints.
  const isOwnWork = ({ output }: CasePair): boolean =>
    names.has(posix.basename(output)) || /^(?:a\.out|out(?:put)?\.txt)$/.test(within(output));
  return pairs.filter(
    (pair) => !isOwnWork(pair) && (owner(pair) ?? (isTheProgram && stem)) === stem,
  );
}

/** Throws when a file cannot be used, with the cause and the next step. */
export async function readPairs(subject: CheckSubject, pairs: CasePair[]): Promise<Case[]> {
  if (pairs.length > maxCases) {
    throw new Error(`There are ${pairs.length} cases, and the limit is ${maxCases}. Remove some.`);
  }
  const read = async (path: string): Promise<string> => {
    const text = await readProjectFile(subject, path);
    if (!text.includes("\uFFFD")) return text;
    throw new Error(`${path} has letters that cannot be read. Save the file as UTF-8.`);
  };
  const cases: Case[] = [];
  for (const pair of pairs) {
    const [input, output] = [await read(pair.input), await read(pair.output)];
    cases.push({ id: pair.input, input, output, hidden: true, match: "lines" });
  }
  return cases;
}

function mentions(path: string, name: string): boolean {
  const spaced = (text: string): string => ` ${text.split(/[^\p{L}\d]+/u).join(" ")} `;
  // sum1.in is a case of sum.py, but ex12.in is none of ex1.py.
  return [path, path.replace(/(?<=\p{L})(?=\d)/gu, " ")].some((text) =>
    spaced(text).includes(spaced(name)),
  );
}

async function candidates(subject: CheckSubject, top: string, stem: string): Promise<string[]> {
  const paths: string[] = [];
  const folders = [{ folder: top, depth: 0 }];
  for (const { folder, depth } of folders) {
    for (const path of await listFolder(subject, folder)) {
      const { name, ext } = posix.parse(path);
      if (name.startsWith(".") || !caseEnding.test(ext)) continue;
      paths.push(path);
      const mayHoldCases = depth > 0 || caseFolder.test(name) || name.toLowerCase() === stem;
      const hasRoom = depth < deepestFolder && folders.length < mostFolders;
      if (ext === "" && mayHoldCases && hasRoom) folders.push({ folder: path, depth: depth + 1 });
    }
  }
  const parents = new Set(paths.map((path) => posix.dirname(path)));
  return paths.filter((path) => !parents.has(path));
}

/** Two files are a pair when their paths differ only in the words for input and output. */
function pairUp(paths: string[], within: (path: string) => string): CasePair[] {
  const found = new Map<string, Partial<CasePair>>();
  for (const path of paths) {
    const role = within(path).match(roleWords)?.at(-1);
    if (role === undefined) continue;
    const key = within(path)
      .replace(/\.txt$/, "")
      .replace(roleWords, "*");
    const pair = found.get(key) ?? {};
    if (word(inputWords).test(role)) pair.input = path;
    // Beside an "expected" file, an "out" file is what some run printed.
    else if (pair.output === undefined || word(answerWords).test(role)) pair.output = path;
    found.set(key, pair);
  }
  return [...found.values()]
    .flatMap(({ input, output }) => (input && output ? { input, output } : []))
    .toSorted((first, second) => first.input.localeCompare(second.input, "en", { numeric: true }));
}
