import { posix } from "node:path";
import { z } from "zod";
import { literalCall, withoutIndent, type FailedTest, type TestRun } from "./testRun";

const explained = {
  call: z.string().optional(),
  actual: z.string().optional(),
  hidden: z.array(z.string()).optional(),
  trace: z.string().optional(),
};
const noteSchema = z.discriminatedUnion("event", [
  z.object({ event: z.enum(["started", "finished", "loaded"]) }),
  z.object({ event: z.literal("examples"), passed: z.number(), failed: z.number() }),
  z.object({ event: z.literal("uncaught"), ...explained }),
  z.object({
    event: z.literal("result"),
    test: z.string(),
    name: z.string(),
    status: z.string(),
    ...explained,
  }),
]);

export interface PythonReport {
  run: TestRun | undefined;
  /** A runner started, and did not reach its end. */
  unfinished: boolean;
  /** Whether anything read the task's file, or may have. */
  loaded: boolean;
  /** What ended a script, such as a bare `assert`. */
  uncaught: FailedTest[];
}

/** Reads what programs/checked_notes.py wrote. A test counts once, whatever its subtests. */
export function readPythonReport(
  text: string,
  output: string,
  taskPath: string,
  plain: (trace: string) => string,
): PythonReport {
  // A run that was stopped may have left half a line.
  const notes = text
    .split("\n")
    .slice(0, -1)
    .map((line) => noteSchema.parse(JSON.parse(line)))
    .map((it) => ("trace" in it && it.trace ? { ...it, trace: plain(it.trace) } : it));
  const times = (event: string): number => notes.filter((it) => it.event === event).length;
  const results = notes.filter((it) => it.event === "result");
  const examples = notes.filter((it) => it.event === "examples");
  const tests = (status: string): Set<string> =>
    new Set(results.filter((it) => it.status === status).map((it) => it.test));
  const failed = tests("failed");
  const passed = [...tests("passed")].filter((test) => !failed.has(test));
  const run = {
    passed: examples.reduce((sum, it) => sum + it.passed, passed.length),
    failed: examples.reduce((sum, it) => sum + it.failed, failed.size),
    skipped: tests("skipped").size,
    failures: [
      ...results.filter((it) => it.status === "failed"),
      ...failedExamples(output, taskPath),
    ],
  };
  const unfinished = times("started") > times("finished");
  return {
    run: !unfinished && times("finished") + examples.length > 0 ? run : undefined,
    unfinished,
    loaded: times("loaded") > 0,
    uncaught: notes
      .filter((it) => it.event === "uncaught")
      .map((it) => ({ ...it, name: it.call ?? "" })),
  };
}

/** doctest has no other form of output. */
function failedExamples(output: string, taskPath: string): FailedTest[] {
  return output.split(/^\*{70}\n/m).flatMap((account) => {
    const part = (heading: string): string | undefined => {
      const text = new RegExp(`^${heading}:\\n((?: {4}.*\\n?|\\n)+)`, "m").exec(account)?.[1];
      return text && withoutIndent(text);
    };
    const source = part("Failed example");
    if (source === undefined) return [];
    const file = /^File "(.*?)"/.exec(account)?.[1]?.replaceAll("\\", "/") ?? "";
    const expected = part("Expected");
    const isOwn = posix.basename(file) === posix.basename(taskPath);
    return {
      name: source,
      call: literalCall(source),
      actual: /^Got nothing$/m.test(account) ? "" : part("Got"),
      trace: part("Exception raised"),
      ...(isOwn ? { stated: expected } : { hidden: expected ? [expected] : [] }),
    };
  });
}
