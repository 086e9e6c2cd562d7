import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { assignmentFor } from "../../../src/classroom/course/assignment";
import { parseCourse } from "../../../src/classroom/course/parseCourse";
import { rulesInWords } from "../../../src/classroom/course/ruleSentences";
import { findCourseExercises } from "../../../src/engine/course/courseFile";
import { SessionCourse } from "../../../src/engine/course/sessionCourse";
import { decodeText } from "../../../src/system/textFile";
import { createCodexHome } from "../../support/codexHome";
import { reply } from "../../support/decisions";
import { startModelServer } from "../../support/modelServer";
import { courseFolder, eventually, head, openEngine } from "./rig";

const sample = readFileSync(
  join(import.meta.dirname, "../../fixtures/formats/socratic.course.yaml"),
  "utf8",
);

test.each([
  ["as it is", sample],
  ["with a BOM and CRLF", `\uFEFF${sample.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\uFEFF${sample}`, "utf16le")],
])("the sample of version 1 opens %s, from above the opened folder", async (_form, content) => {
  const { folder, file } = courseFolder(content);
  const opened = dirname(file);
  const course = await SessionCourse.load({ root: opened, directory: opened }, "vowels.py");
  expect(course.name).toBe("Introduction to Python");
  expect(course.rules).toEqual({
    highestRung: "trace",
    readsRuns: true,
    reference: false,
    notYetTaught: ["recursion", "list comprehension", "dictionary"],
    contact: "The student support desk, room 12",
  });
  expect(course.allows).toEqual({
    runs: true,
    otherFiles: false,
    generatedCases: false,
    assist: false,
  });
  expect(course.assignment).toMatchObject({
    task: "Count the vowels in a word.\nCapitals count too.",
    command: "python -m unittest",
    lesson: { id: "count-vowels", concepts: ["accumulation", "loops"] },
  });
  expect(course.exercises).toBe(join(folder, "exercises"));
});

test("a course file in Windows-1252 keeps its rules and tasks, and says what it lost", () => {
  const text = sample.replaceAll("week1", "leçon").replace("in a word", "in “café”");
  const bytes = Buffer.from(text.replace("“", "\x93").replace("”", "\x94"), "latin1");
  const { course, mistakes } = parseCourse(decodeText(bytes));
  const assignment = assignmentFor(course, "leçon/vowels.py");
  expect([mistakes, { ...course, tasks: [] }]).toEqual([
    [],
    { ...parseCourse(text).course, tasks: [] },
  ]);
  expect(assignment).toMatchObject({
    task: expect.stringMatching(/^Count the vowels in \uFFFDcaf\uFFFD+\.\nCapitals/),
    command: "python -m unittest",
    lesson: { id: "count-vowels" },
  });
  expect(rulesInWords(course, assignment).at(-1)).toContain("save it as UTF-8");
});

test("without a course file nothing is restricted", async () => {
  const engine = await openEngine(courseFolder());
  await engine.start();
  expect(engine.view().course).toBeUndefined();
  expect(engine.host.current!.settings).toEqual(engine.host.settings);
});

test("a folder has its course's rules and exercises, but no file's task", async () => {
  const { folder, file } = courseFolder(sample);
  const course = await SessionCourse.load({ root: dirname(file) }, "");
  expect(course.allows.assist).toBe(false);
  expect(course.assignment).toEqual({});
  expect(await findCourseExercises(dirname(file))).toBeUndefined();
  mkdirSync(join(folder, "exercises"));
  expect(await findCourseExercises(dirname(file))).toBe(join(folder, "exercises"));
});

test("the course's checks wait for approval, and run in the task's folder", async () => {
  const place = courseFolder(
    `${head}tasks:\n  - path: week1\n    task: Add.\n    checks: node t.js`,
  );
  place.write("week1/t.js", "");
  place.write("week1/vowels.py", "total = 0\n");
  const engine = await openEngine(place);
  engine.host.configure({ ...engine.host.settings, trusted: true });
  // A language without generated cases, so that the test does not wait for the sandbox's probe.
  await engine.host.start({ place: { ...engine.place, language: "plaintext" } });
  const { checks, session } = engine.host.current!;
  expect(session.record.task?.text).toBe("Add.");
  await eventually(() => engine.view().checksOnOffer).toBeDefined();
  expect(session.record.checks).toBeUndefined();
  const [{ fingerprint, given, command }] = await checks.list();
  expect(command).toBe('cd "week1" && node t.js');
  await checks.use({ fingerprint, command: given });
  await eventually(() => session.record.checks?.report.outcome).toBe("passed");
});

test("a model that is not allowed hears nothing, and the learner is told why", async () => {
  const place = courseFolder(`${head}providers: [https://llm.school.example]`);
  const engine = await openEngine(place);
  await engine.start();
  await engine.say("Where do I begin?");
  expect(engine.model.requests).toEqual([]);
  expect(engine.view().destination).toBeUndefined();
  expect(engine.course().modelRefused).toContain("only the server at https://llm.school.example");

  place.write("socratic.course.yaml", `${head}providers: [this-machine]`);
  engine.reread();
  await eventually(() => engine.view().destination).toContain("this machine");
  expect(engine.course().modelRefused).toBeUndefined();
  await engine.say("And now?");
  expect(engine.model.requests).not.toEqual([]);
});

