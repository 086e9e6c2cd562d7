import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { z } from "zod";
import type { BoundedResult } from "../system/boundedRun";
import type { CheckFailure } from "../tutor/completion/checkReport";
import { normaliseText } from "../tutor/text/clip";
import { findAssertBlocks } from "./assertBlock";
import nodeHarness from "./programs/harness.cjs?raw";
import pythonHarness from "./programs/harness.py?raw";
import { seenFrom, taskText } from "./projectFiles";
import {
  crashMessage,
  endedEarly,
  errorIn,
  interruption,
  isUnparsable,
  paragraphs,
  type Finding,
} from "./results";
import type { Confinement, RunContext, Scratch } from "./scratch";
import type { CheckSubject } from "./subject";
import { ownFolder, sourceName, type Step, type Tool } from "./toolchains";
import { watchAssertions } from "./watchAssertions";

const eventSchema = z.object({
  event: z.enum(["plan", "above", "missing", "task", "start", "pass", "fail", "value", "done"]),
  id: z.string().default(""),
  total: z.number().optional(),
  input: z.string().optional(),
  expected: z.string().optional(),
  actual: z.string().optional(),
  error: z.string().optional(),
  json: z.string().optional(),
  printed: z.string().optional(),
});
export type HarnessEvent = z.infer<typeof eventSchema>;

export interface Calls {
  items: readonly { id: string; input: string }[];
  /** Judges a call's value here, so that what is expected never reaches the program's folder. */
  judge(event: HarnessEvent): { passed: boolean; actual: string | undefined };
  confinement: Confinement;
}

/** What a test cell says when its own tools or files are missing. */
const graderFault =
  /^NameError: name 'grader'.*|"<test cell>".*\n(?: {4}.*\n)*ModuleNotFoundError.*|[\\/]otter[\\/].*\n(?: {4}.*\n)*\w+Error.*/m;
const pythonFile = `${ownFolder}/check.py`;
const nodeFile = `${ownFolder}/check.cjs`;
const importFile = "import(require('url').pathToFileURL(process.env.CHECKED_FILE))";

export function hasHarness(subject: CheckSubject): boolean {
  return subject.language === "python" || (subject.language === "javascript" && !subject.notebook);
}

export function harnessStep(subject: CheckSubject, tool: Tool, purpose: "asserts" | "calls"): Step {
  const source = seenFrom(".", sourceName(subject));
  if (subject.language === "python") return { ...tool, args: [pythonFile, source] };
  const start = purpose === "asserts" ? [source] : ["-e", importFile];
  return { ...tool, args: ["--require", `./${nodeFile}`, ...start] };
}

/** Runs the task's code in one process, with its assertions watched or else with `calls` made. */
export async function runHarness(
  context: RunContext,
  scratch: Scratch,
  tool: Tool,
  calls?: Calls,
): Promise<Finding & { passed: string[] }> {
  const { subject, limits } = context;
  const mark = `@${randomUUID()}`;
  const prepare = subject.language === "python" ? preparePython : prepareNode;
  const planned = await prepare(subject, scratch, mark, calls);
  const result = await scratch.run(harnessStep(subject, tool, calls ? "calls" : "asserts"), {
    timeMs: limits.caseMs * 2,
    env: { CHECKED_FILE: sourceName(subject) },
    confinement: calls?.confinement,
  });
  const events = result.stdout.split("\n").flatMap((line) => readEvent(line, mark) ?? []);
  const total = calls?.items.length ?? planned ?? events[0]?.total ?? 0;
  return conclude(subject, scratch, result, events, total, calls);
}

async function preparePython(
  subject: CheckSubject,
  scratch: Scratch,
  mark: string,
  calls: Calls | undefined,
): Promise<undefined> {
  const blocks = calls ? [] : findAssertBlocks(subject);
  const from = (place: string): number | null =>
    blocks.find((block) => block.place === place)?.line ?? null;
  const below = { name: "<test cell>", text: normaliseText(subject.notebook?.below ?? "") };
  const name = subject.notebook ? posix.basename(subject.path) : sourceName(subject);
  const job = {
    mark,
    module: calls && !subject.notebook ? "checked" : "__main__",
    notebook: subject.notebook !== undefined,
    prelude: normaliseText(subject.notebook?.prelude ?? ""),
    parts: [
      { name, text: taskText(subject), from: from("task") },
      ...(from("below") === null ? [] : [{ ...below, from: from("below") }]),
    ],
    calls: calls?.items.map(({ id, input }) => ({ id, input })) ?? [],
  };
  await scratch.write(pythonFile, pythonHarness);
  await scratch.write(`${ownFolder}/job.json`, JSON.stringify(job));
}

