import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parseHandIn } from "../../../src/classroom/handIn";
import { formatLine } from "../../../src/journal/format";
import { folderWith, socratic } from "../../support/cli";
import { journal, reply, revision, task } from "../../unit/classroom/events";

/** One login, with a repository for each of two students. */
function lab() {
  const desk = folderWith({ "ana/.git/HEAD": "", "ana/week1/main.py": "", "ben/.git/HEAD": "" });
  const home = folderWith({ "journals/.keep": "" });
  function work(id: string, student: string, ...codes: string[]) {
    const events = [task(`Task ${id}`), { type: "course", name: "CS1" }];
    const [started, ...rest] = journal(id, ...events, ...codes.map((code) => revision(code)));
    const uri = pathToFileURL(join(desk, student, "week1", "main.py")).href;
    const file = { uri, path: "main.py", language: "python" };
    const lines = [{ ...started, file }, ...rest].map((event) => formatLine(event));
    writeFileSync(join(home, "journals", `${id}.jsonl`), lines.join(""));
  }
  const handIn = (folder: string, ...args: string[]) =>
    socratic(["hand-in", ...args], { cwd: join(desk, folder), env: { SOCRATIC_HOME: home } });
  const read = (path: string) => readFileSync(join(desk, path), "utf8");
  const sessionsIn = (path: string) =>
    (parseHandIn(read(path)) as any).handIn.sessions.map(({ events }) => events[0].session);
  return { desk, home, work, handIn, read, sessionsIn };
}

test("writes this project's sessions at the top of the repository, and replaces them later", async () => {
  const { work, handIn, read, sessionsIn } = lab();
  work("a", "ana", "pass", "total = 41");
  work("b", "ben", "pass", "total = 7");
  const { exitCode, stdout } = await handIn("ana/week1", "--name", "Ana Sá");
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("commit and push")]);
  expect(sessionsIn("ana/Ana-Sá.socratic.json")).toEqual(["a"]);
  expect(read("ana/Ana-Sá.socratic.json")).toContain("total = 41");

  work("c", "ana", "total = 41", "total = 42");
  await handIn("ana", "--name", "Ana Sá", "--no-code");
  expect(sessionsIn("ana/Ana-Sá.socratic.json")).toEqual(["a", "c"]);
  expect(read("ana/Ana-Sá.socratic.json")).not.toContain("total = 4");
});

test("in a folder that two students used, each gets their own", async () => {
  const { work, handIn, sessionsIn } = lab();
  work("a", "ana", "pass", "total = 1");
  work("b", "ana", "pass", "total = 2");
  expect((await handIn("ana", "--name", "Ben")).stderr).toContain("same starter code");
  expect(sessionsIn("ana/Ben.socratic.json")).toEqual(["b"]);
  work("c", "ana", "total = 1", "total = 3");
  expect((await handIn("ana", "--name", "Ana", "--list")).stdout).toMatch(
    /\[x\] 1\. Task c.*\n\[ \] 2\. Task b.*another name/,
  );
  await handIn("ana", "--pseudonym", "Jade Wren", "--sessions", "1,3");
  expect(sessionsIn("ana/Jade-Wren.socratic.json")).toEqual(["a", "c"]);
});

test("a message that no model has read goes in only by its number", async () => {
  const { home, work, handIn, read } = lab();
  work("a", "ana", "pass");
  for (const text of ["a private thought", "is it a loop?"])
    appendFileSync(
      join(home, "journals", "a.jsonl"),
      formatLine({ time: 1, ...reply(text) } as any),
    );
  expect((await handIn("ana", "--name", "Ana")).stderr).toContain("2. is it a loop?");
  expect(read("ana/Ana.socratic.json")).not.toMatch(/private|a loop/);
  await handIn("ana", "--name", "Ana", "--unread", "2");
  expect(read("ana/Ana.socratic.json")).toMatch(/\[left out\][^]*a loop/);
});

test("overwrites neither another file nor work from another computer", async () => {
  const [first, second] = [lab(), lab()];
  first.work("a", "ana", "pass");
  second.work("b", "ana", "pass");
  await first.handIn("ana", "--name", "Ana", "--out", join(second.desk, "ana/Ana.socratic.json"));
  writeFileSync(join(second.desk, "ana/.gitignore"), "*.json");
  expect((await second.handIn("ana", "--name", "Ana")).stderr).toMatch(/was kept[^]*git add -f/);
  expect(second.sessionsIn("ana/Ana.socratic.json")).toEqual(["a"]);
  expect(second.sessionsIn("ana/Ana-2.socratic.json")).toEqual(["b"]);
  const refused = await second.handIn("ana", "--name", "Ana", "--out", ".gitignore");
  expect([refused.exitCode, second.read("ana/.gitignore")]).toEqual([1, "*.json"]);
});

test("saves nothing for a preview, without a name, or with nothing of the learner's", async () => {
  const { desk, work, handIn } = lab();
  expect(await handIn("ana", "--name", "Ana")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("nothing to hand in"),
  });
  work("a", "ana", "total = 41");
  expect((await handIn("ana", "--name", "Ana", "--preview")).stdout).toContain("Task a");
  expect((await handIn("ana")).exitCode).toBe(2);
  expect((await handIn("ana", "--name", "Ana", "--sessions", "9")).exitCode).toBe(2);
  expect((await handIn("ben", "--name", "Ben")).exitCode).toBe(1);
  expect(readdirSync(join(desk, "ana"))).toEqual([".git", "week1"]);
  expect(existsSync(join(desk, "ben/Ben.socratic.json"))).toBe(false);
});
