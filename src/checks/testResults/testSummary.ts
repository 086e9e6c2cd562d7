import { sumOf, type TestCounts } from "./testRun";

/** The counts in a closing summary, where there is no machine output. Absent if there is none. */
export function testSummary(output: string): TestCounts | undefined {
  const lines = output.split("\n").map((line) => line.slice(0, 400));
  for (const read of [unittest, nodeTest, jest, mocha, junit, goTest, cargo, plainTally]) {
    const summary = read(lines);
    if (summary) return summary;
  }
  return undefined;
}

/** A runner that always closes with a summary, so that a missing one means it was cut short. */
export function promisesSummary(command: string, output: string): boolean {
  const runner =
    /\b(?:pytest|unittest|check50|ok --local|cargo test|ConsoleLauncher|JUnitCore|jest|mocha)\b/;
  const banner = /^(?:=+ test session starts|running \d+ tests?$|JUnit version|TAP version)/m;
  return banner.test(output) || (runner.test(command) && !/ -qq|>|\|/.test(command));
}

/** A line such as "3 passed, 1 failed", which graders and pytest in a container print. */
function plainTally(lines: string[]): TestCounts | undefined {
  const tally = /^[= ]*(?:\d+ [a-z]+,? )*\d+ (?:passed|failed)(?:, \d+ [a-z ]+?)*(?: in \d.*|\.)?$/;
  const text = lines.filter((line) => tally.test(line)).join("\n");
  if (text === "") return undefined;
  const failed = sumOf(text, /(\d+) (?:failed|error)/g);
  return { passed: sumOf(text, /(\d+) passed/g), failed, informal: true };
}

function unittest(lines: string[]): TestCounts | undefined {
  const at = lines.findLastIndex((line) => /^Ran \d+ tests? in /.test(line));
  if (at < 0) return undefined;
  const verdict = lines[at + 2] ?? "";
  const failed = sumOf(verdict, /(?<!expected )(?:failures|errors)=(\d+)/g);
  const ran = sumOf(lines[at] ?? "", /^Ran (\d+)/g) - sumOf(verdict, /skipped=(\d+)/g);
  return { passed: Math.max(0, ran - failed), failed };
}

function nodeTest(lines: string[]): TestCounts | undefined {
  const total = (name: string): number =>
    Number(lines.findLast((line) => new RegExp(`^ℹ ${name} \\d+$`).test(line))?.split(" ")[2]);
  if (Number.isNaN(total("pass"))) return undefined;
  // Node counts a file that reported no test at all as one test that passed.
  const empty = lines.filter((line) => /^✔ .*\.[cm]?[jt]s(?: \(.*ms\))?$/.test(line));
  const failed = (total("fail") || 0) + (total("cancelled") || 0);
  return { passed: Math.max(0, total("pass") - empty.length), failed };
}

/** And vitest, whose summary has the same words. */
function jest(lines: string[]): TestCounts | undefined {
  const line = lines.findLast((text) => /^\s*Tests:? +(?:\d+ [a-z]+|no tests)/.test(text));
  if (line === undefined) return undefined;
  return { passed: sumOf(line, /(\d+) passed/g), failed: sumOf(line, /(\d+) failed/g) };
}

function mocha(lines: string[]): TestCounts | undefined {
  const text = lines.join("\n");
  if (!/^ {2}\d+ passing \(/m.test(text)) return undefined;
  return {
    passed: sumOf(text, /^ {2}(\d+) passing/gm),
    failed: sumOf(text, /^ {2}(\d+) failing/gm),
  };
}

function junit(lines: string[]): TestCounts | undefined {
  const text = lines.join("\n");
  if (/^\[ +\d+ tests successful/m.test(text)) {
    return {
      passed: sumOf(text, /^\[ +(\d+) tests successful/gm),
      failed: sumOf(text, /^\[ +(\d+) (?:tests|containers) failed/gm),
    };
  }
  if (/^OK \(\d+ tests?\)/m.test(text)) return { passed: sumOf(text, /^OK \((\d+)/gm), failed: 0 };
  const line = lines.findLast((candidate) => /^(?:\[\w+\] )?Tests run: \d+,/.test(candidate));
  if (line === undefined) return undefined;
  const failed = sumOf(line, /(?:Failures|Errors): (\d+)/g);
  return { passed: sumOf(line, /run: (\d+)/g) - sumOf(line, /Skipped: (\d+)/g) - failed, failed };
}

function goTest(lines: string[]): TestCounts | undefined {
  const closing = lines.filter((line) => /^(?:ok|FAIL|\?) *\t\S+\t/.test(line));
  if (closing.length === 0) return undefined;
  const starting = (text: string): number => lines.filter((line) => line.startsWith(text)).length;
  const summary = { passed: starting("--- PASS"), failed: starting("--- FAIL") };
  // Without -v, the tests that pass are not listed.
  const listed = starting("=== RUN") > 0 || closing.every((line) => line.includes("[no test"));
  return listed ? summary : undefined;
}

function cargo(lines: string[]): TestCounts | undefined {
  const results = lines.filter((line) => line.startsWith("test result: "));
  const started = lines.filter((line) => /^running \d+ tests?$/.test(line));
  if (results.length === 0 || results.length < started.length) return undefined;
  const text = results.join("\n");
  return { passed: sumOf(text, /(\d+) passed/g), failed: sumOf(text, /(\d+) failed/g) };
}
