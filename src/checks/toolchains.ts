import { realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, posix } from "node:path";
import { findProgram } from "../system/findProgram";
import { thisPlatform } from "../system/platform";
import {
  baseFolder,
  listFolder,
  peek,
  seenFrom,
  taskFolder,
  taskFolders,
  taskText,
} from "./projectFiles";
import type { CheckSubject } from "./subject";

/** Where, in the copy, built programs and the runner's own files go. */
export const ownFolder = ".checks";

export interface Tool {
  /** As the learner would type it. */
  name: string;
  program: string;
}

export interface Step extends Tool {
  args: string[];
  /** Options that come first. They choose no code to run, so they are no part of an approval. */
  settings?: string[];
}

/** A language's interpreter or compiler, and for Java its runtime. */
export interface Tools {
  main: Tool;
  runtime?: Tool | undefined;
}

export interface Program {
  build?: Step | undefined;
  run: Step;
}

const { programEnding, pythonNames, pythonInEnvironment } = thisPlatform();
const executable = `${ownFolder}/program${programEnding}`;
const javaSettings = [
  "-Djava.awt.headless=true",
  "-Dstdout.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
];
/** Newest first, in the spellings that the most compilers know. */
const cppStandards = ["-std=gnu++2a", "-std=gnu++1z", "-std=gnu++1y", "-std=gnu++0x"] as const;
const maxSiblings = 200;

const languages: Record<string, { programs: string[]; endings: string[] }> = {
  python: { programs: pythonNames, endings: [".py"] },
  javascript: { programs: ["node"], endings: [".js", ".mjs", ".cjs"] },
  c: { programs: ["gcc", "clang", "cc"], endings: [".c"] },
  cpp: { programs: ["g++", "clang++", "c++"], endings: [".cpp", ".cc", ".cxx"] },
  java: { programs: ["javac"], endings: [".java"] },
  go: { programs: ["go"], endings: [".go"] },
  rust: { programs: ["rustc"], endings: [".rs"] },
};

export async function findTool(...names: string[]): Promise<Tool | undefined> {
  for (const name of names) {
    const program = await findProgram(name);
    if (program) return { name, program };
  }
  return undefined;
}

export function notInstalled(name: string): string {
  return `${name} was not found. Install it or add it to PATH, then restart the editor.`;
}

/** The tools for the subject's language, or why there are none. */
export async function findTools(subject: CheckSubject): Promise<Tools | string> {
  const programs = languages[subject.language]?.programs;
  if (!programs) {
    return `Cases cannot be run in ${subject.language}. Give a test command of your own.`;
  }
  const main =
    (subject.language === "python" ? await projectPython(subject) : undefined) ??
    (await findTool(...programs));
  if (!main) return notInstalled(programs[0] ?? "");
  if (subject.language !== "java") return { main };
  const runtime = await findTool("java");
  return runtime ? { main, runtime } : notInstalled("java");
}

/** The name that the task's file needs on disk, which an untitled file lacks. */
export function sourceName(subject: CheckSubject): string {
  const name = posix.basename(subject.path);
  const endings = languages[subject.language]?.endings;
  if (!endings || endings.includes(posix.extname(name)) || baseFolder(subject)) return name;
  if (subject.language !== "java") return `${name}${endings[0]}`;
  return `${/^public\s[\w ]*?class\s+(\w+)/m.exec(taskText(subject))?.[1] ?? "Main"}.java`;
}

/** How to build the task's file and run it as a program, from its own folder. */
export async function programFor(subject: CheckSubject, tools: Tools): Promise<Program> {
  const source = seenFrom(".", sourceName(subject));
  const main = (...args: string[]): Step => ({ ...tools.main, args });
  const run = { name: executable, program: executable, args: [] };
  switch (subject.language) {
    case "c":
      return { build: main("-o", executable, source, ...(await included(subject)), "-lm"), run };
    case "cpp":
      return {
        build: main(cppStandards[0], "-o", executable, source, ...(await included(subject))),
        run,
      };
    case "go":
      return { build: main("build", "-o", executable, source, ...(await goHelpers(subject))), run };
    case "rust":
      return {
        build: main("--edition=2021", "--crate-name=program", "-o", executable, source),
        run,
      };
    case "java": {
      const folders = javaPackage(taskText(subject));
      const top = folders.map(() => "..").join("/") || ".";
      const start = [...folders, javaMainClass(subject)].join(".");
      return {
        build: main("-encoding", "UTF-8", "-d", ownFolder, "-sourcepath", top, source),
        run: {
          ...(tools.runtime ?? tools.main),
          settings: javaSettings,
          args: ["-Xmx256m", "-Dfile.encoding=UTF-8", "-cp", ownFolder, start],
        },
      };
    }
    default:
      return { run: main(source) };
  }
}

