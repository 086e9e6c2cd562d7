import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { CodexLocation } from "../system/findCodex";
import type { CheckSource } from "../tutor/completion/checkReport";
import { findAssertBlocks } from "./assertBlock";
import { findAutograding, type Autograding } from "./autograding";
import { findPairs, type CasePair } from "./casePairs";
import { casesFile } from "./casesFile";
import { generatedSetting } from "./generatedCases";
import { harnessStep, hasHarness } from "./harness";
import { forThisSystem } from "./portableCommand";
import { listFolder, peek, taskFolder, taskStem } from "./projectFiles";
import type { CommandPlan } from "./runCommand";
import type { CheckSubject } from "./subject";
import { keptLocal, refusalToSend, sendsWork } from "./testCommands/courseGraders";
import { detectLesserTests, detectTests, packageScripts } from "./testCommands/detectTests";
import { chosenPython, describeSteps, findTools, notInstalled, programFor } from "./toolchains";
import type { Program, Tool } from "./toolchains";
import { answersFile } from "./written/answersFile";

export type Plan =
  | ({ source: "command" } & CommandPlan)
  | { source: "cases"; cases: string | CasePair[]; program: Program }
  | { source: "answers"; file: string }
  | { source: "autograding"; grading: Autograding }
  | { source: "asserts"; tool: Tool }
  | { source: "generated"; codex: CodexLocation | undefined };

export interface CheckOffer {
  source: CheckSource;
  title: string;
  /** What the learner approves. It is the same from run to run. */
  command: string;
  /** Changes when what would be executed changes, and not on ordinary edits. */
  fingerprint: string;
  /** Why this source is off, and the next step. */
  unavailable?: string | undefined;
  /** For `runChecks`. Absent when the source is off. */
  plan?: Plan | undefined;
}

/** Files that tell these programs what to execute. */
const buildFiles: readonly (readonly [RegExp, string[]])[] = [
  [/\bmake\b/, ["Makefile", "makefile", "GNUmakefile"]],
  [/\bmvnw?\b/, ["pom.xml", ".mvn/maven.config"]],
  [/\bgradlew?\b/, ["build.gradle", "build.gradle.kts"]],
  [/\bcargo\b/, ["build.rs", ".cargo/config.toml"]],
];

export const givenTitle = "Your test command";

export interface OfferOptions {
  /** A test command that the learner gave. */
  command?: string | undefined;
  codex?: CodexLocation | undefined;
  /** Looks at one source alone, which spares the others the sandbox's probe. */
  only?: CheckSource | undefined;
}

/** The ways to check the task, best first. None of the project's code is run. */
export async function findOffers(
  subject: CheckSubject,
  { command, codex, only }: OfferOptions = {},
): Promise<CheckOffer[]> {
  const finders: [CheckSource, () => Promise<CheckOffer | undefined>][] = [
    ["command", () => givenOffer(subject, command?.trim())],
    ["cases", () => answersOffer(subject)],
    ["command", () => detectedOffer(subject)],
    ["cases", () => casesOffer(subject)],
    ["cases", () => autogradingOffer(subject)],
    ["asserts", () => assertsOffer(subject)],
    ["generated", () => generatedOffer(subject, codex)],
  ];
  const wanted = finders.filter(([source]) => (only ?? source) === source);
  const offers = await Promise.all(wanted.map(([, find]) => find()));
  // A command that was given may be the very one that was found.
  const isRepeat = (found: CheckOffer, index: number): boolean =>
    found.plan !== undefined &&
    offers.slice(0, index).some((earlier) => earlier?.fingerprint === found.fingerprint);
  return offers
    .filter((found, index): found is CheckOffer => found !== undefined && !isRepeat(found, index))
    .toSorted((first, second) => Number(!first.plan) - Number(!second.plan));
}

async function givenOffer(
  subject: CheckSubject,
  given: string | undefined,
): Promise<CheckOffer | undefined> {
  if (!given) return undefined;
  const line = await forThisSystem(keptLocal(given), subject);
  const plan: Plan | string = subject.notebook
    ? "A command cannot see a notebook's unsaved cells. Add a #Test cases cell below this one."
    : ((await refusalToSend(subject, line)) ?? {
        source: "command",
        folder: ".",
        steps: [line],
        needed: [],
      });
  return commandOffer(subject, givenTitle, line, ".", plan);
}

async function detectedOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  const tests =
    (await detectTests(subject)) ??
    (((await casesOffer(subject)) ?? (await autogradingOffer(subject)))
      ? undefined
      : await detectLesserTests(subject));
  if (!tests) return undefined;
  const { title, folder, steps, needed, unavailable } = tests;
  const missing = steps.find(({ program }) => program === "");
  const plan: Plan | string = missing
    ? notInstalled(missing.name)
    : (unavailable ?? { source: "command", folder, steps, needed });
  return commandOffer(subject, `Tests, with ${title}`, describeSteps(folder, steps), folder, plan);
}

