import { posix } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { maxCases } from "./casesFile";
import type { Match } from "./compareOutput";
import { sourceFile } from "./namedFiles";
import { listFolder, peek, readProjectFile, taskFolders, taskStem } from "./projectFiles";
import type { CheckSubject } from "./subject";
import { keptLocal, refusalToSend } from "./testCommands/courseGraders";

/** One of GitHub Classroom's tests. With no `expected`, its command is a test command. */
export interface GradedTest {
  name: string;
  setup: string;
  run: string;
  expected?: { input: string; output: string; match: Match } | undefined;
}

export interface Autograding {
  file: string;
  /** The repository's folder, where every command starts. */
  folder: string;
  tests: GradedTest[];
  /** Whether any test can be seen to reach the task's file. */
  reachesTask: boolean;
}

export const buildsCode =
  /(?:^|[\s;&|/])(?:c?make|gcc|g\+\+|clang(?:\+\+)?|cc|javac|rustc|go|cargo|mvnw?|gradlew?|dotnet|tsc)(?:\s|$)/;
/** GitHub starts from a new machine each time. The learner's own is not ours to change. */
const installs =
  /\b(?:sudo|apt(?:-get)?|curl|wget)\s|\b(?:pip[\d.]*|pipx|npm|pnpm|yarn|bundle|gem|brew|conda|poetry|uv)\b.*\s(?:install|ci|i|add|sync)\b/;

const comparisons = {
  exact: "exact",
  included: "contains",
  contains: "contains",
  regex: "regex",
} as const;
const text = z
  .union([z.string(), z.number(), z.boolean()])
  .nullish()
  .transform((value) => String(value ?? ""));
const testSchema = z.object({
  name: text,
  setup: text,
  run: z.string().trim().min(1),
  input: text,
  output: text,
  comparison: text
    .transform((value) => value.trim().toLowerCase() || "included")
    .pipe(z.enum(["exact", "included", "contains", "regex"])),
});
const stepSchema = z.object({
  name: text,
  uses: text,
  with: z.record(z.string(), z.unknown()).catch({}),
});
const workflowSchema = z.object({
  jobs: z.record(z.string(), z.object({ steps: z.array(stepSchema).default([]) })),
});
const grader = /\/autograding-(?:io|command)-grader@/;

/** The tests that concern the task's file. Throws when their file has a mistake, and quotes none of it. */
export async function findAutograding(subject: CheckSubject): Promise<Autograding | undefined> {
  for (const folder of taskFolders(subject)) {
    const found = (await inWorkflows(subject, folder)) ?? (await inJson(subject, folder));
    if (!found) continue;
    const all = withSetups(readTests(found.file, found.entries));
    const reaches = await Promise.all(all.map((test) => reachesTask(subject, folder, test)));
    const tests = all.filter((_, index) => reaches[index] !== false);
    if (tests.length === 0) return undefined;
    for (const line of new Set(tests.flatMap(({ setup, run }) => [setup, run]))) {
      const refusal = await refusalToSend(subject, line);
      if (refusal) throw new Error(refusal);
    }
    return { file: found.file, folder, tests, reachesTask: reaches.includes(true) };
  }
  return undefined;
}

interface Entries {
  file: string;
  entries: unknown[];
}

async function inJson(subject: CheckSubject, folder: string): Promise<Entries | undefined> {
  const file = posix.join(folder, ".github/classroom/autograding.json");
  if (!(await listFolder(subject, posix.dirname(file))).includes(file)) return undefined;
  const source = await readProjectFile(subject, file);
  try {
    return {
      file,
      entries: z.object({ tests: z.array(z.unknown()) }).parse(JSON.parse(source)).tests,
    };
  } catch {
    throw new Error(
      `${file} is not JSON with a list of "tests". Restore it, or tell your teacher.`,
    );
  }
}

