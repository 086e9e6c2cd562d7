import { relative } from "node:path";
import { root } from "../lib/project.mjs";
import { tools } from "./tools.mjs";

const mostNamed = 10;
const nothing = { passed: 0, failed: 0, failures: [], skips: [], note: "" };

export const unbuiltLayer = { ...nothing, note: "The build failed." };

/** A layer whose tests cannot even be listed without the `missing` tools. */
export function skippedLayer(name, missing) {
  return { ...nothing, skips: [{ name, missing, isLayer: true }] };
}

/**
 * What became of a layer, from its exit status and, if it has tests, their `counts` in vitest's
 * JSON. A failure that no test accounts for, such as a lint error or a crash, counts as one.
 */
export function outcomeOf(status, counts, missingForAll = []) {
  if (!counts) return status === 0 ? { ...nothing, isClean: true } : { ...nothing, failed: 1 };
  const files = counts.testResults ?? [];
  const passed = counts.numPassedTests ?? 0;
  const failed = counts.numFailedTests || (status === 0 ? 0 : 1);
  const skips = skipsIn(files, missingForAll);
  if (passed + failed + skips.length === 0) return { ...nothing, failed: 1, note: "No test ran." };
  const note = countsLine(passed, failed, skips.length);
  return { passed, failed, skips, note, failures: failuresIn(files), isClean: passed > 0 };
}

const nameOf = (file, test) => `${relative(root, file.name)} > ${test.fullName}`;

/** A file can fail with no failed test, as when it cannot be loaded. */
function failuresIn(files) {
  const hasFailed = ({ status }) => status === "failed";
  return files.filter(hasFailed).flatMap((file) => {
    const tests = file.assertionResults.filter(hasFailed).map((test) => nameOf(file, test));
    return tests.length > 0 ? tests : [relative(root, file.name)];
  });
}

/** `needs`, in test/support, leaves the missing tools in the test's `meta`. */
function skipsIn(files, missingForAll) {
  return files.flatMap((file) =>
    file.assertionResults
      .filter(({ status }) => status !== "passed" && status !== "failed")
      .map((test) => ({
        name: nameOf(file, test),
        missing: test.meta?.missingTools ?? missingForAll,
      })),
  );
}

function countsLine(passed, failed, skipped) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

function stateOf({ failed, isClean }) {
  if (failed > 0) return "FAILED";
  return isClean ? "passed" : "NOT RUN";
}

function describeSkips(skips) {
  const layers = skips.filter(({ isLayer }) => isLayer).map(({ name }) => `the ${name} layer`);
  const tests = skips.length - layers.length;
  const counted = tests === 1 ? "1 test" : `${tests} tests`;
  return (tests > 0 ? [counted, ...layers] : layers).join(" and ");
}

function printSkips(skips) {
  for (const [name, { advice }] of Object.entries(tools)) {
    const own = skips.filter(({ missing }) => missing.includes(name));
    if (own.length > 0) console.log(`Without ${name}, skipped ${describeSkips(own)}. ${advice}`);
  }
  const others = skips.filter(({ missing }) => missing.length === 0);
  if (others.length > 0) console.log(`For other reasons, skipped ${describeSkips(others)}:`);
  for (const { name } of others.slice(0, mostNamed)) console.log(`  ↓ ${name}`);
}

/** Prints a row per layer, what failed, what was skipped and the totals. Gives the exit status. */
export function summarize(outcomes, { isolated, maySkip }) {
  let passed = 0;
  let failed = 0;
  console.log("\n━━ summary");
  for (const [name, outcome] of outcomes) {
    const { seconds, note, failures } = outcome;
    const time = seconds === undefined ? "" : `${Math.round(seconds)} s`;
    const state = stateOf(outcome).padEnd(8);
    console.log(`${name.padEnd(12)} ${state} ${time.padStart(6)}  ${note}`.trimEnd());
    for (const failure of failures.slice(0, mostNamed)) console.log(`  × ${failure}`);
    passed += outcome.passed;
    failed += outcome.failed;
  }
  console.log(`\nNetwork: ${isolated ? "loopback only" : "NOT ISOLATED"}`);
  const skips = [...outcomes.values()].flatMap((outcome) => outcome.skips);
  printSkips(skips);
  if (!maySkip && skips.length > 0) {
    console.log("FAILED: nothing may be skipped when CI is set. Each skip counts as a failure.");
    console.log(countsLine(passed, failed + skips.length, 0));
    return 1;
  }
  console.log(countsLine(passed, failed, skips.length));
  return failed > 0 ? 1 : 0;
}
