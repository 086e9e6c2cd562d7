import fc from "fast-check";
import { expect, test } from "vitest";
import { assignmentFor, mistakesFor } from "../../../src/classroom/course/assignment";
import { isMisnamed } from "../../../src/classroom/course/fileNames";
import { parseCourse } from "../../../src/classroom/course/parseCourse";
import { tightened } from "../../../src/classroom/course/rulesAtStake";

const lines = `version: 1
name: Python
contact: The desk
help:
  highestRung: trace
  reference: false
  notYetTaught: [recursion]
model:
  server: https://llm.school.example/v1
providers: [https://llm.school.example]
privacy:
  otherFiles: false
tasks:
  - path: a.py
    task: Add.
    checks: python a_test.py
    notYetTaught: [lambda]
    lesson:
      objective: Sum
      concepts: [loops]
  - path: b.py
    task: Halve.
    checks: python b_test.py
`;
const sound = parseCourse(lines).course;
const edited = (from: string, to: string) => parseCourse(lines.replace(from, to));

function rulesFor(path: string, { course, mistakes }: ReturnType<typeof parseCourse>) {
  const hidden = mistakesFor(mistakes, path).flatMap(({ hides = [] }) => hides);
  return { ...tightened(course, hidden), ...assignmentFor(course, path), hidden };
}

test.each([
  ["an unknown key", "task: Add.", "task: Add.\n    due: 3 May"],
  ["an unknown switch", "task: Add.", "task: Add.\n    graded: false"],
  ["a command under an unknown key", "task: Add.", "task: Add.\n    run: python a.py"],
  ["a hash", "task: Add.", "task: Go to Room #12"],
  ["an unknown concept", "[loops]", "[looping]"],
  ["a colon", "task: Add.", "task: Add: then print."],
  ["an open quote", "task: Add.", 'task: "Add.'],
  ["an open bracket", "[loops]", "[loops"],
  ["a tab", "    task: Add.", "\ttask: Add."],
  ["a slipped line", "    task: Add.", "     task: Add."],
  ["a lesson with no objective", "      objective: Sum\n", ""],
  ["text that is too long", "Add.", "Add. ".repeat(900)],
  ["a misspelt command", "checks: python a", "check: python a"],
])("%s in one entry costs no other file anything", (_case, from, to) => {
  const reading = edited(from, to);
  expect(reading.mistakes).toMatchObject([{ files: "a.py" }]);
  expect({ ...reading.course, tasks: reading.course.tasks?.slice(1) }).toEqual({
    ...sound,
    tasks: sound.tasks?.slice(1),
  });
  expect(mistakesFor(reading.mistakes, "b.py")).toEqual([]);
});

test.each([
  ["due: 3 May", "name: Python", "name: Python\ndue: 3 May", {}],
  ["a web page", "name: Python", "name: Python\nwebsite: https://school.example", {}],
  ["Room #12", "The desk", "Room #12", { contact: undefined }],
  ["a colon", "The desk", "Help: room 2", { contact: undefined }],
  ["no version", "version: 1\n", "", {}],
  ["no name", "name: Python\n", "", { name: "Your course" }],
  ["a faulty server", "server: https://", "server: ", { model: undefined }],
  ["a key in the file", "model:\n", "model:\n  apiKey: abc\n", {}],
  ["an unknown provider", "providers: [", "providers: [ollama, ", {}],
  ["a misspelt switch", "reference", "refrence", {}],
])("%s costs its own line alone", (_case, from, to, lost) => {
  const { course, mistakes } = edited(from, to);
  expect(mistakes).toHaveLength(1);
  expect(course).toEqual({ ...sound, ...lost });
});

test.each([
  ["notYetTaught: [lambda]", "notYetTaught [lambda]", "notYetTaught"],
  ["checks: python a", "checks python a", "checks"],
])("%j without its colon is still taken for a rule", (from, to, rule) => {
  expect(rulesFor("a.py", edited(from, to)).hidden).toContain(rule);
});