async function inWorkflows(subject: CheckSubject, folder: string): Promise<Entries | undefined> {
  for (const file of await listFolder(subject, posix.join(folder, ".github/workflows"))) {
    const source = /\.ya?ml$/.test(file) ? await peek(subject, file) : undefined;
    if (source === undefined || !grader.test(source)) continue;
    const entries = stepsOf(file, source)
      .filter(({ uses }) => grader.test(uses))
      .map(({ name, with: given }) => ({
        name: given["test-name"] ?? name,
        setup: given["setup-command"],
        run: given.command,
        input: given.input,
        output: given["expected-output"],
        comparison: given["comparison-method"],
      }));
    if (entries.length > 0) return { file, entries };
  }
  return undefined;
}

function stepsOf(file: string, source: string): z.infer<typeof stepSchema>[] {
  try {
    const { jobs } = workflowSchema.parse(parse(source, { schema: "failsafe", logLevel: "error" }));
    return Object.values(jobs).flatMap(({ steps }) => steps);
  } catch {
    throw new Error(`${file} is not a valid workflow. Restore it, or tell your teacher.`);
  }
}

function readTests(file: string, entries: unknown[]): GradedTest[] {
  if (entries.length > maxCases) {
    throw new Error(`${file} has more than ${maxCases} tests. Give a test command of your own.`);
  }
  return entries
    .map((entry, index) => {
      const { data, error } = testSchema.safeParse(entry);
      if (!data) {
        const key = String(error.issues[0]?.path[0] ?? "run");
        throw new Error(`${file}: test ${index + 1} has no usable "${key}". Tell your teacher.`);
      }
      const { name, input, output, comparison } = data;
      if (`${input}${output}`.includes("\uFFFD")) {
        throw new Error(`${file} has letters that cannot be read. Save the file as UTF-8.`);
      }
      const match = comparisons[comparison];
      return {
        name: name || `Test ${index + 1}`,
        setup: keptLocal(withoutInstalling(data.setup)),
        run: keptLocal(withoutInstalling(data.run)),
        expected: input || output ? { input, output, match } : undefined,
      };
    })
    .filter(({ run }) => run !== "");
}

function withoutInstalling(line: string): string {
  if (!installs.test(line)) return line.trim();
  const commands = line.split(/&&|[;\n]/).map((command) => command.trim());
  return commands.filter((command) => command && !installs.test(command)).join(" && ");
}

/** On GitHub the tests share a folder, so one may run what an earlier one has built. */
function withSetups(tests: GradedTest[]): GradedTest[] {
  let latest = "";
  return tests.map((test) => {
    const builds = buildsCode.test(test.run);
    const setup = test.setup || (builds ? "" : latest);
    if (test.setup) latest = test.setup;
    const onlyBuilds = builds && !test.expected && !/test|check/i.test(test.run);
    if (onlyBuilds) latest = [setup, test.run].filter(Boolean).join(" && ");
    return { ...test, setup };
  });
}

/** Undefined when the commands name no source file, as with `make test`. */
async function reachesTask(
  subject: CheckSubject,
  folder: string,
  { setup, run }: GradedTest,
): Promise<boolean | undefined> {
  const stem = taskStem(subject);
  const words = `${setup} ${run}`.split(/[\s"';&|<>]+/);
  const files = words.filter((word) => sourceFile.test(word) && !word.includes("*"));
  const mentions = (source: string): boolean => source.split(/[^\p{L}\d_-]+/u).includes(stem);
  if (files.length === 0) return mentions(run) || undefined;
  const entered = words[words.indexOf("cd") + 1] ?? "";
  const start = words.includes("cd") ? posix.join(folder, entered) : folder;
  for (const path of files.map((file) => posix.join(start, file))) {
    if (path === subject.path) return true;
    // Another week's main.py says "main" too.
    if (posix.parse(path).name !== stem && mentions((await peek(subject, path)) ?? "")) return true;
  }
  return false;
}
