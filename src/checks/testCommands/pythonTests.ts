import { posix } from "node:path";
import { thisPlatform } from "../../system/platform";
import { listFolder, peek, seenFrom, taskFolder, taskStem, taskText } from "../projectFiles";
import type { CheckSubject } from "../subject";
import { projectPython, type Step, type Tool } from "../toolchains";
import {
  isNamesake,
  isTestFolder,
  nearbyTests,
  type NearbyTests,
  type TestText,
} from "./nearbyTests";
import { command, judgesItself, tool, words, type TestCommand } from "./testCommand";

const testName =
  /^(?:test.*|.*[_-]test(?:s|er)?|checks?(?:_.*)?|.*_check|(?:auto)?grader?)\.py$|.Tests?\.py$/i;
const definesTests = /^\s*(?:async +)?def test|^class .*Test/m;
const importLine = /^[ \t]*(?:from\s.*\simport\s*\([^)]*\)|(?:from|import)\s.*)/gm;
const loader = /import_?(?:lib|module)|__import__|runpy|\bload\w*\(|subprocess/;
const maxHelpers = 20;

/** Tests that name the task's file, else whose helpers do, else that are named after it. */
async function findTests(subject: CheckSubject): Promise<NearbyTests | undefined> {
  const namesFile = ({ text }: TestText): boolean => namesModule(text, taskStem(subject));
  const those = (
    concerns: (test: TestText, folder: string) => boolean | Promise<boolean>,
  ): Promise<NearbyTests | undefined> =>
    nearbyTests(
      subject,
      isTestName,
      async (test, folder) => isRunnable(test) && concerns(test, folder),
    );
  return (
    (await those(namesFile)) ??
    (await those(async (test, folder) =>
      (await helpersOf(subject, test, folder)).some(namesFile),
    )) ??
    those(({ path }) => isNamesake(subject, path))
  );
}

export async function pythonTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const found = await findTests(subject);
  if (!found) return doctestFiles(subject);

  const tests = found.needed.map((path, at) => ({ path, text: found.texts[at] ?? "" }));
  const helpers = (
    await Promise.all(tests.map((it) => helpersOf(subject, it, found.folder)))
  ).flat();
  const shared = helpers.map(({ text }) => text).join("\n");
  const place = { ...found, needed: [...found.needed, ...helpers.map(({ path }) => path)] };
  const python = await pythonFor(subject);
  const isUnittest = (text: string): boolean =>
    !/\bpytest\b/.test(text) &&
    (/TestCase\b/.test(text) || (/^class \w+\(\w/m.test(text) && /TestCase\b/.test(shared)));
  const asScript = (name: string): Step => ({ ...python, args: [name] });
  const inSteps = (title: string, steps: Step[]): TestCommand => ({
    title,
    folder: found.folder,
    needed: place.needed,
    steps,
  });
  if (found.texts.every(isUnittest)) {
    // Reading what was printed from sys.stdout works only when unittest has replaced it.
    const readsOutput = /\bsys\.std(?:out|err)\.getvalue|\bget_stdout\b/.test(
      `${found.texts.join()}${shared}`,
    );
    const names = found.names.filter((_, at) => !startsItself(found.texts[at] ?? ""));
    const scripts = found.names.filter((name) => !names.includes(name)).map(asScript);
    if (names.length === 0) return inSteps("a script", scripts);
    const options = readsOutput ? ["-b"] : [];
    const args = await unittestArguments(subject, { ...found, names }, helpers, options);
    return inSteps("unittest", [{ ...python, args: ["-m", "unittest", ...args] }, ...scripts]);
  }
  if (found.texts.every(isScript)) return inSteps("a script", found.names.map(asScript));
  return command("pytest", place, python, "-m", "pytest", "-q", "--tb=short", ...found.names);
}

/** Such a file runs its tests as soon as it is imported, and on the runner's own arguments. */
function startsItself(unittestFile: string): boolean {
  return /^(?:unittest\.)?main\(/m.test(unittestFile);
}

/** Examples in a text file of their own. Markdown's fences would be read as expected output. */
async function doctestFiles(subject: CheckSubject): Promise<TestCommand | undefined> {
  const found = await nearbyTests(
    subject,
    (name) => /\.(?:te?xt|rst|doctest)$/i.test(name),
    ({ text }) => {
      const examples = text.match(/(?<=^[ \t]*>>> ).*/gm) ?? [];
      return Promise.resolve(namesModule(examples.join("\n"), taskStem(subject)));
    },
  );
  if (!found) return undefined;
  return command("doctest", found, await pythonFor(subject), "-m", "doctest", ...found.names);
}

/** Examples in the file's own docstrings. */
export async function doctests(subject: CheckSubject): Promise<TestCommand | undefined> {
  if (subject.language !== "python" || !/^\s*>>> \S/m.test(taskText(subject))) return undefined;
  const place = { folder: taskFolder(subject), needed: [] };
  const name = seenFrom(place.folder, subject.path);
  return command("doctest", place, await pythonFor(subject), "-m", "doctest", name);
}

export async function pythonFor(subject: CheckSubject): Promise<Tool> {
  return (await projectPython(subject)) ?? tool(...thisPlatform().pythonNames);
}

function isTestName(name: string): boolean {
  const inTestFolder = name.split("/").slice(0, -1).some(isTestFolder);
  const base = posix.basename(name);
  return testName.test(base) || (inTestFolder && /^(?!__|conftest).*\.py$/.test(base));
}

/** A helper may sit among the tests, and a check50 or `ok` file is not Python's to run. */
function isRunnable({ path, text }: TestText): boolean {
  const name = posix.basename(path);
  if (/^(?:import|from) check50|^test = \{/m.test(text)) return false;
  return /^test_|_tests?\.py$/.test(name) || /^\s*def test/m.test(text) || isScript(text);
}

/** It judges the code as it runs: something besides definitions stands at its top level. */
function isScript(text: string): boolean {
  const acts = /^(?:assert|for|with|try|if)\b|^[\w.]+\(/m.test(text);
  const callsItsTests = /^(?!\s*def )[^#\n]*\btest\w*\(/m.test(text) && !/\bpytest\b/.test(text);
  return judgesItself(text) && acts && (!definesTests.test(text) || callsItsTests);
}

/** In an import, or in a string such as "src.sums", "../sums.py" or, beside a loader, "sums". */
function namesModule(text: string, stem: string): boolean {
  if ((text.match(importLine) ?? []).some((line) => words(line).includes(stem))) return true;
  return [...text.matchAll(/(["'])([^"'\n]{1,200})\1/g)].some(([, , quoted = ""]) => {
    if (quoted === stem) return loader.test(text);
    const isPath = quoted.split(/[\s/\\}]/).includes(`${stem}.py`);
    return isPath || (/^\w+(?:\.\w+)+$/.test(quoted) && quoted.split(".").slice(1).includes(stem));
  });
}

/** The project's own test helpers that a test imports, and pytest's conftest.py. */
async function helpersOf(
  subject: CheckSubject,
  test: TestText,
  folder: string,
): Promise<TestText[]> {
  const modules = (test.text.match(importLine) ?? []).flatMap((line) => {
    const [first = "", ...others] = line
      .replace(/\b(?:from|import|as)\b|[(),]/g, " ")
      .trim()
      .split(/\s+/);
    const parent = first.replace(/^\.+/, "").replaceAll(".", "/");
    return [parent, ...others.map((name) => posix.join(parent, name)), ...others];
  });
  const places = [...new Set([posix.dirname(test.path), folder])];
  const present = new Set((await Promise.all(places.map((it) => listFolder(subject, it)))).flat());
  const paths = places.flatMap((place) =>
    [...modules, "conftest"]
      .filter((name) =>
        [".py", ""].some((end) => present.has(posix.join(place, `${name.split("/")[0]}${end}`))),
      )
      .flatMap((name) => [`${name}.py`, `${name}/__init__.py`].map((it) => posix.join(place, it))),
  );
  // A module beside the task's file is more of the learner's work, and has tests of its own.
  const isHelper = (path: string): boolean =>
    path !== subject.path &&
    (posix.dirname(path) !== taskFolder(subject) || /test|help|util/.test(posix.basename(path)));
  const helpers: TestText[] = [];
  for (const path of [...new Set(paths)].filter(isHelper).slice(0, maxHelpers)) {
    const text = await peek(subject, path);
    if (text !== undefined) helpers.push({ path, text });
  }
  return helpers;
}

/**
 * A path is imported as a package. That finds Python's own `test` package in place of a plain
 * folder of that name, and no helper beside the tests, so `discover` starts in the folder.
 */
async function unittestArguments(
  subject: CheckSubject,
  { folder, names, texts }: NearbyTests,
  helpers: readonly TestText[],
  options: string[],
): Promise<string[]> {
  const [first = ""] = names;
  const start = posix.dirname(first);
  if (start === "." || names.some((name) => posix.dirname(name) !== start))
    return [...options, ...names];
  const isPackage = (await peek(subject, posix.join(folder, start, "__init__.py"))) !== undefined;
  const importsBeside = helpers
    .filter(({ path }) => posix.dirname(path) === posix.join(folder, start))
    .some(({ path }) =>
      texts.some((text) =>
        new RegExp(`^(?:from|import) ${posix.parse(path).name}\\b`, "m").test(text),
      ),
    );
  if (!importsBeside && (isPackage || start !== "test")) return [...options, ...names];
  const pattern = names.length === 1 ? posix.basename(first) : "*test*.py";
  return ["discover", ...options, "-s", start, "-p", pattern];
}
