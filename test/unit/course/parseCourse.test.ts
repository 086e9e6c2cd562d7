import fc from "fast-check";
import { expect, test } from "vitest";
import { completionsAfter } from "../../../src/classroom/course/completions";
import { parseCourse } from "../../../src/classroom/course/parseCourse";
import { starterCourse } from "../../../src/classroom/course/starter";

const head = "version: 1\nname: Python\n";
const strictest = {
  help: { highestRung: "orient", reference: false, assist: false },
  providers: [],
  privacy: { runs: false, otherFiles: false, generatedCases: false },
};

test.each([
  ["a misspelt key", "help:\n  refrence: false", 4, 'Did you mean "reference"?'],
  ["a key that lost its indentation", "help:\nreference: false", 4, 'belongs under "help"'],
  ["an endpoint", "endpoint: https://llm.school.example", 3, "not a known key"],
  ["an executable", "codexPath: ./codex", 3, "not a known key"],
  ["a key of every object", "constructor: x", 3, "not a known key"],
  ["a key given twice", "providers: []\nProviders: [codex]", 4, "appears twice"],
  ["a wrong type", "privacy:\n  runs: never", 4, "true or false"],
  ["a missing space", "help:\n  reference:false", 3, "a colon and a space"],
  ["a missing value", "providers:", 3, "has no value"],
  ["text for a list", "providers: codex", 3, "must be a list"],
  ["a list that slipped", "help:\n  notYetTaught:\n    - a\n      - b", 5, "two lines"],
  ["an unknown rung", "help:\n  highestRung: solve", 4, "orient, locate, trace, explain"],
  ["an unknown provider", "providers:\n  - codex\n  - ollama", 5, "this-machine"],
  ["a tab", "help:\n\treference: false", 4, "Tabs"],
  ["a colon in text", "contact: UiState: room 2", 3, "needs quotes"],
  ["a hash in text", "contact: Room #12", 3, "starts a comment"],
  ["a hash in a task", "tasks:\n  - path: a\n    task: Print the # of vowels.", 5, "a comment"],
  ["a hash before a word", "contact: Ask in #help", 3, "starts a comment"],
  ["a rule that text swallows", "contact: Ms Lee\n  providers:[]", 3, 'line with "providers"'],
  ["two paths in one", "tasks:\n  - path: a.py, b.py", 4, "looks like a list"],
  ["two paths with a space", "tasks:\n  - path: a.py b.py", 4, "looks like a list"],
  ["a folder in curly quotes", "exercises: “own”", 3, "curly quotes"],
  ["a command in curly quotes", "tasks:\n  - path: a\n    checks: “pytest”", 5, "curly quotes"],
  ["an unquoted glob", "tasks:\n  - path: *.py", 4, "needs quotes"],
  ["curly quotes", "tasks:\n  - path: “*.py”", 4, "curly quotes"],
  ["a brace glob", 'tasks:\n  - path: "*.{py,js}"', 4, "one entry for each"],
  ["an entry without a path", "tasks:\n  - task: Add.", 4, 'needs "path:"'],
  ["a folder outside the course", "exercises: ../other", 3, "stay inside"],
  ["a second document", "---\nproviders: []", 3, "second document"],
  ["an unencrypted webhook", "webhook: http://alerts.school.example", 3, "https://"],
  ["a webhook that only looks local", "webhook: http://localhost.school.example", 3, "https://"],
  ["a password in a webhook", "webhook: https://a:b@school.example", 3, "password"],
])("%s is reported with its line", (_case, body, line, words) => {
  const { course, mistakes } = parseCourse(`${head}${body}\n`);
  expect(mistakes[0]).toMatchObject({ line, message: expect.stringContaining(words) });
  expect(course.webhook).toBeUndefined();
});

test.each([
  ["", "needs"],
  ["version: 2\nname: Python\nnovelty: 1", "Update Socratic Tutor"],
  ["- a list", "must hold keys"],
  ["[".repeat(20_000), "not valid YAML"],
  ["#".repeat(200_001), "200 kB"],
])("a file that is no course of this version is refused (%#)", (source, words) => {
  const { course, mistakes } = parseCourse(source);
  expect(mistakes[0].message).toContain(words);
  expect(course).toMatchObject(strictest);
});

