/** What a runner said of one failed test. */
export interface FailedTest {
  name: string;
  /** A call of the learner's function with literal arguments. */
  call?: string | undefined;
  stdin?: string | undefined;
  actual?: string | undefined;
  /** What the test wanted, when the learner's own file states it. */
  stated?: string | undefined;
  /** What the test wanted otherwise, or both sides when they cannot be told apart. */
  hidden?: string[] | undefined;
  /** The error, as the language prints it. */
  trace?: string | undefined;
}

export interface TestCounts {
  passed: number;
  failed: number;
  /** Any script can print such counts, so the rest of its output is weighed too. */
  informal?: boolean | undefined;
}

/** A run of tests that reached its end. */
export interface TestRun extends TestCounts {
  skipped?: number | undefined;
  /** The runner gave up at the first failure, so the total is not known. */
  stoppedEarly?: boolean | undefined;
  /** Absent when they must be looked for in the runner's prose. */
  failures?: FailedTest[] | undefined;
}

export function sumOf(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((sum, match) => sum + Number(match[1]), 0);
}

export function withoutIndent(text: string, indent: RegExp = /^ {4}/gm): string {
  return text.replace(indent, "").trimEnd();
}

/** A call whose arguments hold no names, so that it can be run as it stands. */
export function literalCall(source: string): string | undefined {
  const [, inside] = /^\w+\((.*)\)$/.exec(source) ?? [];
  const bare = inside?.replace(/"[^"]*"|'[^']*'|\b(?:True|False|None|\d\w*)\b|\w+=/g, "");
  return bare === undefined || /[\p{L}_]/u.test(bare) ? undefined : source;
}
