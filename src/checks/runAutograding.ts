import { delimiter, dirname } from "node:path";
import { buildsCode, type Autograding, type GradedTest } from "./autograding";
import { paragraphs, type Finding } from "./results";
import { runCases } from "./runCases";
import { runCommand } from "./runCommand";
import { Scratch, type RunContext } from "./scratch";
import { projectPython } from "./toolchains";

/** Runs GitHub Classroom's tests, and counts each as one, as GitHub does. */
export async function runAutograding(context: RunContext, grading: Autograding): Promise<Finding> {
  const findings: Finding[] = [];
  let passed = 0;
  for (const tests of batches(grading.tests)) {
    const finding = await runBatch(context, grading, tests);
    findings.push(finding);
    if (finding.outcome === "passed") passed += tests.length;
    else if (tests[0].expected) passed += finding.counts?.passed ?? 0;
    if (finding.outcome !== "passed" && finding.outcome !== "failed") break;
  }
  const total = grading.tests.length;
  const failed = findings.filter(({ outcome }) => outcome !== "passed");
  const decisive = failed.find(({ outcome }) => outcome !== "failed") ?? failed[0];
  const detail = decisive?.output.replace(/^\d+ of \d+ \w+ passed\.\n?/, "");
  return {
    outcome: decisive?.outcome ?? "passed",
    counts: { passed, total },
    failures: [...new Set([decisive, ...failed])].flatMap((finding) => finding?.failures ?? []),
    hidden: failed.flatMap(({ hidden = [] }) => hidden),
    doubtful: !decisive && (!grading.reachesTask || findings.some(({ doubtful }) => doubtful)),
    output: paragraphs(`${passed} of ${total} tests passed.`, detail),
  };
}

type Batch = [GradedTest, ...GradedTest[]];

/** Cases of one program share its build. */
function batches(tests: GradedTest[]): Batch[] {
  const found = new Map<string, Batch>();
  for (const test of tests) {
    const key = JSON.stringify([test.setup, test.run, test.expected !== undefined]);
    found.set(key, [...(found.get(key) ?? []), test] as Batch);
  }
  return [...found.values()];
}

async function runBatch(
  context: RunContext,
  { file, folder }: Autograding,
  tests: Batch,
): Promise<Finding> {
  const [{ name, setup, run, expected }] = tests;
  if (!expected) {
    const steps = [setup, run].filter(Boolean);
    const finding = await runCommand(context, { folder, steps, needed: [] }, run);
    const isUnnamed = finding.outcome === "failed" && !finding.failures?.length;
    return isUnnamed
      ? { ...finding, failures: [{ id: name, input: name, inputKind: "test-name" }] }
      : finding;
  }
  const cases = tests.flatMap((test, index) =>
    test.expected ? { ...test.expected, id: `${index + 1}: ${test.name}`, hidden: true } : [],
  );
  const python = await projectPython(context.subject);
  const env = python ? { PATH: [dirname(python.program), process.env.PATH].join(delimiter) } : {};
  const inputs = [setup, run, ...cases.map(({ input }) => input)];
  return Scratch.check(context, { folder, withheld: [file], inputs }, (scratch) =>
    runCases(context, scratch, { build: setup, run }, cases, {
      build: { env },
      run: { env, tool: buildsCode.test(run) },
    }),
  );
}