/** The same build under the next older C++ standard, if the compiler has refused its own. */
export function forOlderCompiler(build: Step, complaint: string): Step | undefined {
  const [firstLine = ""] = complaint.split("\n", 1);
  const at = cppStandards.findIndex(
    (flag) => build.args.includes(flag) && firstLine.includes(flag),
  );
  const older = at < 0 ? undefined : cppStandards[at + 1];
  return (
    older && { ...build, args: build.args.map((it) => (it === cppStandards[at] ? older : it)) }
  );
}

export function javaPackage(text: string): string[] {
  return /^[ \t]*package\s+([\w.]+)\s*;/m.exec(text)?.[1]?.split(".") ?? [];
}

/** The steps as a shell would take them, starting from the project's folder. */
export function describeSteps(folder: string, steps: readonly (Step | undefined)[]): string {
  const quote = (word: string): string =>
    /^[\p{L}\d./:=+@_-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const lines = steps.flatMap((step) =>
    step ? [step.name, ...step.args].map(quote).join(" ") : [],
  );
  return [...(folder === "." ? [] : [`cd ${quote(folder)}`]), ...lines].join(" && ");
}

/** The interpreter to use in place of the one on PATH. */
export async function projectPython(subject: CheckSubject): Promise<Tool | undefined> {
  return (await chosenPython(subject)) ?? environmentPython(subject);
}

/** The editor's interpreter, unless it would be found anyway: then approvals stay as they are. */
export async function chosenPython(subject: CheckSubject): Promise<Tool | undefined> {
  if (!subject.python) return undefined;
  const isRelative = /^[^~].*[\\/]/.test(subject.python) && !isAbsolute(subject.python);
  const path = isRelative ? join(baseFolder(subject) ?? "", subject.python) : subject.python;
  // The editor also takes an environment's folder for its interpreter.
  const places = isAbsolute(path)
    ? [path, ...pythonInEnvironment.map((it) => join(path, it))]
    : [path];
  const program = (await findTool(...places))?.program;
  if (!program) return undefined;
  const usual = (await environmentPython(subject)) ?? (await findTool(...pythonNames));
  // Every virtual environment links to the same program, so the folder counts too.
  const identity = async (file: string): Promise<string> =>
    `${await realpath(dirname(file))}\n${await realpath(file).catch(() => file)}`;
  if (usual && (await identity(usual.program)) === (await identity(program))) return undefined;
  return { name: program, program };
}

/** The interpreter of a virtual environment in the task's folder or above it. */
async function environmentPython(subject: CheckSubject): Promise<Tool | undefined> {
  const base = baseFolder(subject);
  if (base === undefined) return undefined;
  const places = [".venv", "venv", "env"].flatMap((environment) =>
    pythonInEnvironment.map((python) => `${environment}/${python}`),
  );
  for (const folder of taskFolders(subject)) {
    for (const place of places) {
      const path = posix.join(folder, place);
      const program = await findProgram(join(base, path));
      if (program) return { name: path, program };
    }
  }
  return undefined;
}

function javaMainClass(subject: CheckSubject): string {
  const text = taskText(subject);
  const stem = posix.parse(sourceName(subject)).name;
  const before = text.slice(0, Math.max(0, text.search(/\bvoid\s+main\s*\(/)));
  const classes = [...before.matchAll(/^(?:(?:public|final|abstract) )*class\s+(\w+)/gm)];
  const names = classes.map((match) => match[1] ?? "");
  return names.includes(stem) ? stem : (names.at(-1) ?? stem);
}

/** The source files that stand behind the headers which the task's file includes. */
async function included(subject: CheckSubject): Promise<string[]> {
  const folder = taskFolder(subject);
  const files = new Set([subject.path]);
  const headers = new Set<string>();
  const endings = languages[subject.language]?.endings ?? [];
  for (const path of files) {
    const text = (await peek(subject, path)) ?? "";
    for (const [, name = ""] of text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+\.h\w*)"/gm)) {
      const header = posix.join(posix.dirname(path), name);
      if (headers.has(header) || header.startsWith("..")) continue;
      headers.add(header);
      for (const file of [header, ...endings.map((end) => header.replace(/\.\w+$/, end))]) {
        if ((await peek(subject, file)) !== undefined) files.add(file);
      }
    }
  }
  const sources = [...files].filter((path) => path !== subject.path && !headers.has(path));
  return sources.map((path) => seenFrom(folder, path)).toSorted();
}

/** A folder of exercises holds many programs, so files with a `main` of their own stay out. */
async function goHelpers(subject: CheckSubject): Promise<string[]> {
  const folder = taskFolder(subject);
  const helpers: string[] = [];
  for (const path of (await listFolder(subject, folder)).slice(0, maxSiblings)) {
    if (path === subject.path || !/(?<!_test)\.go$/.test(path)) continue;
    const text = (await peek(subject, path)) ?? "";
    if (/^package main\b/m.test(text) && !/^func main\(/m.test(text)) {
      helpers.push(seenFrom(folder, path));
    }
  }
  return helpers;
}
