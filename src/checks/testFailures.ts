import type { CheckFailure } from "../tutor/checks";

/** Lines that open the account of one failed test, and name it. */
const HEADINGS = [
  /^_{1,200} (?!_ |ERROR collecting)(\S.*?) _{1,200}$/, // pytest
  /^(?:FAIL|ERROR): (\w+) \(/, // unittest
  /^\s*not ok \d+ - (.+)/, // TAP
  /^\s*● (?!Console|Test suite failed|process\.exit)(.+)/, // jest
  /^ FAIL {2}\S+ > (.+)/, // vitest
  /^ {2}JUnit \w+:[\w$]+:(.+)/, // JUnit's console
  /^\d+\) (\w+)[([]/, // JUnit 4
  /^\[ERROR\] (?!Tests run)(?:\w+\.)*(\w+).*<<< (?:FAILURE|ERROR)!/, // Maven
  /^\s*--- FAIL: (\w+)/, // go
  /^---- (\S+) stdout ----$/, // cargo
];

/** How runners and assertion libraries word the value that a test wanted. */
const EXPECTED = [
  /^E +(?:AssertionError: )?assert .*? (?:==|is) (.+)/,
  /^(?:E +)?AssertionError: (?:\w+ differ: )?.*? != (.+?)(?: : .*| within .*)?$/,
  /\bexpected: ?<(.*?)> but was/,
  /^\s*AssertionError: expected .* to (?:be|(?:deeply |strictly )?equal) (.+?)(?: \/\/ .*)?$/,
  /^\s*(?:expected|right): +(.+)/i,
  /\b(?:want(?:ed)?|expected):? +(.+?)(?:[,;]? +(?:but )?got\b.*)?$/i,
];

/** The failed tests by name or, where pytest shows it, by call. No expected value is among them. */
export function testFailures(output: string): CheckFailure[] {
  const lines = output.split("\n").map((line) => line.slice(0, 400));
  const failures = new Map<string, CheckFailure>();
  let current: CheckFailure | undefined;
  for (const [at, line] of lines.entries()) {
    const heading = HEADINGS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    if (heading) {
      const id = withoutValues(heading);
      const isFile = /\.[cm]?[jt]s$/.test(heading);
      current = failures.has(id) || isFile ? undefined : { id, input: id, inputKind: "test-name" };
      if (current) failures.set(id, current);
    }
    const [, value, call] = /^E +\+ {2}where (.+?) = ([\w.]+\(.*\))$/.exec(line) ?? [];
    const isLeftSide = lines
      .slice(Math.max(0, at - 1), at)
      .some((above) => above.includes(`assert ${value} ==`) || above.endsWith(`assert ${value}`));
    if (current?.inputKind === "test-name" && value && call && isLeftSide) {
      Object.assign(current, { input: call, inputKind: "call", actual: value });
    }
  }
  return [...failures.values()];
}

export function expectedValues(output: string): string[] {
  const values = output
    .split("\n")
    .filter(
      (line) => !/\berror(?:\[\w+\])?:|SyntaxError|Expected values|^\s*[-+] [Ee]xpected/.test(line),
    )
    .flatMap((line) => {
      const value = EXPECTED.map((pattern) => pattern.exec(line.slice(0, 400))?.[1]).find(Boolean);
      return value === undefined || /^\|-?$/.test(value)
        ? []
        : value.replace(/^(["'])(.*)\1$/, "$2");
    });
  return [...new Set(values)];
}

/** Compilers quote the line that they reject, and a test's line holds its expected value. */
export function withoutAssertions(output: string): string {
  const lines = output.split("\n");
  const quotesTest = (line: string): boolean =>
    /assert|expect\(|EXPECT_|\bwant\b|expected:? *<?-?\d+(?!\d* arg)/i.test(line);
  return lines.filter((line) => !quotesTest(line)).join("\n");
}

/** Parameters in a test's name, and titles such as "add(1, 2) is 3", carry expected values too. */
function withoutValues(name: string): string {
  const [bare = name] = name.split(
    /\[| (?:=+>?|->|is|equals?|returns?|gives|should \w+) (?=[-\d"'[{]|true|false)/,
  );
  return bare.replace(/\(\)$/, "").trim();
}
