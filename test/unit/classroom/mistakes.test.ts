import { expect, test } from "vitest";
import { anonymous } from "../../../src/classroom/statistics/anonymous";
import { classStatistics } from "../../../src/classroom/statistics/classStatistics";
import { describeMistake, teachingStep } from "../../../src/classroom/statistics/mistakeWording";
import { summarise } from "../../../src/classroom/statistics/sessionSummary";
import { checked, completed, journal, learners, reply, revision, start, task } from "./events";

const plain = (phrase) => phrase.map((part) => part.code ?? part).join("");
const run = { type: "run", source: "terminal", exitCode: 0, output: "" };

/** A report of six checks, of which these inputs fail with these results. */
function failing(results: Record<string, string | undefined>, more = {}) {
  const all = Object.entries(results).map(([input, actual]) => ({
    id: input,
    input,
    inputKind: "call",
    actual,
  }));
  const counts = { passed: 6 - all.length, total: 6 };
  return checked(0, { counts, failures: all.slice(0, 5), moreFailures: all.slice(5), ...more });
}
const everywhere = (actual) =>
  failing(Object.fromEntries([1, 22, 333, 4444, 55555, 666666].map((n) => [`f(${n})`, actual])));

function exerciseOf(...sessions) {
  const all = sessions.map((events) => [journal("a", task("T"), revision(""), ...events)]);
  return classStatistics(learners(...all)).exercises[0];
}
const groupsOf = (...reports) =>
  exerciseOf(...reports.map((report) => [revision("x"), report])).mistakes.map((it) => [
    plain(describeMistake(it)),
    it.members.length,
  ]);

test("learners who overlook one input are one group however it shows, and may be in a second", () => {
  const groups = groupsOf(
    failing({ "f([])": "None" }),
    failing({ "f([])": "IndexError: list index out of range" }),
    failing({ "f([])": "-1" }),
    failing({ "f([5, 5])": "1", "f([])": "None" }),
    failing({ "f([5, 5])": "1" }),
  );
  expect(groups).toEqual([
    ["Fails on f([])", 4],
    ["Fails on f([5, 5])", 2],
  ]);
});

test("learners who fail everything are grouped by what their programs do", () => {
  const groups = groupsOf(
    ...["a", "total", "n"].map((name) => everywhere(`NameError: name '${name}' is not defined`)),
    ...["None", "None"].map(everywhere),
    everywhere("7"),
  );
  expect(groups).toEqual([
    ["Stops with NameError: name … is not defined", 3],
    ["The program gives no result", 2],
    ["Gives 7 for f(1)", 1],
  ]);
});

test("a test that only has a name is named, and its step speaks of it", () => {
  const failures = [{ id: "test_boundary", input: "test_boundary", inputKind: "test-name" }];
  const session = [checked(3, { source: "command", failures })];
  const [mistake] = exerciseOf(session, session, session).mistakes;
  expect([plain(describeMistake(mistake)), mistake.members.length]).toEqual([
    "Fails on test_boundary",
    3,
  ]);
  expect(plain(teachingStep(mistake))).toContain("test_boundary");
});

test("under a test command, learners are grouped by the error that their own code raised", () => {
  const raising = (message, path = "main.py") => ({
    ...everywhere(undefined),
    error: { kind: "other", message, signature: message, path, line: 2 },
  });
  const groups = groupsOf(
    ...["a", "b", "c"].map((name) => raising(`NameError: name '${name}' is not defined`)),
    ...[1, 2].map(() => raising("IndexError: list index out of range")),
    raising("KeyError: 'x'", "test_main.py"),
  );
  expect(groups).toEqual([
    ["Stops with NameError: name … is not defined", 3],
    ["Stops with IndexError: list index out of range", 2],
    [expect.stringMatching(/^Fails on f/), 1],
  ]);
});

test("a task whose typo was corrected is shown in its new wording", () => {
  const wordings = ["Retrun the largest number in a list.", "Return the largest number in a list."];
  const all = wordings.map((text, index) => [
    journal(`s${index}`, task(text), { ...run, time: start + (index + 1) * 60_000 }),
  ]);
  expect(classStatistics(learners(...all)).exercises).toMatchObject([{ task: wordings[1] }]);
});

test("every failing check is counted, also past the first five", () => {
  const { failedChecks } = exerciseOf([everywhere("0")], [failing({ "f(666666)": "0" })]);
  expect([failedChecks[0][0].input, failedChecks[0].length]).toEqual(["f(666666)", 2]);
});

test("half a program is no mistake, but one that the learner ran and then mended is", () => {
  const wrong = [revision("x"), everywhere("None")];
  const right = [revision("y"), checked(4), completed()];
  const exercise = exerciseOf([...wrong, ...right], [...wrong, run, ...right]);
  expect(exercise.failing.map(({ who, isMended }) => [who.student.name, isMended])).toEqual([
    ["L1", true],
  ]);
});

test("running the starter before writing the program is no mistake", () => {
  const right = [revision("def f(n):\n    return n"), checked(4), completed()];
  expect(exerciseOf([everywhere("None"), run, ...right]).failing).toEqual([]);
});

test("the program to show is one that can be stepped through", () => {
  const table = { start: "", rows: [], ending: "" };
  const recorded = { type: "recorded", input: { call: "f(1)" }, outcome: "finished", table };
  const { mistakes } = exerciseOf(
    [revision("x"), everywhere("0")],
    [revision("a longer program"), everywhere("0"), recorded],
    [revision("z"), recorded, revision("edited"), everywhere("0")],
  );
  expect(mistakes[0].members[0].who.student.name).toBe("L1");
});

test("questions are counted by learner, and answers are not questions", () => {
  const { asked } = exerciseOf(
    [reply("What is None?"), reply("what is none"), reply("6?"), reply("it adds them")],
    [reply("what is None"), reply("why does it stop")],
  );
  expect(asked.map((same) => [same[0].text, same.length])).toEqual([
    ["What is None?", 2],
    ["why does it stop", 1],
  ]);
});

test("a projected program loses comments, docstrings and its author's name, and keeps its lines", () => {
  const code = '"""By M. Roe,\nid 42"""\nprint("Max", max(a))  # mine\n';
  const program = anonymous({ code, language: "python", holdsChecks: false }, "Max Roe");
  expect(program.code).toBe('\n\nprint("[name]", max(a))  \n');
});

test("a checkpoint's talk of the solution is no reference approach", () => {
  const { summary, detail } = summarise(journal("a", completed(), { type: "debriefed" }));
  expect([summary.revealed, detail.record.sawReference]).toEqual([false, false]);
});

test("a long task is headed by its first sentence, unless two would then look the same", () => {
  const rest = "Return the answer as a new list, and leave the list that you were given as it was.";
  const tasks = [
    `Remove the repeats, e.g. Ann twice. ${rest}`,
    "# Totals\n\nAdd up the numbers.",
    `Write a function. It sorts people by age. ${rest}`,
    "Write a function. Given any two whole numbers, it finds their greatest common divisor.",
  ];
  const [learner] = learners(tasks.map((text, index) => journal(`s${index}`, task(text))));
  expect(
    classStatistics([learner])
      .exercises.map(({ title }) => title)
      .toSorted(),
  ).toEqual([
    "Remove the repeats, e.g. Ann twice",
    "Totals",
    expect.stringMatching(/^Write a function. Given .*…$/),
    expect.stringMatching(/^Write a function. It sorts .*…$/),
  ]);
  expect(learner.sessions[0].exercise.title).toBe(`${tasks[0].slice(0, 69)}…`);
});
