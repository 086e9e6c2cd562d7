import { relative } from "node:path";
import { root } from "./project.mjs";

const mostNamed = 10;

/**
 * What became of a layer: `state` is "passed", "FAILED" or "NOT RUN", with the tests' counts if it
 * has any. A failure that no test accounts for, such as a lint error or a crash, counts as one.
 */
export function outcomeOf(status, counts) {
  const passed = counts?.numPassedTests ?? 0;
  const skipped = (counts?.numPendingTests ?? 0) + (counts?.numTodoTests ?? 0);
  const failed = counts?.numFailedTests || (status === 0 ? 0 : 1);
  if (counts && passed + failed === 0) return { ...notRun("No test ran."), skipped };
  const note = counts ? countsLine({ passed, failed, skipped }) : "";
  const state = failed > 0 ? "FAILED" : "passed";
  return { state, passed, failed, skipped, note, failures: failuresIn(counts?.testResults ?? []) };
}

/** A file can fail with no failed test, as when it cannot be loaded. */
function failuresIn(files) {
  const hasFailed = ({ status }) => status === "failed";
  return files.filter(hasFailed).flatMap(({ name, assertionResults }) => {
    const file = relative(root, name);
    const tests = assertionResults.filter(hasFailed).map(({ fullName }) => `${file} > ${fullName}`);
    return tests.length > 0 ? tests : [file];
  });
}

export function notRun(note) {
  return { state: "NOT RUN", passed: 0, failed: process.env.CI ? 1 : 0, skipped: 0, note };
}

function countsLine({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

/** Prints a row per layer, its failed tests and the totals, and gives the exit status. */
export function summarize(outcomes, isolated) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  console.log("\n━━ summary");
  for (const [name, outcome] of outcomes) {
    const { state, seconds, note, failures = [] } = outcome;
    const time = seconds === undefined ? "" : `${Math.round(seconds)} s`;
    console.log(`${name.padEnd(12)} ${state.padEnd(8)} ${time.padStart(6)}  ${note}`.trimEnd());
    for (const failure of failures.slice(0, mostNamed)) console.log(`  × ${failure}`);
    for (const key of Object.keys(total)) total[key] += outcome[key];
  }
  console.log(`\nNetwork: ${isolated ? "loopback only" : "NOT ISOLATED"}`);
  const missing = [...outcomes].filter(([, { state }]) => state === "NOT RUN");
  if (missing.length > 0) {
    console.log(`INCOMPLETE: ${missing.map(([name]) => name).join(", ")} did not run.`);
  }
  console.log(countsLine(total));
  return total.failed > 0 ? 1 : 0;
}
