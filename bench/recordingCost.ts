import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { locateTools } from "../src/checks/confine";
import { defaultLimits } from "../src/checks/limits";
import { Scratch } from "../src/checks/scratch";
import type { CheckSubject } from "../src/checks/subject";
import { findTools, programFor, type Step } from "../src/checks/toolchains";
import { recorders } from "../src/recording/record";
import { eventsFile } from "../src/recording/recorder";
import { recordingLimits } from "../src/tutor/steps/format";
import { percentile, report } from "./figures";

const rounds = 7;
const signal = new AbortController().signal;
const cli = join(import.meta.dirname, "..", "dist", "socratic.cjs");

/** In each, a function adds up a list of five numbers again and again, at two steps a pass. */
const programs: Record<string, { path: string; most?: number; code(passes: number): string }> = {
  python: {
    path: "main.py",
    most: 4,
    code: (passes) => `def add(items):
    total = 0
    for i in range(${passes}):
        total += items[i % 5]
    return total
print(add([3, 1, 4, 1, 5]))`,
  },
  javascript: {
    path: "main.js",
    most: 4,
    code: (passes) => `function add(items) {
  let total = 0;
  for (let i = 0; i < ${passes}; i++)
    total += items[i % 5];
  return total;
}
console.log(add([3, 1, 4, 1, 5]));`,
  },
  java: {
    path: "Main.java",
    code: (passes) => `public class Main {
  static int add(int[] items) {
    int total = 0;
    for (int i = 0; i < ${passes}; i++)
      total += items[i % 5];
    return total;
  }
  public static void main(String[] args) { System.out.println(add(new int[] {3, 1, 4, 1, 5})); }
}`,
  },
  c: {
    path: "main.c",
    code: (passes) => `#include <stdio.h>
int add(int items[]) {
  int total = 0;
  for (int i = 0; i < ${passes}; i++)
    total += items[i % 5];
  return total;
}
int main(void) { int items[] = {3, 1, 4, 1, 5}; printf("%d\\n", add(items)); return 0; }`,
  },
};

export function loneFile(language: string, path: string, code: string): CheckSubject {
  const buffers = { [path]: code };
  return { root: undefined, directory: undefined, path, language, task: "", buffers };
}

interface Usage {
  ms: number;
  megabytes: number;
}

/** The medians for a process and the children that it waits for. Processor time suffers least from load. */
async function usageOf(
  { program, args }: Pick<Step, "program" | "args">,
  scratch: Scratch,
  env: NodeJS.ProcessEnv = {},
): Promise<Usage> {
  const runs: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    await rm(scratch.path(eventsFile), { force: true });
    // A child's peak memory starts at its parent's, so the parent is kept small.
    const words = ["-S", join(import.meta.dirname, "usage.py"), program, ...args];
    const { stderr } = await execa("python3", words, { cwd: scratch.path("."), env, input: "" });
    runs.push(stderr.trim().split(/\s+/).slice(-2).map(Number));
  }
  const median = (column: number): number =>
    percentile(
      runs.map((run) => run[column] ?? NaN),
      0.5,
    );
  return { ms: median(0), megabytes: median(1) };
}

/** Builds are not timed. The interpreter is the real one, and not a version manager's slower shim. */
async function measure(subject: CheckSubject, isCompared: boolean) {
  const context = { subject, signal, limits: defaultLimits };
  const found = await findTools(subject);
  if (typeof found === "string") throw new Error(found);
  return Scratch.use(context, {}, async (scratch) => {
    const { tools } = await locateTools(subject.language, found, scratch);
    const program = await programFor(subject, tools);
    if (program.build) await scratch.run(program.build, { tool: true });
    const plain = isCompared ? await usageOf(program.run, scratch) : undefined;
    const command = { program: process.execPath, args: [cli, "steps", subject.path, "--json"] };
    const started = performance.now();
    const whole = isCompared ? await usageOf(command, scratch) : undefined;
    const wholeWallMs = (performance.now() - started) / rounds;

    const launch = await recorders[subject.language].prepare({
      ...context,
      input: {},
      scratch,
      tools,
    });
    if (launch.build) await scratch.run(launch.build, { tool: true });
    const recorded = await usageOf(launch.run, scratch, launch.env);
    const events = await readFile(scratch.path(eventsFile), "utf8");
    const steps = events.match(/"event": ?"step"/g)?.length ?? 0;
    return { plain, whole, wholeWallMs, recorded, steps, bytes: events.length };
  });
}

/** Prints what recording costs in each language, and returns whether the targets were met. */
export async function reportCosts(): Promise<boolean> {
  const kept: boolean[] = [];
  for (const [language, { path, most, code }] of Object.entries(programs)) {
    if (!recorders[language]) continue;
    const at = (steps: number, isCompared = false): ReturnType<typeof measure> =>
      measure(loneFile(language, path, code(steps / 2)), isCompared);
    const { steps: limit } = recordingLimits;
    const [few, half, full] = [await at(0), await at(limit / 2, true), await at(limit - 10)];
    const plainMs = half.plain?.ms ?? NaN;
    const times = `${half.recorded.ms.toFixed(1)} ms against ${plainMs.toFixed(1)} ms of processor time`;
    console.log(`\n${language}`);
    kept.push(
      half.steps >= limit / 2,
      report(
        `Recording ${half.steps} steps, to a plain run`,
        half.recorded.ms / plainMs,
        "times",
        most,
        times,
      ),
    );
    const wholeMs = half.whole?.ms ?? NaN;
    const note = `${wholeMs.toFixed(0)} ms of processor time, ${half.wholeWallMs.toFixed(0)} ms by the clock`;
    report("All of socratic steps, to a plain run", wholeMs / plainMs, "times", undefined, note);
    for (const { steps, recorded, bytes } of [few, half, full]) {
      const sizes = `${recorded.megabytes.toFixed(1)} MB of memory, ${(bytes / 1e3).toFixed(0)} kB written`;
      report(`${steps} steps`, recorded.ms, "ms", undefined, sizes);
    }
    // Twice the steps add twice as much when growth is linear, and four times when it is quadratic.
    const growth = (full.recorded.ms - few.recorded.ms) / (half.recorded.ms - few.recorded.ms);
    kept.push(
      report("Time added, for twice the steps", growth, "times", 3),
      report(
        "Memory, for twice the steps",
        full.recorded.megabytes / half.recorded.megabytes,
        "times",
        2,
      ),
    );
  }
  return kept.every(Boolean);
}
