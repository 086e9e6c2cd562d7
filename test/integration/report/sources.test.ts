import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canvasMarks } from "../../../src/classroom/exports/canvas";
import { gradebookRows } from "../../../src/classroom/exports/gradebook";
import { sessionResultOf } from "../../../src/classroom/statistics/sessionResult";
import { parseJournal } from "../../../src/journal/format";
import { writeReport } from "../../../src/report/classReport";
import { readClass } from "../../../src/report/readClass";
import { readRoster } from "../../../src/report/readRoster";
import { eventually } from "../../support/eventually";
import { folderWith } from "../../support/cli";
import { needs } from "../../support/needs";
import { openEngine } from "../../support/openEngine";
import { completed, journal, task } from "../../unit/classroom/events";
import { classFolder, handIn, lines, zipOf } from "./classFolder";

const options = { period: {}, parseJournal };
const read = (source, roster?) => readClass(source, { ...options, roster }, sessionResultOf);
const work = (id) => journal(id, task("Add them."), completed());

test("zips are read inside zips, and beside their own unpacked files", async () => {
  const own = await zipOf({ "journals/b.jsonl": lines(work("b")) });
  const { folder } = classFolder({
    "Ana/a.jsonl": lines(work("a")),
    "period 2.zip": await zipOf({ "Ana/a.jsonl": lines(work("a")) }),
    "moodle.zip": await zipOf({
      "Ben Roe_7_assignsubmission_file/work.zip": own,
      "Cy Wu_8_assignsubmission_file/renamed.txt": handIn("Cy Wu", work("c")),
      "Di Ng_9_assignsubmission_file/main.py": "print(1)",
      "Ed Ek_10_assignsubmission_file/deep.zip": await zipOf({ "deeper.zip": own }),
    }),
  });
  const { learners, notes, wrongUploads } = await read(folder);
  expect(learners.map(({ name }) => name)).toEqual(["Ana", "Ben Roe", "Cy Wu"]);
  expect(wrongUploads.map(({ name }) => name)).toEqual(["Di Ng", "Ed Ek"]);
  expect(notes.map(({ note }) => note)).toEqual([
    expect.stringContaining("inside two others"),
    expect.stringContaining("Ask Di Ng"),
  ]);
});

test("a wrong upload to Blackboard is named by its file, and not by its receipt", async () => {
  const attempt = (login) => `Lab 1_${login}_attempt_2026-03-09-10-00-00`;
  const { folder } = classFolder({
    [`${attempt("ana")}.txt`]: "Name: Ana",
    [`${attempt("ana")}_a.json`]: handIn("Ana", work("a")),
    [`${attempt("ben")}.txt`]: "Name: Ben",
    [`${attempt("ben")}_main.py`]: "print(1)",
  });
  const { wrongUploads } = await read(folder);
  expect(wrongUploads.map(({ path }) => path)).toEqual([`${attempt("ben")}_main.py`]);
});

test("one hand-in in place of a folder is refused as that", async () => {
  const { beside } = classFolder({ "a.json": handIn("Ana", work("a")) });
  await expect(read(beside("submissions", "a.json"))).rejects.toThrow(/is a file. Name the folder/);
});

test("a zip that is cut off, too large or larger than it says is refused", async () => {
  const names = Array.from({ length: 40 }, (_, index) => [`${index}.jsonl`, lines(work("a"))]);
  const whole = await zipOf(Object.fromEntries(names));
  const declaring = (size: number) => {
    const bytes = Buffer.from(whole);
    const entry = Buffer.from("PK\x01\x02");
    for (let at = bytes.indexOf(entry); at >= 0; at = bytes.indexOf(entry, at + 1))
      bytes.writeUInt32LE(size, at + 24);
    return bytes;
  };
  const { beside } = classFolder();
  for (const [bytes, message] of [
    [whole.subarray(0, 500), /cut off or damaged/],
    [declaring(60_000_000), /limit of 2 GB/],
    [declaring(70_000_000), /limit of 64 MB/],
    [declaring(10), /0\.jsonl: Cannot read it/],
  ] as const) {
    writeFileSync(beside("class.zip"), bytes);
    await expect(read(beside("class.zip"))).rejects.toThrow(message);
  }
});

test("Classroom's repositories are known by their users, and one with no hand-in is named", async () => {
  const repositories = ["loops-apatel", "loops-b-kim", "sets-apatel", "sets-b-kim"];
  const files = repositories.flatMap((name, index) => [
    [`${name}/.git/HEAD`, ""],
    [`${name}/.venv/data.jsonl`, "{"],
    [`${name}/main.py`, ""],
    ...(index < 3 ? [[`${name}/journals/a.jsonl`, lines(work(name))]] : []),
  ]);
  const { learners, notes } = await read(classFolder(Object.fromEntries(files)).folder);
  expect(learners.map(({ name, sessions }) => [name, sessions.length])).toEqual([
    ["apatel", 2],
    ["b-kim", 1],
  ]);
  expect(notes).toEqual([{ file: "sets-b-kim", note: expect.stringContaining("Ask b-kim") }]);
});

test("Moodle uploads that are joined though their numbers differ are named", async () => {
  const uploads = ["Ana_1", "Ben_2", "Ana_3", "Ben_4"].map((it) => `${it}_assignsubmission_file`);
  const files = uploads.map((name) => [`${name}/a.jsonl`, lines(work(name))]);
  const { notes } = await read(classFolder(Object.fromEntries(files)).folder);
  expect(notes.map(({ file }) => file)).toEqual([uploads[2], uploads[3]]);
});