/** A command may only point at a script, so the script is part of what is approved. */
async function commandOffer(
  subject: CheckSubject,
  title: string,
  line: string,
  start: string,
  plan: Plan | string,
): Promise<CheckOffer> {
  const entered = /^cd +(?:"([^"]+)"|'([^']+)'|(\S+)) *&&/.exec(line)?.slice(1).find(Boolean);
  const folder = start === "." ? (entered ?? ".") : start;
  const read = (name: string): Promise<string | undefined> =>
    peek(subject, posix.join(folder, name));
  const scripts = /\b(?:npm|pnpm|yarn|bun)\b/.test(line)
    ? scriptsReached(line, packageScripts(await read("package.json")))
    : [];
  const python = subject.language === "python" ? await chosenPython(subject) : undefined;
  const command = [
    line,
    ...scripts.map(([name, body]) => `# ${name}: ${body}`),
    ...(python && !line.includes(python.name) ? [`# Python is ${python.name}`] : []),
  ].join("\n");
  const files = [
    ...buildFiles.flatMap(([program, names]) => (program.test(command) ? names : [])),
    ...command
      .split(/[\s"';&|]+/)
      .filter((word) => /\.(?:sh|bash|bat|cmd|ps1)$|^\.\/[\w-]+$/.test(word)),
  ].filter((name) => posix.join(folder, name) !== subject.path);
  return offer("command", title, command, plan, await Promise.all(files.map(read)));
}

function scriptsReached(line: string, scripts: Record<string, string>): [string, string][] {
  const texts = new Set([line.replace(/\bnpm t\b/, "npm test")]);
  const reached = new Map<string, string>();
  for (const text of texts) {
    const words = new Set(text.split(/[\s"';&|]+/));
    for (const [name, body] of Object.entries(scripts)) {
      if (!words.has(name) && !words.has(name.replace(/^(?:pre|post)/, ""))) continue;
      reached.set(name, body);
      texts.add(body);
    }
  }
  return [...reached];
}

/** The file beside the task's that has its name, and this ending. */
async function companionFile(subject: CheckSubject, ending: RegExp): Promise<string | undefined> {
  const stem = taskStem(subject).toLowerCase();
  return (await listFolder(subject, taskFolder(subject))).find(
    (path) => ending.test(path) && posix.basename(path).replace(ending, "").toLowerCase() === stem,
  );
}

async function answersOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  const file = await companionFile(subject, answersFile);
  if (file === undefined) return undefined;
  const name = posix.basename(file);
  const command = `# Nothing is run. Your results are compared with ${name}.`;
  return offer("cases", `Answers in ${name}`, command, { source: "answers", file });
}

async function casesOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  if (subject.notebook) return undefined;
  const folder = taskFolder(subject);
  const file = await companionFile(subject, casesFile);
  const pairs = file === undefined ? await findPairs(subject) : [];
  const first = file ?? pairs[0]?.input;
  if (first === undefined) return undefined;
  const title = `Cases in ${posix.basename(first)}${pairs.length > 1 ? ` and ${pairs.length - 1} more` : ""}`;
  const tools = await findTools(subject);
  if (typeof tools === "string") return offer("cases", title, "", tools);
  const program = await programFor(subject, tools);
  const command = describeSteps(folder, [program.build, program.run]);
  return offer("cases", title, command, { source: "cases", cases: file ?? pairs, program });
}

async function autogradingOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  if (subject.notebook) return undefined;
  const title = "GitHub Classroom's tests";
  const grading = await findAutograding(subject).catch((error: Error) => error.message);
  if (typeof grading === "string") return offer("cases", title, "", grading);
  if (!grading) return undefined;
  const { folder, tests } = grading;
  const lines = new Set(tests.flatMap(({ setup, run }) => [setup, run]));
  const command = [describeSteps(folder, []), ...lines].filter(Boolean).join("\n");
  const plan: Plan | string = sendsWork(command)
    ? "These tests would upload your work, which checks never do. Give a test command of your own."
    : { source: "autograding", grading };
  return { ...(await commandOffer(subject, title, command, folder, plan)), source: "cases" };
}

async function assertsOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  if (findAssertBlocks(subject).length === 0) return undefined;
  const title = subject.notebook ? "Assertions in the test cell" : "Assertions in this file";
  const tools = hasHarness(subject)
    ? await findTools(subject)
    : "Assertions are run in Python, and in JavaScript files. Give a test command of your own.";
  if (typeof tools === "string") return offer("asserts", title, "", tools);
  const steps = describeSteps(taskFolder(subject), [harnessStep(subject, tools.main, "asserts")]);
  const runs = subject.notebook ? "the cells above, this cell and its test cell" : "the whole file";
  const command = `${steps}\n# the tutor's own script, which runs ${runs}`;
  return offer("asserts", title, command, { source: "asserts", tool: tools.main });
}

async function generatedOffer(
  subject: CheckSubject,
  codex: CodexLocation | undefined,
): Promise<CheckOffer> {
  const title = "Cases written by the model";
  const setting = await generatedSetting(subject, codex);
  if (typeof setting === "string") return offer("generated", title, "", setting);
  const { build, run } = await programFor(subject, setting.tools);
  const step = hasHarness(subject) ? harnessStep(subject, setting.tools.main, "calls") : undefined;
  const folder = taskFolder(subject);
  const command = [
    ...(subject.notebook ? [] : [describeSteps(folder, [build, run])]),
    ...(step ? ["# for cases that call a function:", describeSteps(folder, [step])] : []),
    `# your code and the model's solution run in a sandbox (${setting.sandbox.name})`,
  ];
  const found = offer("generated", title, command.join("\n"), { source: "generated", codex });
  // A notebook has only calls, so their heading is not shown. Stored approvals still count it.
  return subject.notebook && step ? { ...found, command: command.slice(1).join("\n") } : found;
}

export function fingerprintOf(
  source: CheckSource,
  command: string,
  scripts: readonly (string | undefined)[] = [],
): string {
  const executed = JSON.stringify([source, command, scripts]);
  return createHash("sha256").update(executed).digest("hex");
}

function offer(
  source: CheckSource,
  title: string,
  command: string,
  plan: Plan | string,
  scripts: readonly (string | undefined)[] = [],
): CheckOffer {
  const fingerprint = fingerprintOf(source, command, scripts);
  const state = typeof plan === "string" ? { unavailable: plan } : { plan };
  return { source, title, command, fingerprint, ...state };
}