test("this-machine goes by where the model runs", async () => {
  const place = courseFolder(`${head}providers: [this-machine]`);
  const { host, model } = await openEngine(place);
  const course = await SessionCourse.load({ root: place.folder }, "");
  const used = (choice: any) => course.restrict({ ...host.settings, model: choice }).model.provider;
  expect(used({ provider: "openai", endpoint: model.url, model: "big:cloud" })).toBe("builtin");
  vi.stubEnv("CODEX_HOME", place.home);
  expect(used({ provider: "codex" })).toBe("builtin");
  const codex = createCodexHome(model.url);
  onTestFinished(() => codex.remove());
  vi.stubEnv("CODEX_HOME", codex.env.CODEX_HOME);
  expect(used({ provider: "codex" })).toBe("codex");
});

test("the view follows Codex's settings when they name another server", async () => {
  const engine = await openEngine(courseFolder());
  const other = await startModelServer(() => ({ json: reply("I see.") }));
  onTestFinished(() => other.close());
  const [first, second] = [createCodexHome(engine.model.url), createCodexHome(other.url)];
  onTestFinished(() => [first, second].forEach((codex) => codex.remove()));
  for (const [name, value] of Object.entries(first.env)) vi.stubEnv(name, value);
  engine.host.configure({ ...engine.host.settings, model: { provider: "codex" } });
  await engine.start();
  expect(engine.view().destination).toContain(new URL(engine.model.url).host);

  const settingsOf = (codex: any) => join(codex.dir, "config.toml");
  copyFileSync(settingsOf(second), settingsOf(first));
  await engine.say("Where do I begin?");
  expect(other.requests).not.toEqual([]);
  expect(engine.view().destination).toContain(new URL(other.url).host);
});

test.each([
  [true, false],
  [false, true],
])("journal: %s in the course and %s for the learner keeps none", async (inCourse, own) => {
  const engine = await openEngine(courseFolder(`${head}privacy:\n  journal: ${inCourse}`));
  engine.host.configure({ ...engine.host.settings, journal: own });
  await engine.start();
  expect(await engine.host.journals.ids()).toEqual([]);
});

test.each([
  ["a mistake", "socratic.course.yaml", `${head}<<<<<<< HEAD`, "line 3"],
  ["a mistake under the other ending", "socratic.course.yml", "[", ".yml, line 1"],
  ["too much", "socratic.course.yaml", "#".repeat(300_000), "200 kB"],
  ["no text", "socratic.course.yaml", "a\0\0\0b", "binary"],
  ["a folder in its place", "socratic.course.yaml/inner", "", "not a file"],
])(
  "a course file with %s is reported, and the strictest rules apply",
  async (_case, name, content, words) => {
    const place = courseFolder();
    place.write(name, content);
    const engine = await openEngine(place);
    await engine.start();
    expect(engine.course().problems).toEqual([
      expect.stringContaining(words),
      expect.stringContaining("strictest rules"),
    ]);
    expect(engine.view()).toMatchObject({ destination: undefined, mayReadRuns: false });
    expect(engine.host.current!.course.rules.reference).toBe(false);
  },
);

test("a typo that leaves the journal alone does not stop it", async () => {
  const engine = await openEngine(courseFolder(`${head}hlep:`));
  await engine.start();
  await engine.say("Where do I begin?");
  expect(JSON.stringify(await engine.journal())).toContain("Where do I begin?");
});

test.each([
  [true, ["lesson", "asked"]],
  [false, []],
])("work waits out a mistake about the journal, corrected to %s", async (allowed, kept) => {
  const lesson = "tasks: [{ path: week1, lesson: { objective: Count, concepts: [loops] } }]";
  const place = courseFolder(`${head}${lesson}\nprivacy: { journal: maybe }`);
  const engine = await openEngine(place);
  await engine.start();
  await engine.say("Where do I begin?");
  expect(await engine.journal()).toEqual([]);
  expect(engine.view().journalProblem).toContain("only if the course file is corrected");

  place.write("socratic.course.yaml", `${head}${lesson}\nprivacy: { journal: ${allowed} }`);
  engine.reread();
  await eventually(() => engine.view().journalProblem).toBeUndefined();
  await engine.host.dispose();
  const types = (await engine.journal()).map(({ type }) => type);
  expect(["lesson", "asked"].filter((type) => types.includes(type))).toEqual(kept);
});

test("deleting the file in mid-task lifts no rule", async () => {
  const place = courseFolder(`${head}help:\n  reference: false`);
  const engine = await openEngine(place);
  await engine.start();
  rmSync(join(place.folder, "socratic.course.yaml"));
  await engine.host.current!.course.refresh();
  await eventually(() => engine.course().problems[0]).toContain("is gone");
  expect(engine.host.current!.course.rules.reference).toBe(false);
});
