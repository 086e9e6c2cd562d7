import type { CheckFailure } from "../../tutor/completion/checkReport";
import type { FailedTest } from "./testRun";

/** Lines that open the account of one failed test, and name it. */
const headings = [
  /^FAILED \S+::(\w+)/, // pytest in a container
  /^(?:FAIL|ERROR): (\w+) \(/, // unittest
  /^\s*● (?!Console|Test suite failed|process\.exit)(.+)/, // jest
  /^ FAIL {2}\S+ > (.+)/, // vitest
  /^ {2}JUnit \w+:[\w$]+:(.+)/, // JUnit's console
  /^\d+\) (\w+)[([]/, // JUnit 4
  /^\s*--- FAIL: (\w+)/, // go
  /^---- (\S+) stdout ----$/, // cargo
];

/** How runners and assertion libraries word the value that a test wanted. */
const expectedPatterns = [
  /^E +(?:AssertionError: )?assert .*? (?:==|is) (.+)/,
  /^(?:E +)?AssertionError: (?:\w+ differ: )?.*? != (.+?)(?: : .*| within .*)?$/,
  /\bexpected: ?<(.*?)> but was/,
  /^\s*AssertionError: expected .* to (?:be|(?:deeply |strictly )?equal) (.+?)(?: \/\/ .*)?$/,
  /^\s*(?:expected|right): +(.+)/i,
  /\b(?:want(?:ed)?|expected)(?: ?[:=])? +(?!=)(.+?)(?:[,;]? +(?:(?:but )?got\b|not ["']).*)?$/i,
];

/** The tests that a runner's prose names as failed. */
export function failedTestsIn(output: string): FailedTest[] {
  return output.split("\n").flatMap((line) => {
    const name = headings.map((pattern) => pattern.exec(line.slice(0, 400))?.[1]).find(Boolean);
    return name === undefined || /\.[cm]?[jt]s$/.test(name) ? [] : { name };
  });
}

/** The failed tests by input, else by name. No hidden value is among them. */
export function shownFailures(tests: readonly FailedTest[]): CheckFailure[] {
  const failures = tests.map(({ name, call, stdin, actual, stated, hidden = [] }): CheckFailure => {
    const id = stated === undefined ? withoutValues(name, hidden) : name;
    const values = {
      ...(actual !== undefined && !hidden.includes(actual) && { actual }),
      ...(stated !== undefined && { expected: stated }),
    };
    if (call) return { id, input: call, inputKind: "call", ...values };
    if (stdin) return { id, input: stdin, inputKind: "stdin", ...values };
    return { id, input: id, inputKind: "test-name", ...values };
  });
  const distinct = new Map(failures.map((failure) => [`${failure.id} ${failure.input}`, failure]));
  return [...distinct.values()].filter(({ input }) => input !== "");
}

export function expectedValues(output: string): string[] {
  const values = output
    .split("\n")
    .filter(
      (line) => !/\berror(?:\[\w+\])?:|SyntaxError|Expected values|^\s*[-+] [Ee]xpected/.test(line),
    )
    .flatMap((line) => {
      const value = expectedPatterns
        .map((pattern) => pattern.exec(line.slice(0, 400))?.[1])
        .find(Boolean);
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
function withoutValues(name: string, hidden: readonly string[]): string {
  const [bare = name] = name.split(
    /(?<!^)\[| (?:=+>?|->|is|equals?|returns?|gives|prints|outputs|yields(?: \w+ of)?|should \w+) (?=[-\d"'[{]|true|false)/,
  );
  const places = hidden.map((value) => {
    const escaped = value.slice(0, 200).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    return value === "" ? -1 : bare.search(new RegExp(`(?<!\\w)${escaped}(?!\\w)`));
  });
  const end = Math.min(...places.filter((at) => at >= 0));
  return end < bare.length ? `${bare.slice(0, end)}…` : bare.replace(/\(\)$/, "").trim();
}
