import { posix } from "node:path";
import { z } from "zod";
import {
  baseFolder,
  findAbove,
  listFolder,
  peek,
  seenFrom,
  taskFolder,
  taskFolders,
  taskStem,
  taskText,
} from "./projectFiles";
import type { CheckSubject } from "./subject";
import { findTool, javaPackage, OWN_FOLDER, projectPython, PYTHON_NAMES } from "./toolchains";
import type { Step, Tool } from "./toolchains";

export interface TestCommand {
  title: string;
  /** Where it starts, relative to the project. */
  folder: string;
  /** All but the last build the tests. A step with an empty `program` is not installed. */
  steps: Step[];
  /** Files that the copy must hold, ignored or not. */
  needed: string[];
}

const TEST_FOLDERS = ["", "tests", "test", "__tests__", "spec"];
const MAX_CANDIDATES = 100;

/** The project's tests that concern the task's file. */
export async function detectTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  if (baseFolder(subject) === undefined || subject.notebook) return undefined;
  if (subject.language === "python") return pythonTests(subject);
  if (/^(?:java|type)script(?:react)?$/.test(subject.language)) return nodeTests(subject);
  if (subject.language === "java") return javaTests(subject);
  if (subject.language === "go") return goTests(subject);
  return subject.language === "rust" ? cargoTests(subject) : undefined;
}

export function packageScripts(text: string | undefined): Record<string, string> {
  try {
    return z.object({ scripts: z.record(z.string(), z.string()) }).parse(JSON.parse(text ?? ""))
      .scripts;
  } catch {
    return {};
  }
}

async function pythonTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const stem = taskStem(subject);
  const found = await testsBeside(subject, /^(?:tests?(?:_.*)?|.*_tests?)\.py$/, (text) =>
    (text.match(/^[ \t]*(?:from|import)\s.*/gm) ?? []).some((line) => words(line).includes(stem)),
  );
  if (!found) return undefined;
  const python = (await projectPython(subject)) ?? (await tool(...PYTHON_NAMES));
  const plain = found.texts.every((text) => /\bTestCase\b/.test(text) && !/\bpytest\b/.test(text));
  if (plain) return command("unittest", found, python, "-m", "unittest", ...found.names);
  return command("pytest", found, python, "-m", "pytest", "-q", "--tb=short", ...found.names);
}

async function nodeTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const stem = taskStem(subject);
  const imports = (text: string): boolean =>
    [...text.matchAll(/(?:from|import|require)[\s(]*["'](\.[^"'\n]*)["']/g)].some(
      ([, path = ""]) => posix.basename(path).replace(/\.[cm]?[jt]sx?$/, "") === stem,
    );
  const named =
    /(?:^|\/)(?:__tests__|tests?|spec)\b.*\.[cm]?[jt]sx?$|[._-](?:test|spec)\.[cm]?[jt]sx?$/;
  const found = await testsBeside(subject, named, imports, true);
  if (!found) return undefined;
  const isJavaScript = found.names.every((name) => /\.[cm]?js$/.test(name));
  if (isJavaScript && found.texts.every((text) => text.includes("node:test"))) {
    const args = ["--test", "--test-reporter=tap", ...found.names];
    return command("node --test", found, await tool("node"), ...args);
  }
  const manifest = await findAbove(subject, "package.json");
  const script = packageScripts(manifest?.text).test;
  if (manifest && script && !script.includes("no test specified")) {
    const takesFiles = /^(?:jest|vitest|mocha)\b[^&|;]*$/.test(script);
    const files = found.needed.map((path) => seenFrom(manifest.folder, path));
    const place = { ...found, folder: manifest.folder };
    return command(
      "npm test",
      place,
      await tool("npm"),
      "test",
      ...(takesFiles ? ["--", ...files] : []),
    );
  }
  const [text = ""] = found.texts;
  const isScript =
    isJavaScript && /\bassert\b/.test(text) && !/^\s*(?:describe|it|test)\(/m.test(text);
  return isScript
    ? command("node", found, await tool("node"), ...found.names.slice(0, 1))
    : undefined;
}

async function javaTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const stem = taskStem(subject);
  const folder = taskFolder(subject);
  const mirrors = [
    folder.replace(/(^|\/)main(?=\/java)/, "$1test"),
    folder.replace(/(^|\/)src(?=\/|$)/, "$1test"),
  ];
  const candidates = [...new Set([folder, ...mirrors])].flatMap((place) =>
    [`${stem}Test`, `${stem}Tests`, `Test${stem}`].map((name) => posix.join(place, `${name}.java`)),
  );
  for (const test of candidates) {
    const text = await peek(subject, test);
    if (!text?.includes("junit")) continue;
    const className = [...javaPackage(text), posix.parse(test).name].join(".");
    const maven = await findAbove(subject, "pom.xml");
    if (!maven) return junitFromJars(subject, test, className);
    const place = { folder: maven.folder, needed: [test] };
    return command("JUnit", place, await tool("mvn"), "-B", "test", `-Dtest=${className}`);
  }
  return undefined;
}