test("a faulty file keeps its name and its contact", () => {
  const { course } = parseCourse(`${head}contact: The desk\nhlep: {}\n`);
  expect(course).toMatchObject({ name: "Python", contact: "The desk" });
});

test.each([
  ["hlep:", true],
  ["privacy:\n  runs: false\n  journal: true\nhlep:", true],
  ["# privacy:\n#   journal: false\nhelp: [", true],
  ["tasks:\n  - task: Sort the journal entries.", true],
  ["privacy:\n  journal: false\nhlep:", false],
  ["privacy:\n  jornal: false", false],
  ["privacy:\n\tjournal: flase", false],
  ["privacy: { runs: no, 'journal': no", false],
  ["privacy: journal: false", false],
  ["privacy: off", false],
])("with the mistake in %j, the journal goes on: %s", (body, journal) => {
  const { course, mistakes } = parseCourse(`${head}${body}\n`);
  expect([mistakes.length > 0, course.privacy?.journal ?? true]).toEqual([true, journal]);
});

test("aliases may share a value, but not multiply without end", () => {
  const entry = (list: string) => `  - { path: a, notYetTaught: ${list} }\n`;
  const file = (size: number, copies: number) =>
    `${head}tasks:\n${entry(`&a [${"x,".repeat(size)}]`)}${entry("*a").repeat(copies)}`;
  expect(parseCourse(file(2, 1)).course.tasks?.[1].notYetTaught).toEqual(["x", "x"]);
  expect(parseCourse(file(10_000, 3_000)).mistakes[0].message).toContain("over 30000 values");
  expect(parseCourse(`${head}tasks: &a [*a]`).mistakes).toMatchObject([{ line: 3 }]);
});

test("ordinary spellings mean the same, and text stays as it was typed", () => {
  const source = "Version: 1\nname: 1.50\nhelp:\n  highest_rung: Trace\n  reference: No\n";
  expect(parseCourse(source)).toEqual({
    mistakes: [],
    course: { version: 1, name: "1.50", help: { highestRung: "trace", reference: false } },
  });
});

test.each([
  ["Add them up. # for week 1", "Add them up."],
  ["Add them up  # for week 1", "Add them up"],
  ['"Print the # of vowels"', "Print the # of vowels"],
  ["Add them\n      up, in C#", "Add them up, in C#"],
])("the task %j is no mistake", (typed, task) => {
  const { course } = parseCourse(
    `${head}tasks:\n  - path: week 1/my file.py\n    task: ${typed}\n`,
  );
  expect(course.tasks?.[0].task).toBe(task);
});

test("the starter is sound as it stands, and with all its lines switched on", () => {
  const starter = starterCourse('Year 9: "loops" #1');
  expect(parseCourse(starter)).toMatchObject({
    mistakes: [],
    course: { name: 'Year 9: "loops" #1' },
  });
  const { course, mistakes } = parseCourse(starter.replace(/^( *)# (?![A-Z])/gm, "$1"));
  expect(mistakes).toEqual([]);
  expect(course.tasks).toHaveLength(1);
});

test("no slip of one character lifts the rule on the reference", () => {
  const source = `${head}help:\n  reference: false\n`;
  const slip = fc.constantFrom("", ..." \t\n:-*&!|>'\"[]{},?x");
  fc.assert(
    fc.property(fc.nat(source.length - 1), slip, fc.nat(1), (at, typed, removed) => {
      const edited = source.slice(0, at) + typed + source.slice(at + removed);
      expect(parseCourse(edited).course.help?.reference, edited).toBe(false);
    }),
    { seed: 7, numRuns: 600 },
  );
});

test.each([
  [head, "providers"],
  [`${head}help:\n  hi`, "highestRung"],
  [`${head}help:\n  highestRung: `, "trace"],
  [`${head}privacy:\n  runs: `, "false"],
  [`${head}providers: [`, "this-machine"],
  [`${head}tasks:\n  - `, "path"],
  [`${head}tasks:\n  - path: a\n    lesson:\n      objective: b\n      `, "bars"],
  [`${head}tasks:\n- path: a\n  lesson:\n    concepts: [loops, `, "recursion"],
])("completion follows the indentation (%#)", (before, label) => {
  const labels = completionsAfter(before).map((it) => it.label);
  expect(labels).toContain(label);
  expect(labels.includes("version")).toBe(before === head);
});
