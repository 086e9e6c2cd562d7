import { mkdtemp, readdir, readFile, readlink, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { outputMatches } from "../src/checks/compareOutput";
import { findOffers } from "../src/checks/offers";
import { runChecks } from "../src/checks/runChecks";
import type { CheckSubject } from "../src/checks/subject";
import type { CheckReport } from "../src/tutor/completion/checkReport";

const learnerSchema = z.object({
  task: z.string(),
  solution: z.string(),
  tests: z.array(z.object({ input: z.string(), output: z.string() })),
  steps: z.array(z.object({ code: z.string(), passed: z.boolean() })),
});
type Learner = z.infer<typeof learnerSchema>;
type Test = Learner["tests"][number];

const HANG_MS = 120_000;
const PROBES = 100;
const BOUNDARIES = [0, 1, -1, 9, -9, 10, -10, 100, -100].map(String);

function subjectFor(code: string, tests: Test[], match = "lines"): CheckSubject {
  const cases = JSON.stringify({ match, hidden: false, cases: tests });
  const buffers = { "main.c": code, "main.cases.json": cases };
  return {
    root: undefined,
    directory: undefined,
    path: "main.c",
    language: "c",
    task: "",
    buffers,
  };
}

/** The product's own path, from finding the offer to its report. */
async function check(subject: CheckSubject, command?: string): Promise<CheckReport> {
  const [offer] = await findOffers(subject, { command, only: command ? "command" : "cases" });
  if (!offer) throw new Error("No checks were offered.");
  return (await runChecks(offer, subject, { signal: AbortSignal.timeout(HANG_MS) })).report;
}

/** Whether gcc's own analysis finds a variable read before it is set, or a mismatched format. */
async function hasUndefinedBehaviour(code: string): Promise<boolean> {
  const flags = "-O2 -c -Werror=uninitialized -Werror=maybe-uninitialized -Werror=format";
  return (await check(subjectFor(code, []), `gcc ${flags} main.c`)).outcome === "build-failed";
}

/** Inputs shaped like the course's: its numbers or the usual boundaries, or its characters redrawn. */
function probeInputs(tests: Test[]): string[] {
  let seed = 1;
  const pick = (items: readonly string[]): string => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length] ?? "";
  };
  const inputs = tests.map(({ input }) => input);
  const isNumeric = inputs.every((input) => /^[-\d.\s]+$/.test(input));
  const numbers = [...new Set([...inputs.join(" ").split(/\s+/).filter(Boolean), ...BOUNDARIES])];
  const letters = [...inputs.join("").replaceAll("\n", "")];
  const vary = (input: string): string => {
    if (!isNumeric) return input.replace(/./g, () => pick(letters));
    // Where there are several lines, the earlier ones are settings that must stay in order.
    return input.replace(/[^\n]+\n*$/, (line) => line.replace(/\S+/g, () => pick(numbers)));
  };
  return [...new Set(Array.from({ length: PROBES }, () => vary(pick(inputs))))];
}

/** What a program prints for each input, read from cases that cannot pass. */
async function outputsOf(code: string, inputs: string[]): Promise<Test[]> {
  const tests: Test[] = [];
  for (let start = 0; start < inputs.length; start += 5) {
    const batch = inputs.slice(start, start + 5).map((input) => ({ input, output: "?" }));
    const { failures } = await check(subjectFor(code, batch));
    for (const { id, actual = "" } of failures) {
      tests.push({ input: batch[Number(id) - 1]?.input ?? "", output: actual });
    }
  }
  return tests;
}

const lastLine = (text: string): string => text.trim().split("\n").at(-1) ?? "";

async function differsOn(code: string, probes: Test[]): Promise<boolean> {
  return (await check(subjectFor(code, probes, "words"))).outcome !== "passed";
}

async function explainPass(code: string, probes: Test[]): Promise<string> {
  if (await differsOn(code, probes)) {
    return "differs from the course's solution on an input outside the published cases";
  }
  if (await hasUndefinedBehaviour(code)) return "gcc finds undefined behaviour";
  return "no difference found on further inputs; only the unpublished tests could tell";
}