/** A project without a build tool keeps JUnit in `lib`, or beside its sources. */
async function junitFromJars(
  subject: CheckSubject,
  test: string,
  className: string,
): Promise<TestCommand | undefined> {
  for (const folder of taskFolders(subject)) {
    const places = [folder, posix.join(folder, "lib")];
    const listed = await Promise.all(places.map((place) => listFolder(subject, place)));
    const jars = listed.flat().filter((path) => path.endsWith(".jar"));
    const hasConsole = jars.some((jar) => jar.includes("junit-platform-console"));
    if (!hasConsole && !jars.some((jar) => /junit(?:-4[\d.]*)?\.jar$/.test(jar))) continue;
    const separator = process.platform === "win32" ? ";" : ":";
    const classPath = [OWN_FOLDER, ...jars.map((jar) => seenFrom(folder, jar))].join(separator);
    const top = posix.join(taskFolder(subject), ...javaPackage(taskText(subject)).map(() => ".."));
    const sourcePath = seenFrom(folder, top) || ".";
    const sources = [subject.path, test].map((path) => seenFrom(folder, path));
    const build = [
      "-encoding",
      "UTF-8",
      "-d",
      OWN_FOLDER,
      "-cp",
      classPath,
      "-sourcepath",
      sourcePath,
    ];
    const launcher = hasConsole
      ? ["org.junit.platform.console.ConsoleLauncher", "--disable-ansi-colors", "-c"]
      : ["org.junit.runner.JUnitCore"];
    const steps = [
      { ...(await tool("javac")), args: [...build, ...sources] },
      { ...(await tool("java")), args: ["-cp", classPath, ...launcher, className] },
    ];
    return { title: "JUnit", folder, steps, needed: [test, ...jars] };
  }
  return undefined;
}

async function goTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const folder = taskFolder(subject);
  const own = subject.path.replace(/\.go$/, "_test.go");
  const functions = [...taskText(subject).matchAll(/^func (?:\([^)]*\) )?(\w+)/gm)].map(
    ([, name]) => name,
  );
  const needed: string[] = [];
  const tests = (await listFolder(subject, folder)).filter((path) => path.endsWith("_test.go"));
  for (const path of tests.slice(0, MAX_CANDIDATES)) {
    const used = new Set(words((await peek(subject, path)) ?? ""));
    const uses = functions.some((name) => name && name !== "main" && used.has(name));
    if (path === own || uses) needed.push(path);
  }
  if (needed.length === 0) return undefined;
  const files = [...new Set([subject.path, ...needed])].map((path) => seenFrom(folder, path));
  const targets = (await findAbove(subject, "go.mod")) ? ["."] : files;
  return command("go test", { folder, needed }, await tool("go"), "test", "-v", ...targets);
}

async function cargoTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const manifest = await findAbove(subject, "Cargo.toml");
  if (!manifest) return undefined;
  const { folder } = manifest;
  const tests = await listFolder(subject, posix.join(folder, "tests"));
  const inLibrary = /^src\/(?!bin\/)/.test(seenFrom(folder, subject.path));
  const ownTests = /#\[(?:test|cfg\(test\))\]/.test(taskText(subject));
  if (!ownTests && !(inLibrary && tests.some((path) => path.endsWith(".rs")))) return undefined;
  const binary = /^src\/bin\/([^/]+?)(?:\/main)?\.rs$/.exec(seenFrom(folder, subject.path))?.[1];
  const args = ["test", "--no-fail-fast", ...(binary ? [`--bin=${binary}`] : [])];
  return command("cargo test", { folder, needed: [] }, await tool("cargo"), ...args);
}

/** The nearest test files that import the task's file; those named after it, if there are any. */
async function testsBeside(
  subject: CheckSubject,
  named: RegExp,
  concerns: (text: string) => boolean,
  nameIncludesFolder = false,
): Promise<{ folder: string; needed: string[]; names: string[]; texts: string[] } | undefined> {
  const stem = taskStem(subject);
  const isNamesake = (path: string): boolean =>
    posix.parse(path).name.replace(/^tests?_|[._-](?:tests?|spec)$/g, "") === stem;
  for (const folder of taskFolders(subject)) {
    const places = TEST_FOLDERS.map((name) => listFolder(subject, posix.join(folder, name)));
    const candidates = (await Promise.all(places))
      .flat()
      .filter((path) => path !== subject.path)
      .filter((path) =>
        named.test(nameIncludesFolder ? seenFrom(folder, path) : posix.basename(path)),
      )
      .toSorted((first, second) => Number(isNamesake(second)) - Number(isNamesake(first)));
    const files: { path: string; text: string }[] = [];
    for (const path of candidates.slice(0, MAX_CANDIDATES)) {
      if (files.some((file) => isNamesake(file.path)) && !isNamesake(path)) break;
      const text = await peek(subject, path);
      if (text !== undefined && concerns(text)) files.push({ path, text });
    }
    if (files.length === 0) continue;
    const needed = files.map(({ path }) => path);
    const names = needed.map((path) => seenFrom(folder, path));
    return { folder, needed, names, texts: files.map(({ text }) => text) };
  }
  return undefined;
}

function command(
  title: string,
  { folder, needed }: Pick<TestCommand, "folder" | "needed">,
  runner: Tool,
  ...args: string[]
): TestCommand {
  return { title, folder, needed, steps: [{ ...runner, args }] };
}

async function tool(...names: string[]): Promise<Tool> {
  return (await findTool(...names)) ?? { name: names[0] ?? "", program: "" };
}

function words(text: string): string[] {
  return text.split(/[^\p{L}\d_]+/u);
}
