export interface TestSummary {
  passed: number;
  failed: number;
}

/** The counts in a runner's closing summary. Absent when the runner never got that far. */
export function testSummary(output: string): TestSummary | undefined {
  const lines = output.split("\n").map((line) => line.slice(0, 400));
  for (const read of [pytest, unittest, nodeTest, jest, mocha, junit, goTest, cargo]) {
    const summary = read(lines);
    if (summary) return summary;
  }
  return undefined;
}

/** A runner that always closes with a summary, so that a missing one means it was cut short. */
export function promisesSummary(command: string, output: string): boolean {
  const runner = /\b(?:pytest|unittest|cargo test|ConsoleLauncher|JUnitCore|jest|mocha)\b/;
  const banner = /^(?:=+ test session starts|running \d+ tests?$|JUnit version|TAP version)/m;
  return banner.test(output) || (runner.test(command) && !/ -qq|>|\|/.test(command));
}

function pytest(lines: string[]): TestSummary | undefined {
  const line = lines.findLast((text) =>
    /^=* ?(?:no tests ran|\d+ [a-z]+(?: [a-z]+)?(?:, \d+ [a-z ]+)*) in [\d.]+ ?s/.test(text),
  );
  if (line === undefined) return undefined;
  return { passed: count(line, /(\d+) passed/g), failed: count(line, /(\d+) (?:failed|error)/g) };
}

function unittest(lines: string[]): TestSummary | undefined {
  const at = lines.findLastIndex((line) => /^Ran \d+ tests? in /.test(line));
  if (at < 0) return undefined;
  const verdict = lines[at + 2] ?? "";
  const failed = count(verdict, /(?<!expected )(?:failures|errors)=(\d+)/g);
  const ran = count(lines[at] ?? "", /^Ran (\d+)/g) - count(verdict, /skipped=(\d+)/g);
  return { passed: Math.max(0, ran - failed), failed };
}

function nodeTest(lines: string[]): TestSummary | undefined {
  const total = (name: string): number =>
    Number(lines.findLast((line) => new RegExp(`^[#ℹ] ${name} \\d+$`).test(line))?.split(" ")[2]);
  if (Number.isNaN(total("pass"))) return undefined;
  // Node counts a file that reported no test at all as one test that passed.
  const empty = lines.filter((line) => /^(?:ok \d+ -|✔) .*\.[cm]?[jt]s(?: \(.*ms\))?$/.test(line));
  const failed = (total("fail") || 0) + (total("cancelled") || 0);
  return { passed: Math.max(0, total("pass") - empty.length), failed };
}

/** And vitest, whose summary has the same words. */
function jest(lines: string[]): TestSummary | undefined {
  const line = lines.findLast((text) => /^\s*Tests:? +(?:\d+ [a-z]+|no tests)/.test(text));
  if (line === undefined) return undefined;
  return { passed: count(line, /(\d+) passed/g), failed: count(line, /(\d+) failed/g) };
}

function mocha(lines: string[]): TestSummary | undefined {
  const text = lines.join("\n");
  if (!/^ {2}\d+ passing \(/m.test(text)) return undefined;
  return {
    passed: count(text, /^ {2}(\d+) passing/gm),
    failed: count(text, /^ {2}(\d+) failing/gm),
  };
}

function junit(lines: string[]): TestSummary | undefined {
  const text = lines.join("\n");
  if (/^\[ +\d+ tests successful/m.test(text)) {
    return {
      passed: count(text, /^\[ +(\d+) tests successful/gm),
      failed: count(text, /^\[ +(\d+) (?:tests|containers) failed/gm),
    };
  }
  if (/^OK \(\d+ tests?\)/m.test(text)) return { passed: count(text, /^OK \((\d+)/gm), failed: 0 };
  const line = lines.findLast((candidate) => /^(?:\[\w+\] )?Tests run: \d+,/.test(candidate));
  if (line === undefined) return undefined;
  const failed = count(line, /(?:Failures|Errors): (\d+)/g);
  return { passed: count(line, /run: (\d+)/g) - count(line, /Skipped: (\d+)/g) - failed, failed };
}

function goTest(lines: string[]): TestSummary | undefined {
  const closing = lines.filter((line) => /^(?:ok|FAIL|\?) *\t\S+\t/.test(line));
  if (closing.length === 0) return undefined;
  const starting = (text: string): number => lines.filter((line) => line.startsWith(text)).length;
  const summary = { passed: starting("--- PASS"), failed: starting("--- FAIL") };
  // Without -v, the tests that pass are not listed.
  const listed = starting("=== RUN") > 0 || closing.every((line) => line.includes("[no test"));
  return listed ? summary : undefined;
}

function cargo(lines: string[]): TestSummary | undefined {
  const results = lines.filter((line) => line.startsWith("test result: "));
  const started = lines.filter((line) => /^running \d+ tests?$/.test(line));
  if (results.length === 0 || results.length < started.length) return undefined;
  const text = results.join("\n");
  return { passed: count(text, /(\d+) passed/g), failed: count(text, /(\d+) failed/g) };
}

function count(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((sum, match) => sum + Number(match[1]), 0);
}
