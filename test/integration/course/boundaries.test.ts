import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { URI } from "vscode-uri";
import { courseFolder, eventually, head, openEngine } from "./rig";

/** A session on a file outside the course, whose folder is `graded`. */
async function besideCourse(rules: string) {
  const folders = courseFolder();
  folders.write("graded/socratic.course.yaml", `${head}${rules}`);
  folders.write("graded/work.py", "COURSEWORK = 1\n");
  const engine = await openEngine(folders);
  await engine.start();
  const at = (name: string) => ({
    ...engine.place,
    uri: URI.file(join(folders.folder, name)).toString(),
  });
  return {
    ...engine,
    ...folders,
    touch: (name: string) => engine.host.current!.related.touched(at(name).uri, "python"),
    paths: () => engine.view().files.map(({ path }) => path),
    move(from: string, to: string) {
      renameSync(join(folders.folder, from), join(folders.folder, to));
      engine.host.current!.moved(at(from).uri, at(to));
    },
  };
}

test.each([
  ["providers: []", false],
  ["privacy: { otherFiles: false }", false],
  ["provder: [codex]", false],
  ["help: { reference: false }", true],
])("a file of another course with %s is sent: %s", async (rules, sent) => {
  const { touch, say, model } = await besideCourse(rules);
  await touch("graded/work.py");
  await say("Where do I begin?");
  expect(model.requests.at(-1)!.input.includes("COURSEWORK")).toBe(sent);
});

test.skipIf(process.platform === "win32")(
  "a link does not carry it out of its course",
  async () => {
    const { touch, paths, folder } = await besideCourse("providers: []");
    symlinkSync(join(folder, "graded", "work.py"), join(folder, "link.py"));
    await touch("link.py");
    expect(paths()).toEqual(["week1/vowels.py"]);
  },
);

test("a file that is moved into such a course leaves the session", async () => {
  const { write, touch, move, paths } = await besideCourse("providers: []");
  write("helper.py", "helper = 1\n");
  await touch("helper.py");
  move("helper.py", "graded/helper.py");
  expect(paths()).toContain("graded/helper.py");
  await eventually(paths).toEqual(["week1/vowels.py"]);
});

test("the task's file comes under the course that it is moved into", async () => {
  const { move, touch, paths, view, say, model, host } = await besideCourse(
    "providers: []\ntasks: [{ path: vowels.py, checks: node t.js }]",
  );
  move("week1/vowels.py", "graded/vowels.py");
  await eventually(() => view().destination).toBeUndefined();
  await say("Where do I begin?");
  expect(model.requests).toEqual([]);
  expect(host.current!.course.assignment.command).toBe('cd "graded" && node t.js');
  await touch("graded/work.py");
  expect(paths()).toContain("graded/work.py");
});