const people = [
  ["Ana", "Li", "ali"],
  ["Li", "Ana", "lana"],
  ["Sam", "Lee", "slee"],
  ["Sam", "Lee", "slee2"],
  ["Jörg", "Müller", "j_smith"],
  ["Jorg", "Muller", "k_smith"],
  ["小明", "王", "xm-wang"],
  ["Seán", "O'Neil", "x-wang"],
].map(([first, last, login], index) => ({ first, last, login, id: 100 + index }));
const tasks = [
  "Add the odd numbers.",
  "Add the even numbers.",
  "Print 1 to 10.",
  "Print 1 to 100.",
];
const layouts = {
  canvas: ({ first, last, id }, week, copy) =>
    `week ${week}/${(last + first).toLowerCase()}_${id}_${9000 + copy}_work`,
  blackboard: ({ login }, week, copy) => `Lab_${week}_${login}_attempt_2026-03-0${copy + 1}_work`,
  classroom: ({ login }, week, copy) => `hw${week}-submissions/hw${week}-${login}/work${copy}`,
};

test("every learner and assignment that goes in comes out once", async () => {
  const upload = fc.record({
    person: fc.constantFrom(...people),
    week: fc.nat(tasks.length - 1),
    copies: fc.integer({ min: 1, max: 2 }),
    signature: fc.constantFrom("journal", "full name", "first name", "Me"),
    isDone: fc.boolean(),
  });
  const uploads = fc.uniqueArray(upload, {
    minLength: 1,
    maxLength: 14,
    selector: ({ person, week }) => `${person.id} ${week}`,
  });
  const layout = fc.constantFrom(...Object.values(layouts));
  const property = fc.asyncProperty(uploads, layout, fc.boolean(), async (all, pathOf, zipped) => {
    const files = all.flatMap(({ person, week, copies, signature, isDone }) => {
      const ending = isDone ? [completed()] : [];
      const events = journal(`${person.id} ${week}`, task(tasks[week]), ...ending);
      const names = { "full name": `${person.first} ${person.last}`, "first name": person.first };
      const text =
        signature === "journal" ? lines(events) : handIn(names[signature] ?? signature, events);
      return Array.from({ length: copies }, (_, copy) => [
        `${pathOf(person, week, copy)}.json`,
        text,
      ]);
    });
    const { folder, beside } = classFolder(zipped ? {} : Object.fromEntries(files));
    if (zipped) writeFileSync(beside("class.zip"), await zipOf(Object.fromEntries(files)));
    const source = zipped ? beside("class.zip") : folder;
    const list = people.map((it) => `"${it.last}, ${it.first}",${it.id},${it.login}`);
    writeFileSync(beside("roster.csv"), ["Student,ID,SIS Login ID", ...list].join("\n"));
    const roster = await readRoster(beside("roster.csv"));

    const { learners } = await read(source);
    const ownersOf = ({ sessions }) => [...new Set(sessions.map((it) => it.digest.id.slice(0, 3)))];
    expect(learners.map(ownersOf).map(String).toSorted()).toEqual(
      [...new Set(all.map(({ person }) => String(person.id)))].toSorted(),
    );
    expect(gradebookRows(learners).length - 1).toBe(all.length);

    const [header, , ...rows] = canvasMarks(
      (await read(source, roster)).learners,
      roster,
      undefined,
    ).rows;
    expect(rows.map((row) => Number(row[1]))).toEqual(people.map(({ id }) => id));
    const marks = rows.flatMap((row) =>
      row.flatMap((mark, at) =>
        at < 5 || mark === undefined ? [] : `${row[1]} ${header[at]} ${mark}`,
      ),
    );
    expect(marks.toSorted()).toEqual(
      all.map((it) => `${it.person.id} ${tasks[it.week]} ${Number(it.isDone)}`).toSorted(),
    );
  });
  await fc.assert(property, { seed: 19, numRuns: 80 });
});

test("a real failing test reaches the page with its steps", async () => {
  needs("python3");
  const text = "# By Ana Li\ndef passes(mark):\n    limit = 50\n    return mark > limit\n";
  const root = folderWith({
    "grade.py": text,
    "test_grade.py": `import unittest
from grade import passes
class T(unittest.TestCase):
    def test_high(self): self.assertEqual(passes(90), True)
    def test_boundary(self): self.assertEqual(passes(50), True)
`,
    "socratic.course.yaml": `version: 1
name: CS1
tasks:
  - path: grade.py
    task: Say whether a mark passes.
    checks: python3 -m unittest
    lesson: { id: Lab 1, objective: Compare, concepts: [conditionals] }
`,
  });
  const { use, request, place, view } = openEngine({ root, name: "grade.py", text });
  await use();
  await request("start", { place });
  const [{ fingerprint, given }] = await request("checkOffers");
  await request("useChecks", { approval: { fingerprint, command: given } });
  await eventually(() => view().checks.report?.outcome).toBe("failed");
  const learner = { name: "Ana Li", pseudonym: false };
  const made = await request("handIn", { journals: [view().id], learner, withCode: true });
  expect(made.preview).toMatch(/Step +Line +Code[^]*limit = 50/);

  const { folder, beside } = classFolder({ "ana.json": made.text });
  await writeReport(folder, beside("r.html"), options);
  const page = readFileSync(beside("r.html"), "utf8");
  const [figure] = /<figure>.*?<\/figure>/s.exec(page)!;
  expect(page).toMatch(/<h3>Lab 1<\/h3>.*Fails on <code>test_boundary<\/code>/s);
  expect(figure).toMatch(/passes\(50\).*mark = 50.*limit = 50.*gave back False/s);
  expect(figure).not.toContain("Ana");
});
