import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { CheckSource } from "../tutor/checks";
import { findAssertBlocks } from "./assertBlock";
import { CASES_FILE } from "./casesFile";
import { generatedSetting } from "./generatedCases";
import { harnessStep, hasHarness } from "./harness";
import { listFolder, peek, taskFolder, taskStem } from "./projectFiles";
import type { CommandPlan } from "./runCommand";
import type { CheckSubject } from "./subject";
import { detectTests, packageScripts } from "./testCommands";
import { describeSteps, findTools, notInstalled, programFor } from "./toolchains";
import type { Program, Tool } from "./toolchains";

export type Plan =
  | ({ source: "command" } & CommandPlan)
  | { source: "cases"; file: string; program: Program }
  | { source: "asserts"; tool: Tool }
  | { source: "generated"; codexPath: string | undefined };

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
const BUILD_FILES: readonly (readonly [RegExp, string[]])[] = [
  [/\bmake\b/, ["Makefile", "makefile", "GNUmakefile"]],
  [/\bmvnw?\b/, ["pom.xml", ".mvn/maven.config"]],
  [/\bgradlew?\b/, ["build.gradle", "build.gradle.kts"]],
  [/\bcargo\b/, ["build.rs", ".cargo/config.toml"]],
];

export interface OfferOptions {
  /** A test command that the learner gave. */
  command?: string | undefined;
  codexPath?: string | undefined;
  /** Looks at one source alone, which spares the others the sandbox's probe. */
  only?: CheckSource | undefined;
}

/** The ways to check the task, best first. None of the project's code is run. */
export async function findOffers(
  subject: CheckSubject,
  { command, codexPath, only }: OfferOptions = {},
): Promise<CheckOffer[]> {
  const finders: [CheckSource, () => Promise<CheckOffer | undefined>][] = [
    ["command", () => givenOffer(subject, command?.trim())],
    ["command", () => detectedOffer(subject)],
    ["cases", () => casesOffer(subject)],
    ["asserts", () => assertsOffer(subject)],
    ["generated", () => generatedOffer(subject, codexPath)],
  ];
  const wanted = finders.filter(([source]) => (only ?? source) === source);
  const offers = await Promise.all(wanted.map(([, find]) => find()));
  return offers
    .filter((found) => found !== undefined)
    .toSorted((first, second) => Number(!first.plan) - Number(!second.plan));
}

async function givenOffer(
  subject: CheckSubject,
  line: string | undefined,
): Promise<CheckOffer | undefined> {
  if (!line) return undefined;
  const plan: Plan | string = subject.notebook
    ? "A command cannot see a notebook's unsaved cells. Add a #Test cases cell below this one."
    : { source: "command", folder: ".", steps: [line], needed: [] };
  return commandOffer(subject, "Your test command", line, ".", plan);
}

async function detectedOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  const tests = await detectTests(subject);
  if (!tests) return undefined;
  const { title, folder, steps, needed } = tests;
  const missing = steps.find(({ program }) => program === "");
  const plan: Plan | string = missing
    ? notInstalled(missing.name)
    : { source: "command", folder, steps, needed };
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
  const command = [line, ...scripts.map(([name, body]) => `# ${name}: ${body}`)].join("\n");
  const files = [
    ...BUILD_FILES.flatMap(([program, names]) => (program.test(command) ? names : [])),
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

async function casesOffer(subject: CheckSubject): Promise<CheckOffer | undefined> {
  if (subject.notebook) return undefined;
  const folder = taskFolder(subject);
  const stem = taskStem(subject).toLowerCase();
  const file = (await listFolder(subject, folder)).find(
    (path) =>
      CASES_FILE.test(path) && posix.basename(path).replace(CASES_FILE, "").toLowerCase() === stem,
  );
  if (file === undefined) return undefined;
  const title = `Cases in ${posix.basename(file)}`;
  const tools = await findTools(subject);
  if (typeof tools === "string") return offer("cases", title, "", tools);
  const program = await programFor(subject, tools);
  const command = describeSteps(folder, [program.build, program.run]);
  return offer("cases", title, command, { source: "cases", file, program });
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
  codexPath: string | undefined,
): Promise<CheckOffer> {
  const title = "Cases written by the model";
  const setting = await generatedSetting(subject, codexPath);
  if (typeof setting === "string") return offer("generated", title, "", setting);
  const { build, run } = await programFor(subject, setting.tools);
  const step = hasHarness(subject) ? harnessStep(subject, setting.tools.main, "calls") : undefined;
  const folder = taskFolder(subject);
  const command = [
    ...(subject.notebook ? [] : [describeSteps(folder, [build, run])]),
    ...(step ? ["# for cases that call a function:", describeSteps(folder, [step])] : []),
    `# your code and the model's solution run in a sandbox (${setting.sandbox.name})`,
  ];
  return offer("generated", title, command.join("\n"), { source: "generated", codexPath });
}

function offer(
  source: CheckSource,
  title: string,
  command: string,
  plan: Plan | string,
  scripts: readonly (string | undefined)[] = [],
): CheckOffer {
  const executed = JSON.stringify([source, command, scripts]);
  const fingerprint = createHash("sha256").update(executed).digest("hex");
  const state = typeof plan === "string" ? { unavailable: plan } : { plan };
  return { source, title, command, fingerprint, ...state };
}