async function explainFailure(code: string, tests: Test[], report: CheckReport): Promise<string> {
  if (report.outcome !== "failed") {
    const undefinedBehaviour = await hasUndefinedBehaviour(code);
    return `${report.outcome}${undefinedBehaviour ? ", and gcc finds undefined behaviour" : ""}`;
  }
  const outputs = await outputsOf(
    code,
    tests.map(({ input }) => input),
  );
  const everywhere = (same: (actual: string, expected: string) => boolean): boolean =>
    outputs.length === tests.length &&
    outputs.every(({ output }, index) => same(output, tests[index]?.output ?? ""));
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  const answer = (text: string): string => text.slice(text.lastIndexOf(">") + 1);
  if (everywhere((actual, expected) => outputMatches(actual, expected, "words"))) {
    return "only the amount of spacing differs (passes with match: words)";
  }
  if (everywhere((actual, expected) => squeezed(actual) === squeezed(expected))) {
    return "only a space or line break is added or missing";
  }
  if (everywhere((actual, expected) => squeezed(actual).endsWith(squeezed(answer(expected))))) {
    return "the answer is right and the prompt is worded differently";
  }
  const values = (text: string): string =>
    text.match(/-?\d+|\b[A-D]\b|fail/g)?.at(-1) ?? lastLine(text);
  if (everywhere((actual, expected) => values(actual) === values(expected))) {
    return "the final value is right and the wording around it differs";
  }
  return (await hasUndefinedBehaviour(code))
    ? "gcc finds undefined behaviour"
    : "prints a wrong answer for a published case";
}

/** Processes that still work in a folder under `folder`. Only Linux can tell. */
export async function processesIn(folder: string): Promise<number | undefined> {
  if (process.platform !== "linux") return undefined;
  const places = await Promise.all(
    (await readdir("/proc")).map((pid) => readlink(`/proc/${pid}/cwd`).catch(() => "")),
  );
  return places.filter((place) => place.startsWith(folder)).length;
}

function tally(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export async function run({ data }: { data?: string }): Promise<boolean> {
  if (data === undefined) {
    console.log("Skipped: the submissions are in the benchmark data. Pass --data DIR.");
    return true;
  }
  const rows = (await readFile(join(data, "submissions.jsonl"), "utf8")).trim().split("\n");
  const learners = rows.map((row) => learnerSchema.parse(JSON.parse(row)));
  const folder = await realpath(await mkdtemp(join(tmpdir(), "socratic-bench-")));
  process.env.TMPDIR = folder;

  const outcomes = new Map<string, number>();
  const disagreements = new Map<string, number>();
  const probes = new Map<string, Test[]>();
  const times: number[] = [];
  const controls: boolean[] = [];
  let agreed = 0;
  for (const { task, tests, solution, steps } of learners) {
    for (const { code, passed } of steps) {
      const started = performance.now();
      const report = await check(subjectFor(code, tests));
      times.push(performance.now() - started);
      tally(outcomes, report.outcome);
      const further = probes.get(task) ?? (await outputsOf(solution, probeInputs(tests)));
      probes.set(task, further);
      if ((report.outcome === "passed") === passed) {
        agreed++;
        if (passed) controls.push(await differsOn(code, further));
      } else if (passed) {
        tally(
          disagreements,
          `course passes, checks fail: ${await explainFailure(code, tests, report)}`,
        );
      } else {
        tally(disagreements, `course fails, checks pass: ${await explainPass(code, further)}`);
      }
    }
  }
  const references = [...new Map(learners.map((learner) => [learner.task, learner])).values()];
  let referencesPassed = 0;
  for (const { solution, tests } of references) {
    if ((await check(subjectFor(solution, tests))).outcome === "passed") referencesPassed++;
  }
  const processes = await processesIn(folder);
  const copies = (await readdir(folder)).length;
  await rm(folder, { recursive: true, force: true });

  times.sort((first, second) => first - second);
  const at = (share: number): string =>
    `${Math.round(times[Math.floor((times.length - 1) * share)] ?? 0)} ms`;
  const hangs = times.filter((time) => time >= HANG_MS).length;
  const notRun = outcomes.get("not-run") ?? 0;
  console.log(
    `Agreement with the course: ${agreed} of ${times.length} (${((100 * agreed) / times.length).toFixed(1)}%)`,
  );
  for (const [kind, count] of [...disagreements].toSorted(([a], [b]) => a.localeCompare(b))) {
    console.log(`${String(count).padStart(5)}  ${kind}`);
  }
  const differing = controls.filter(Boolean).length;
  console.log(
    `Control: of ${controls.length} that both pass, ${differing} differ on those inputs.`,
  );
  console.log(`Outcomes: ${[...outcomes].map(([name, count]) => `${count} ${name}`).join(", ")}`);
  console.log(
    `Time to find, build and run: median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}`,
  );
  console.log(
    `The course's solutions that pass: ${referencesPassed} of ${references.length} (target: all)`,
  );
  console.log(`Hangs: ${hangs} (target 0). Not run: ${notRun} (target 0).`);
  console.log(
    `Processes left: ${processes ?? "not counted"} (target 0). Copies left: ${copies} (target 0).`,
  );
  return hangs + notRun + (processes ?? 0) + copies === 0 && referencesPassed === references.length;
}