async function prepareNode(
  subject: CheckSubject,
  scratch: Scratch,
  mark: string,
  calls: Calls | undefined,
): Promise<number> {
  const source = taskText(subject);
  const { text, total } = calls
    ? { text: source, total: 0 }
    : watchAssertions(source, findAssertBlocks(subject)[0]?.line ?? 1);
  const list = calls?.items.map(
    ({ id, input }) => `[${JSON.stringify(id)}, ${JSON.stringify(input)}, () => ${input}]`,
  );
  // A `var` cannot finish a statement that the learner left open, as an expression would.
  const ending = list ? `__check.call([${list.join(", ")}])` : '__check.emit("done")';
  await scratch.write(sourceName(subject), `${text}\nvar __checked = ${ending};\n`);
  await scratch.write(nodeFile, nodeHarness);
  await scratch.write(`${ownFolder}/job.json`, JSON.stringify({ mark }));
  return total;
}

function readEvent(line: string, mark: string): HarnessEvent | undefined {
  if (!line.startsWith(mark)) return undefined;
  try {
    return eventSchema.parse(JSON.parse(line.slice(mark.length)));
  } catch {
    // The output limit may cut the last event short.
    return undefined;
  }
}

function conclude(
  subject: CheckSubject,
  scratch: Scratch,
  result: BoundedResult,
  events: HarnessEvent[],
  planned: number,
  calls: Calls | undefined,
): Finding & { passed: string[] } {
  const find = (name: HarnessEvent["event"], id = ""): HarnessEvent | undefined =>
    events.find((event) => event.event === name && event.id === id);
  const passed: string[] = [];
  const failures: CheckFailure[] = [];
  let firstError: string | undefined;
  const started = events.filter(({ event }) => event === "start");
  for (const { id, input = "", expected } of started) {
    const [failure, value] = [find("fail", id), find("value", id)];
    const verdict = value && calls?.judge(value);
    if (!failure && (verdict?.passed ?? find("pass", id))) {
      passed.push(id);
      continue;
    }
    const trace = failure?.error && scratch.plain(failure.error);
    firstError ??= trace;
    const actual = trace
      ? (errorIn(trace, subject)?.message ?? trace.split("\n")[0])
      : (failure ?? verdict)?.actual;
    const entry: CheckFailure = {
      id,
      input,
      inputKind: "call",
      ...(actual === undefined ? {} : { actual: scratch.plain(actual) }),
      ...(expected === undefined ? {} : { expected }),
    };
    // One that neither passed nor failed is where the program stopped, which matters most.
    if (failure || value) failures.push(entry);
    else failures.unshift(entry);
  }

  const stopped = interruption(result);
  const finished = find("done") !== undefined && result.exitCode === 0;
  const total = finished ? started.length : Math.max(planned, started.length);
  const found = { passed, failures, counts: { passed: passed.length, total } };
  const complaint = scratch.plain(result.stderr).replace(/^.*__check.*\n(?:\s*\^+\n)?/gm, "");
  if (stopped && find("above") && !find("task")) {
    throw new Error("The cells above this one did not finish within the limits. Check them first.");
  }
  const missing = find("missing")?.input;
  if (missing && /^NameError/m.test(firstError ?? complaint)) {
    throw new Error(
      `A cell above imports ${missing}, which the Python that runs the checks lacks. ` +
        "Install it there, or choose the kernel's environment with Python: Select Interpreter.",
    );
  }
  const unready = graderFault
    .exec(firstError ?? complaint)?.[0]
    .split("\n")
    .at(-1);
  if (unready && subject.notebook) {
    throw new Error(
      `The test cell cannot run: ${unready}\nCheck that it runs in the notebook, and that the tutor uses the same Python.`,
    );
  }
  if (stopped) {
    const place = stopped.outcome === "waiting-for-input" && complaint;
    return { ...found, ...stopped, output: paragraphs(place, stopped.output) };
  }
  if (!finished) {
    const error = errorIn(complaint, subject);
    const crash = crashMessage(result);
    return {
      ...found,
      outcome: isUnparsable(error) && started.length === 0 ? "build-failed" : "failed",
      output: paragraphs(complaint, crash ?? (!error && endedEarly)),
    };
  }
  if (total === 0) {
    throw new Error("No assertion ran. Move them out of functions that are never called.");
  }
  return {
    ...found,
    outcome: failures.length === 0 ? "passed" : "failed",
    output: paragraphs(`${passed.length} of ${total} cases passed.`, firstError),
  };
}
