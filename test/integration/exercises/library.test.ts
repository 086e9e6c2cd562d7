import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { conceptById } from "../../../src/learning/concepts";
import { commandFromRoot, findExercise } from "../../../src/library/exercises/findExercise";
import { listExercises, loadExercises } from "../../../src/library/exercises/loadExercises";
import {
  listCopies,
  makePracticeCopy,
  practiceFolder,
} from "../../../src/library/exercises/practiceCopy";
import { programmingConcepts } from "../../../src/tutor/model/conceptIds";
import { check, folder, project } from "../checks/project";
import { exercise, metadata, starter } from "./fixtures";

const withMetadata = (text) => listExercises(folder(exercise("double", { "exercise.yaml": text })));

async function shipped(id: string, language: string) {
  const found = (await loadExercises()).find(({ info }) => info.id === id)!;
  return { ...found, version: found.versions.find((it) => it.language === language)! };
}

describe("the shipped exercises", () => {
  test("every programming concept leads an exercise, in Python and JavaScript where they have it", async () => {
    const code = (await listExercises()).filter(({ languages }) => !languages.includes("markdown"));
    expect(code.length).toBeGreaterThanOrEqual(30);
    for (const { id, concepts, languages } of code) {
      const only = conceptById(concepts[0])!.languages?.slice(0, 1);
      expect(languages, id).toEqual(only ?? ["javascript", "python"]);
    }
    expect(new Set(code.map(({ concepts }) => concepts[0]))).toEqual(new Set(programmingConcepts));
    expect(new Set(code.map(({ difficulty }) => difficulty))).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  test.each(["calculus", "chemistry"])("there are six worksheets in %s", async (subject) => {
    const all = await listExercises();
    expect(all.filter((it) => conceptById(it.concepts[0])!.subject === subject)).toHaveLength(6);
  });

  test("no two share a misconception, a transfer task or a bar", async () => {
    const texts = (await listExercises()).flatMap(({ misconception, transfer, bars }) => [
      misconception!.belief,
      transfer,
      ...Object.values(bars!),
    ]);
    expect(new Set(texts).size).toBe(texts.length);
  });

  test.each([
    ["oil-slick", "Area rate: 207.3", "**Area rate:** 66π ≈ 207,3", "Area rate: 69.1", "Area rate"],
    ["rust-in-a-jar", "Runs out: iron", "runs out: Fe", "Runs out: oxygen", "Runs out"],
  ])(
    "%s takes an answer in another form, and fails its misconception",
    async (id, line, right, wrong, name) => {
      const { version } = await shipped(id, "markdown");
      const read = (path: string) => readFileSync(join(version.folder, path), "utf8");
      const answers = version.file.replace(".md", ".answers.yaml");
      const answering = (answer: string) => {
        const sheet = read(`reference/${version.file}`)
          .replace(line, answer)
          .replaceAll("\n", "\r\n");
        expect(sheet).toContain(answer);
        return check(
          project({ [version.file]: sheet, [answers]: read(answers) }, { language: "markdown" }),
        );
      };
      expect((await answering(right)).outcome).toBe("passed");
      const failed = await answering(wrong);
      expect(failed.failures.map(({ input }) => input)).toEqual([name]);
      expect(failed.shown).not.toMatch(/207|iron/);
    },
  );
});

describe("a folder of exercises", () => {
  test("gives the lesson, with the graph's words for the misconception", async () => {
    const [info, ...others] = await listExercises(
      folder({ ...exercise("double"), "README.md": "", "notes/a.txt": "" }),
    );
    expect(others).toEqual([]);
    expect(info).toMatchObject({
      id: "double",
      title: "Double",
      difficulty: 1,
      languages: ["python"],
    });
    expect(info.misconception?.belief).toContain("from left to right");
  });

  test.each([
    ["CRLF and a BOM", `\uFEFF${metadata.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${metadata}`, "utf16le")],
    ["no-break spaces", metadata.replaceAll(" ", "\u00a0")],
    ["a quoted number and a capital", metadata.replace(": 1", ': "1"').replace("arith", "Arith")],
    ["a comment", metadata.replace("Double", "Double # for now")],
  ])("metadata with %s reads the same", async (_, text) => {
    expect(await withMetadata(text)).toEqual(await withMetadata(metadata));
  });

  test.each([
    ["difficulty: 1", "difficulty: 6", 'line 2: "difficulty" must be a whole number from 1 to 5'],
    ["difficulty", "dificulty", 'line 2: "dificulty" is not a known key'],
    [
      "[arithmetic]",
      "[sums]",
      'line 3: An entry of "concepts" has "sums", which is not one of syntax, variables',
    ],
    [
      "left-to-right",
      "first-is-one",
      'line 4: "misconception" is "first-is-one", which is not one of nearest',
    ],
    ["  apply: You can use it.\n", "", '"bars" needs "apply:"'],
    ["Double", "Double: again", 'line 1: Text that holds ": " needs quotes'],
    ["Double", "Puzzle #2", 'line 1: "title" holds " #", which starts a comment'],
    ["Double", "x".repeat(30_000), "the limit is 20 kB"],
  ])("a mistake in place of %j is named", async (right, wrong, message) => {
    await expect(withMetadata(metadata.replace(right, wrong))).rejects.toThrow(message);
  });

  test.each([
    ["exercise.yaml", /exercise\.yaml: there is no such file/],
    ["python/double.py", /named like the starter/],
    ["python/reference/double.py", /python has no reference/],
  ])("an exercise without %s is not passed over", async (path, message) => {
    await expect(listExercises(folder(exercise("double", { [path]: undefined })))).rejects.toThrow(
      message,
    );
  });
});

describe("a practice copy", () => {
  test("holds the starter and the checks, and leads back to its lesson", async () => {
    const { version } = await shipped("rain-barrel", "python");
    const path = await makePracticeCopy("rain-barrel", version, folder());
    expect(readdirSync(dirname(path)).toSorted()).toEqual([
      ".socratic-exercise.json",
      "rain_barrel.py",
      "test_rain_barrel.py",
    ]);
    const found = await findExercise(path);
    expect(found?.lesson).toMatchObject({
      id: "rain-barrel",
      misconception: { id: "start-it-anywhere" },
    });
    expect(found?.task).toMatch(/^A barrel starts empty.* spills over\./);
    expect(await findExercise(join(dirname(path), "test_rain_barrel.py"))).toBeUndefined();
  });

  test("opening it again keeps the work, and brings back what was deleted", async () => {
    const library = folder(exercise("double"));
    const [{ versions }] = await loadExercises(library);
    const parent = folder();
    const path = await makePracticeCopy("double", versions[0], parent);
    writeFileSync(path, "my work");
    await makePracticeCopy("double", versions[0], parent);
    expect(readFileSync(path, "utf8")).toBe("my work");
    rmSync(path);
    await makePracticeCopy("double", versions[0], parent);
    expect(readFileSync(path, "utf8")).toBe(starter);
    expect((await findExercise(path, library))?.lesson.title).toBe("Double");
    expect(await findExercise(path)).toBeUndefined();
  });

  test("goes in the workspace, else in the home folder, and never nests", () => {
    const inside = join(folder(), "socratic-practice");
    expect(practiceFolder(dirname(inside))).toBe(inside);
    expect(practiceFolder(inside)).toBe(inside);
    expect(practiceFolder()).toBe(join(homedir(), "socratic-practice"));
  });

  test("a worksheet is checked both deep in a workspace and outside any", async () => {
    const { version } = await shipped("oil-slick", "markdown");
    const root = folder();
    const file = await makePracticeCopy("oil-slick", version, join(root, "my café"));
    const solved = readFileSync(join(version.folder, "reference", version.file), "utf8");
    const deep = "my café/oil-slick-markdown/oilSlick.md";
    for (const place of [
      { root, path: deep },
      { root: undefined, path: "oilSlick.md" },
    ]) {
      const buffers = { [place.path]: solved };
      const subject = {
        ...place,
        directory: dirname(file),
        language: "markdown",
        task: "",
        buffers,
      };
      const report = await check(subject);
      expect(report.counts).toEqual({ passed: 3, total: 3 });
    }
  });

  test("an exercise's own command is run from its folder, unless a shell would expand that", () => {
    const found = { lesson: { id: "a", title: "A", concepts: [] }, command: "make test" };
    expect(commandFromRoot(found, "my café/a.c")).toBe('cd "my café" && make test');
    expect(commandFromRoot(found, "$HOME/a.c")).toBeUndefined();
  });

  test("copies are listed with the last opened first, past a damaged marker", async () => {
    const parent = folder({
      "a/.socratic-exercise.json": '{"id":"a","language":"python","opened":1}',
      "b/.socratic-exercise.json": "{",
      "c/.socratic-exercise.json": '{"id":"c","language":"javascript","opened":2}',
    });
    expect((await listCopies(parent)).map(({ id }) => id)).toEqual(["c", "a"]);
    expect(await findExercise(join(parent, "b", "b.py"))).toBeUndefined();
  });
});
