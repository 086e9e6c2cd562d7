import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { defaultLimits } from "../src/checks/limits";
import { Scratch } from "../src/checks/scratch";
import { findTools, programFor } from "../src/checks/toolchains";
import { record } from "../src/recording/record";
import type { RecordedRun } from "../src/tutor/steps/run";
import { loneFile } from "./recordingCost";

const programSchema = z.object({
  id: z.string(),
  language: z.enum(["python", "c"]),
  task: z.string(),
  code: z.string(),
  tests: z.array(
    z.union([
      z.object({ call: z.string(), expected: z.string() }),
      z.object({ input: z.string(), output: z.string() }),
    ]),
  ),
  changedLines: z.array(z.int()).default([]),
});
export type Program = z.infer<typeof programSchema>;
type Test = Program["tests"][number];

const hangMs = 120_000;
const paths = { python: "main.py", c: "main.c" };
/** Reads a call and its expected value, and exits with 0 when they are equal. */
const pythonCheck = "\nraise SystemExit(0 if eval(input()) == eval(input()) else 1)\n";

export async function programsIn(file: string): Promise<Program[]> {
  const lines = (await readFile(file, "utf8")).trim().split("\n");
  return lines.map((line) => programSchema.parse(JSON.parse(line)));
}

/**
 * The run on the shortest input that fails: "passes" when none does, and undefined when it could not
 * be recorded. Recording takes long, so runs are kept in the folder BENCH_RECORDINGS, if that is set.
 */
export async function failingRun(program: Program): Promise<RecordedRun | "passes" | undefined> {
  const folder = process.env.BENCH_RECORDINGS;
  if (!folder) return recordFailure(program);
  const file = join(folder, `${program.id}.json`);
  if (existsSync(file)) return JSON.parse(await readFile(file, "utf8")) as RecordedRun | "passes";
  const run = await recordFailure(program);
  await mkdir(folder, { recursive: true });
  if (run) await writeFile(file, JSON.stringify(run));
  return run;
}

async function recordFailure(program: Program): Promise<RecordedRun | "passes" | undefined> {
  const { language, code } = program;
  const test = await shortestFailure(program);
  if (!test) return "passes";
  const input = "call" in test ? { call: test.call } : { stdin: test.input };
  const signal = AbortSignal.timeout(hangMs);
  const recording = await record(loneFile(language, paths[language], code), input, { signal });
  return "problem" in recording ? undefined : { recording, code, language, input };
}

async function shortestFailure({ language, code, tests }: Program): Promise<Test | undefined> {
  const text = language === "python" ? code + pythonCheck : code;
  const subject = loneFile(language, paths[language], text);
  const tools = await findTools(subject);
  if (typeof tools === "string") throw new Error(tools);
  const size = (test: Test): number => ("call" in test ? test.call : test.input).length;
  const inOrder = tests.toSorted((one, other) => size(one) - size(other));
  const context = { subject, limits: defaultLimits, signal: AbortSignal.timeout(hangMs) };
  return Scratch.use(context, {}, async (scratch) => {
    const { build, run } = await programFor(subject, tools);
    if (build && (await scratch.run(build, { tool: true })).exitCode !== 0) return inOrder[0];
    for (const test of inOrder) {
      const input = "call" in test ? `${test.call}\n${test.expected}\n` : test.input;
      const { ending, exitCode, stdout } = await scratch.run(run, { input });
      const isRight = "call" in test ? exitCode === 0 : stdout.trimEnd() === test.output.trimEnd();
      if (ending !== "exit" || !isRight) return test;
    }
    return undefined;
  });
}
