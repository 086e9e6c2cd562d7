import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadExercises } from "../../../src/library/exercises/loadExercises";
import { verifyExercise } from "../../../src/checks/verifyExercise";
import { findCourseExercises } from "../../../src/engine/course/courseFile";
import { needs } from "../../support/needs";
import { openEngine as openWholeEngine } from "../../support/openEngine";
import { draftAnswer } from "./draftAnswer";
import { courseFolder, head, openEngine } from "./rig";

async function teacher(answer: object, course = `${head}exercises: own/set`) {
  const place = courseFolder(course);
  const engine = await openEngine(place);
  engine.model.script = () => ({ json: { ...draftAnswer, ...answer } });
  const draft = (language = "python") =>
    engine.ask("draftExercise", { folder: place.folder, objective: "Return a value", language });
  return { ...engine, ...place, draft };
}

test("creating a course never overwrites one", async () => {
  const place = courseFolder();
  const { ask } = await openEngine(place);
  const { path } = await ask("createCourse", { folder: place.folder });
  expect(await ask("course", place)).toMatchObject({ name: "course", problems: [] });
  writeFileSync(path, "mine");
  expect(await ask("createCourse", place)).toEqual({ path, existed: true });
  expect(readFileSync(path, "utf8")).toBe("mine");
  expect((await ask("createCourse", { folder: join(path, "x") })).problem).toContain(
    "is a file, not a folder",
  );
});

const inJavaScript = {
  starter: "",
  reference: 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
};

test.each([
  ["python", {}],
  ["javascript", inJavaScript],
])("a %s draft joins the course only once approved, as edited", async (language, answer) => {
  if (language === "python") needs("python3");
  const { draft, ask, folder } = await teacher(answer);
  const [metadata] = (await draft(language)).files;
  expect(await findCourseExercises(folder)).toBeUndefined();
  const text = readFileSync(metadata, "utf8");

  writeFileSync(metadata, text.replace("difficulty: 2", "difficulty: 9"));
  const { problem } = await ask("approveDraft", { draft: dirname(metadata) });
  expect(problem).toContain(`${metadata}, line 4`);
  expect(await findCourseExercises(folder)).toBeUndefined();

  writeFileSync(metadata, text.replace("Double trouble", "Twice"));
  await ask("approveDraft", { draft: dirname(metadata) });
  const [exercise] = await loadExercises(await findCourseExercises(folder));
  expect(exercise.info).toMatchObject({ title: "Twice", bars: draftAnswer.bars });
  const { signal } = new AbortController();
  expect(await verifyExercise(exercise, exercise.versions[0], signal)).toBeUndefined();
});

const titration = {
  misconception: "end-point-means-equal-moles",
  title: "Sour milk",
  task: "H2X + 2 NaOH --> Na2X + 2 H2O. The end point takes 4.0 mmol of base.",
  reference: "",
  starter: "",
  cases: [],
  questions: [
    { question: "How much acid?", label: "Acid:", working: "4.0 / 2", answer: "2.0 mmol" },
  ],
};

test.each(["markdown", "python"])(
  "chemistry on paper is a worksheet, if %s was chosen",
  async (language) => {
    const { draft, ask, folder, model } = await teacher(titration);
    const [metadata, sheet] = (await draft(language)).files;
    expect(model.requests.at(-1).input).toContain("end-point-means-equal-moles");
    expect(readFileSync(sheet, "utf8")).toContain("NaOH → Na2X");
    expect(readFileSync(sheet, "utf8")).not.toContain("2.0 mmol");
    await ask("approveDraft", { draft: dirname(metadata) });
    const [exercise] = await loadExercises(await findCourseExercises(folder));
    expect(exercise.info).toMatchObject({ concepts: ["titration"], languages: ["markdown"] });
    const { signal } = new AbortController();
    expect(await verifyExercise(exercise, exercise.versions[0], signal)).toBeUndefined();
  },
);

test("another subject needs a concept of the course's own, and is then offered under it", async () => {
  const concepts = `concepts:
  - id: momentum
    title: Linear momentum
    misconceptions:
      - { id: heavier-wins, belief: The heavier car pushes harder., correction: It does not. }
`;
  const answer = { ...titration, misconception: "heavier-wins" };
  const { draft, ask, folder, model } = await teacher(answer, `${head}exercises: own\n${concepts}`);
  const [metadata] = (await draft("markdown")).files;
  await ask("approveDraft", { draft: dirname(metadata) });
  const { request } = openWholeEngine({ text: "" });
  const { exercises } = await request("exercises", { root: folder });
  expect(exercises[0].topics).toEqual(["Linear momentum"]);
  const progress = await request("progress", { root: folder });
  expect(progress.concepts.at(-1)).toMatchObject({ title: "Linear momentum" });

  model.script = () => ({ json: { ...draftAnswer, misconception: "none", task: "" } });
  expect((await draft("markdown")).problem).toContain('under "concepts:"');
  model.script = () => ({ json: draftAnswer });
  expect((await draft("markdown")).problem).toContain("incomplete");
});

test("the model's text stays text, its code is not run, and nothing is overwritten", async () => {
  const title = "../../x\ncommand: echo";
  const { draft, ask, folder, model } = await teacher({});
  const witness = join(folder, "ran");
  const code = `open(${JSON.stringify(witness)}, "w")`;
  const answer = { title, task: `Add.\r${code}`, starter: "", reference: code };
  model.script = () => ({ json: { ...draftAnswer, ...answer } });
  for (const name of ["x-command-echo", "x-command-echo-2"]) {
    const [metadata, starter] = (await draft()).files;
    expect(readFileSync(starter, "utf8").trim()).toBe(`# @socratic-task Add.\n# ${code}`);
    expect(await ask("approveDraft", { draft: dirname(metadata) })).toEqual({
      folder: join(folder, "own", "set", name),
    });
  }
  const [{ info, command }] = await loadExercises(await findCourseExercises(folder));
  expect([info.title, command]).toEqual([title, undefined]);
  expect(existsSync(witness)).toBe(false);
});

test("what stops a draft is said, with the next step", async () => {
  const { draft, ask, host, model, folder } = await teacher({}, head);
  const [metadata] = (await draft()).files;
  expect((await ask("approveDraft", { draft: dirname(metadata) })).problem).toContain("exercises:");
  expect((await ask("approveDraft", { draft: join(folder, "week1") })).problem).toContain(
    "not a draft",
  );
  model.script = () => ({ json: { ...draftAnswer, transfer: "" } });
  expect((await draft()).problem).toContain("Try again");
  host.configure({ ...host.settings, model: { provider: "builtin" } });
  expect((await draft()).problem).toContain("Choose model");
});
