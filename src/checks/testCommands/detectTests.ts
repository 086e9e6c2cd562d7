import { posix } from "node:path";
import { z } from "zod";
import { thisPlatform } from "../../system/platform";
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
} from "../projectFiles";
import type { CheckSubject } from "../subject";
import { javaPackage, ownFolder } from "../toolchains";
import { check50Tests, okTests } from "./courseGraders";
import { maxCandidates, nearbyTests } from "./nearbyTests";
import { doctests, pythonTests } from "./pythonTests";
import { command, judgesItself, tool, words, type TestCommand } from "./testCommand";

/** The project's tests that concern the task's file. */
export async function detectTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  if (baseFolder(subject) === undefined || subject.notebook) return undefined;
  return (await languageTests(subject)) ?? (await okTests(subject)) ?? check50Tests(subject);
}

/** Tests that say less of the task than its cases do, and so stand in only where it has none. */
export async function detectLesserTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  if (baseFolder(subject) === undefined || subject.notebook) return undefined;
  return (await makeTests(subject)) ?? doctests(subject);
}

async function languageTests(subject: CheckSubject): Promise<TestCommand | undefined> {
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

async function nodeTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const stem = taskStem(subject);
  const imports = (text: string): boolean =>
    [...text.matchAll(/(?:from|import|require)[\s(]*["'](\.[^"'\n]*)["']/g)].some(
      ([, path = ""]) => posix.basename(path).replace(/\.[cm]?[jt]sx?$/, "") === stem,
    );
  const named =
    /(?:^|\/)(?:__tests__|tests?|spec)\b.*\.[cm]?[jt]sx?$|[._-](?:test|spec)\.[cm]?[jt]sx?$/;
  const found = await nearbyTests(
    subject,
    (path) => named.test(path),
    ({ text }) => Promise.resolve(imports(text)),
  );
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
  const isScript = isJavaScript && judgesItself(text) && !/^\s*(?:describe|it|test)\(/m.test(text);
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
    if (!maven)
      return (
        (await gradleTests(subject, test, className)) ?? junitFromJars(subject, test, className)
      );
    const place = { folder: maven.folder, needed: [test] };
    return command("JUnit", place, await tool("mvn"), "-B", "test", `-Dtest=${className}`);
  }
  return undefined;
}

async function gradleTests(
  subject: CheckSubject,
  test: string,
  className: string,
): Promise<TestCommand | undefined> {
  const build =
    (await findAbove(subject, "build.gradle")) ?? (await findAbove(subject, "build.gradle.kts"));
  if (!build) return undefined;
  const { folder } = build;
  const platform = thisPlatform();
  const script = platform.wrapperFile("gradlew");
  const wrapper = await findAbove(subject, script);
  const args = ["test", "--no-daemon", "--console=plain", "--tests", className];
  if (!wrapper) return command("Gradle", { folder, needed: [test] }, await tool("gradle"), ...args);
  const path = seenFrom(folder, posix.join(wrapper.folder, script));
  const [shell, ...start] = platform.startWrapper(path);
  const needed = [test, posix.join(wrapper.folder, "gradle/wrapper/gradle-wrapper.jar")];
  return command("Gradle", { folder, needed }, await tool(shell), ...start, ...args);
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
    const separator = thisPlatform().paths.delimiter;
    const classPath = [ownFolder, ...jars.map((jar) => seenFrom(folder, jar))].join(separator);
    const top = posix.join(taskFolder(subject), ...javaPackage(taskText(subject)).map(() => ".."));
    const sourcePath = seenFrom(folder, top) || ".";
    const sources = [subject.path, test].map((path) => seenFrom(folder, path));
    const build = [
      "-encoding",
      "UTF-8",
      "-d",
      ownFolder,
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
  for (const path of tests.slice(0, maxCandidates)) {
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

/** The nearest Makefile's `test` or `check`, if it names the file or takes all of its kind. */
async function makeTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const makefile = (await findAbove(subject, "Makefile")) ?? (await findAbove(subject, "makefile"));
  if (!makefile) return undefined;
  const { folder, text } = makefile;
  const rule = /^(tests?|check) *:(?!=).*(?:\n\t.*)*/m.exec(text);
  const takesFile =
    words(text).includes(taskStem(subject)) ||
    (seenFrom(folder, subject.path).split("/").length <= 2 &&
      text.includes(`*${posix.extname(subject.path)}`));
  if (!rule?.[1] || !takesFile || /submit|upload|\b(?:push|curl|scp|check50|ok -)/.test(rule[0]))
    return undefined;
  return command("Make", { folder, needed: [] }, await tool("make"), "-B", rule[1]);
}