test("the rest of an entry outlives its unknown key or concept", () => {
  expect(edited("task: Add.", "task: Add.\n    due: 3 May").course).toEqual(sound);
  expect(edited("[loops]", "[looping, loops]").course).toEqual(sound);
  expect(rulesFor("a.py", edited("[loops]", "[looping]"))).toMatchObject({
    task: "Add.",
    command: "python a_test.py",
    lesson: undefined,
    hidden: [],
  });
});

test("every mistake is named, in the order of the file", () => {
  const source = lines
    .replace("Add.", "Add: up.")
    .replace("b.py", "b.py\n    due: May")
    .replace("The desk", '""')
    .replace("trace", "solve");
  expect(parseCourse(source).mistakes.map(({ line }) => line)).toEqual([3, 5, 15, 22]);
});

test.each([
  ["assist: false", { help: { assist: false } }],
  ["solutions: no", { help: { assist: false }, privacy: { runs: false } }],
  ["maxHint: locate", { help: { highestRung: "orient" } }],
  ["allowed: [this-machine]", { providers: [] }],
  ["provider: codex", { providers: [] }],
  ["tasks:\n  - path: a.py\n    task: Add.\n    reference\n", { help: { reference: false } }],
  ["tasks:\n  - path: a.py\n    reference: false", { help: { reference: false } }],
  ["tasks:\n  - path: *.py\n    notYetTaught: [class]", { help: { notYetTaught: ["class"] } }],
])("%j, which may be meant as a rule, tightens it", (body, rules) => {
  expect(parseCourse(`version: 1\nname: Python\n${body}\n`).course).toMatchObject(rules);
});

test("a suggestion that the course's own list forbids is a mistake", () => {
  expect(edited("providers: [https://llm.", "providers: [https://ai.").mistakes).toMatchObject([
    { line: 8, message: expect.stringContaining("does not allow this model") },
  ]);
});

test("no slip of one character lifts a rule", () => {
  const slip = fc.constantFrom("", ..." \t\n:-*&!|>'\"[]{},?x");
  // A slip within a word of these gives a sound file that names something else.
  const places = [...lines.matchAll(/recursion|lambda|a\.py|https:\S+|python \w+\.py/g)];
  const isFree = (at: number) =>
    !places.some((it) => at >= it.index && at <= it.index + it[0].length);
  fc.assert(
    fc.property(fc.nat(lines.length - 1).filter(isFree), slip, fc.nat(1), (at, typed, removed) => {
      const source = lines.slice(0, at) + typed + lines.slice(at + removed);
      const reading = parseCourse(source);
      fc.pre(reading.mistakes.length > 0);
      const { help, privacy, providers, notYetTaught } = rulesFor("a.py", reading);
      const isLeftOut = (word: string) =>
        help?.highestRung === "orient" || notYetTaught.some((it) => it.includes(word));
      expect(
        [
          help?.reference === false,
          ["orient", "trace"].includes(help?.highestRung ?? ""),
          privacy?.otherFiles === false,
          providers?.every((rule) => rule.includes("llm.school.example")),
          isLeftOut("recursion"),
          isLeftOut("lambda"),
        ],
        source,
      ).toEqual(Array(6).fill(true));
    }),
    { seed: 7, numRuns: 250 },
  );
}, 120_000);

test.each([
  ["socratic.course.yaml.txt", true],
  ["socratic.course.txt", true],
  ["socratic.course", true],
  ["socratic.course.yaml.yaml", true],
  ["socratic.course (1).yaml", true],
  ["Socratic.Course.yaml", true],
  ["socratic_course.yml", true],
  [".socratic.course.yaml", true],
  ["socratic.cuorse.yaml", true],
  ["socratc.course.yaml", true],
  ["socratic.yaml", true],
  ["socratic.course.yml", false],
  ["socratic.course.yaml.bak", false],
  ["socratic.course.example.yaml", false],
  ["Ana.socratic.json", false],
  ["course.yaml", false],
  ["socratic course notes.md", false],
])("%s is a misnamed course file: %s", (name, expected) => {
  expect(isMisnamed(name)).toBe(expected);
});
