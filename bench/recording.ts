import { mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { defaultLimits } from "../src/checks/limits";
import { crashMessage } from "../src/checks/results";
import { Scratch } from "../src/checks/scratch";
import type { CheckSubject } from "../src/checks/subject";
import { findTools, programFor } from "../src/checks/toolchains";
import { record, recorders } from "../src/recording/record";
import type { BoundedResult } from "../src/system/boundedRun";
import type { Recording } from "../src/tutor/steps/format";
import { processesIn } from "./checks";
import { report } from "./figures";
import { loneFile, reportCosts } from "./recordingCost";

const rowSchema = z.object({
  id: z.string(),
  code: z.string(),
  tests: z.array(z.object({ call: z.string().optional(), input: z.string().optional() })),
});
type Test = z.infer<typeof rowSchema>["tests"][number];
type Result = Pick<Recording, "outcome" | "value" | "output"> & { errorType?: string };

const hangMs = 120_000;
const sets = [
  { language: "python", path: "main.py", file: "bugs-python.jsonl" },
  { language: "c", path: "main.c", file: "bugs-c.jsonl" },
];
const mark = "\n@@@\n";

/** With no recorder. A call is added to the end of the file, between marks that set its output apart. */
async function plainRun(subject: CheckSubject, { call, input }: Test, flags: string[] = []) {
  const printMark = `print(end=${JSON.stringify(mark)})`;
  const ending = call
    ? `\n${printMark}\n_value = ${call}\n${printMark}\nprint(end=repr(_value))`
    : "";
  const whole = loneFile(subject.language, subject.path, subject.buffers[subject.path] + ending);
  const tools = await findTools(whole);
  if (typeof tools === "string") throw new Error(tools);
  const context = { subject: whole, limits: defaultLimits, signal: AbortSignal.timeout(hangMs) };
  return Scratch.use(context, {}, async (scratch): Promise<Result> => {
    const { build, run } = await programFor(whole, tools);
    const built =
      build && (await scratch.run({ ...build, args: [...flags, ...build.args] }, { tool: true }));
    if (built && built.exitCode !== 0) return { outcome: "build-failed", value: null, output: "" };
    return resultOf(await scratch.run(run, { input }), call !== undefined);
  });
}

function resultOf(result: BoundedResult, isCall: boolean): Result {
  const [, output = "", value = null] = isCall ? result.stdout.split(mark) : ["", result.stdout];
  if (result.ending !== "exit") return { outcome: "limit", value, output };
  if (!isCall) return { outcome: crashMessage(result) ? "raised" : "finished", value, output };
  if (result.exitCode === 0) return { outcome: "finished", value, output };
  const errorType = [...result.stderr.matchAll(/^\w+/gm)].at(-1)?.[0];
  const isUnbuilt = !result.stderr.includes("Traceback");
  return { outcome: isUnbuilt ? "build-failed" : "raised", value, output, errorType };
}

/** Addresses differ from run to run, and so does what a program has printed when it is stopped. */
function isSame(plain: Result, other: Result): boolean {
  const text = ({ value, output }: Result): string =>
    `${value} ${output}`.replace(/ at 0x\w+/g, "");
  if (plain.outcome !== other.outcome) return false;
  if (plain.errorType !== undefined && plain.errorType !== other.errorType) return false;
  const isCrash = plain.outcome === "raised" && plain.errorType === undefined;
  return plain.outcome === "limit" || isCrash || text(plain) === text(other);
}

/** A sanitizer stops it, or its result depends on what its unset variables happen to hold. */
async function isUndefined(subject: CheckSubject, test: Test, plain: Result): Promise<boolean> {
  if (subject.language !== "c") return false;
  const variants = [
    ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
    ["-ftrivial-auto-var-init=pattern"],
    ["-ftrivial-auto-var-init=zero"],
    ["-Werror=format"],
  ];
  for (const flags of variants) {
    if (!isSame(plain, await plainRun(subject, test, flags))) return true;
  }
  return plain.outcome === "raised";
}

async function compare(
  data: string,
  { language, path, file }: (typeof sets)[number],
): Promise<boolean> {
  const lines = (await readFile(join(data, file), "utf8")).trim().split("\n");
  const count = { equal: 0, undefined: 0, hangs: 0 };
  for (const [index, line] of lines.entries()) {
    const { id, code, tests } = rowSchema.parse(JSON.parse(line));
    // One test for each program, taken in turn.
    const test = tests[index % tests.length] ?? {};
    const subject = loneFile(language, path, code);
    const signal = AbortSignal.timeout(hangMs);
    const [plain, recording] = await Promise.all([
      plainRun(subject, test),
      record(subject, { call: test.call, stdin: test.input }, { signal }),
    ]);
    if (signal.aborted) count.hangs++;
    const recorded =
      "problem" in recording
        ? undefined
        : { ...recording, errorType: recording.error?.split(":")[0] };
    if (recorded && isSame(plain, recorded)) count.equal++;
    else if (recorded && (await isUndefined(subject, test, plain))) count.undefined++;
    else
      console.log(
        `${id} differs: ${plain.outcome} when plain, ${recorded?.outcome ?? "no recording"}`,
      );
  }
  const defined = lines.length - count.undefined;
  const note = `${count.equal} of ${defined} are equal; ${count.undefined} more differ with undefined behaviour`;
  return [
    report(
      `${language}: results unlike a plain run's`,
      100 - (100 * count.equal) / defined,
      "%",
      1,
      note,
    ),
    report(`${language}: hangs`, count.hangs, "", 0),
  ].every(Boolean);
}

export async function run({ data }: { data?: string }): Promise<boolean> {
  const kept = process.platform === "win32" ? [] : [await reportCosts()];
  if (data === undefined) {
    console.log("\nSkipped: the learners' programs are in the benchmark data. Pass --data DIR.");
    return kept.every(Boolean);
  }
  const folder = await realpath(await mkdtemp(join(tmpdir(), "socratic-bench-")));
  process.env.TMPDIR = folder;
  console.log();
  for (const set of sets) if (recorders[set.language]) kept.push(await compare(data, set));
  kept.push(
    report(
      "Processes left",
      (await processesIn(folder)) ?? NaN,
      "",
      process.platform === "linux" ? 0 : undefined,
    ),
    report("Copies left", (await readdir(folder)).length, "", 0),
  );
  await rm(folder, { recursive: true, force: true });
  return kept.every(Boolean);
}
