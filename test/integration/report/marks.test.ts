import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { readRoster } from "../../../src/report/readRoster";
import { checked, completed, journal, task } from "../../unit/classroom/events";
import { classFolder, handIn, socratic, zipOf } from "./classFolder";

const work = (id, name, ...events) =>
  journal(
    id,
    { type: "course", name: "CS1", entry: { patterns: [`${name}/*.py`], name } },
    { type: "lesson", lesson: { id: name, title: "Loops", concepts: [] } },
    task(`Do ${name}.`),
    ...events,
  );
const passed = [checked(4), completed()];
const ana = handIn("Ana Li", work("a1", "lab1", ...passed), work("a2", "lab2", checked(1)));

const canvasRoster = `Student,ID,SIS User ID,SIS Login ID,Section,Lab1 (77),Current Score
    Points Possible,,,,,10.00,(read only)
"Li, Ana",101,s1,ali,A,,
"Lee, Sam",102,s2,slee,A,,
"Lee, Sam",103,s3,slee2,B,,
"Müller, Jörg",104,s4,jm,B,,
"Roe, Di",105,s5,droe,B,7.00,
"Student, Test",199,,abc,A,,
`;
const course = `version: 1
name: CS1
points: { handIn: 1, checks: 8, checkpoint: 1 }
tasks:
  - path: lab2/*.py
    points: { checks: 20 }
`;

async function canvasClass() {
  const { beside } = classFolder();
  const fewer = checked(4, { counts: { passed: 1, total: 1 } });
  const zip = await zipOf({
    "liana_101_9001_a.json": ana,
    "leesam_102_9002_a.json": handIn("Sam Lee", work("b", "lab1", checked(2))),
    "leesam_LATE_103_9003_a.json": handIn("Sam Lee", work("c", "lab1", fewer, completed())),
    "müllerjörg_104_9004_main.py": "print(1)",
    "visitor_900_9005_a.json": handIn("A Visitor", work("d", "lab1", ...passed)),
  });
  writeFileSync(beside("class.zip"), zip);
  writeFileSync(beside("roster.csv"), canvasRoster);
  const run = (command, ...more) =>
    socratic(command, beside("class.zip"), "--roster", beside("roster.csv"), ...more);
  const table = (name) => parse(readFileSync(beside(name)), { bom: true });
  return { beside, run, table };
}

test("predictions earn their share of the checkpoint's points, out of three at least", async () => {
  const { beside } = classFolder();
  const predicted = (...results) =>
    results.map((result) => ({ type: "checkpoint-predicted", concept: "loops", result }));
  const zip = await zipOf({
    "liana_101_1_a.json": handIn(
      "Ana Li",
      work("a", "lab1", ...passed, ...predicted("right", "right", "wrong", "right")),
    ),
    "roedi_105_2_a.json": handIn("Di Roe", work("b", "lab1", ...passed, ...predicted("right"))),
  });
  writeFileSync(beside("class.zip"), zip);
  writeFileSync(beside("roster.csv"), canvasRoster);
  const run = () =>
    socratic(
      "export",
      beside("class.zip"),
      "--roster",
      beside("roster.csv"),
      "--canvas",
      beside("c.csv"),
    );
  expect((await run()).stderr).toContain("name it with --course");
  writeFileSync(beside("socratic.course.yaml"), course);
  await run();
  const marks = parse(readFileSync(beside("c.csv")), { bom: true }).map((row) => row[5]);
  expect([marks[2], marks[6]]).toEqual(["9.75", "9.33"]);
});

test("marks add up by the course's rule, and everyone who has none is named", async () => {
  const { beside, run, table } = await canvasClass();
  writeFileSync(beside("socratic.course.yaml"), course);
  const { stderr } = await run(
    "export",
    "--canvas",
    beside("c.csv"),
    "--gradebook",
    beside("g.csv"),
  );
  expect(table("c.csv")).toEqual([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab1 (77)", "lab2"],
    ["Points Possible", "", "", "", "", "10", "20"],
    ["Li, Ana", "101", "s1", "ali", "A", "9", "5"],
    ["Lee, Sam", "102", "s2", "slee", "A", "5", ""],
    ["Lee, Sam", "103", "s3", "slee2", "B", "3", ""],
    ["Müller, Jörg", "104", "s4", "jm", "B", "", ""],
    ["Roe, Di", "105", "s5", "droe", "B", "7.00", ""],
  ]);
  for (const line of [
    "Nothing came in from: Roe, Di\n",
    "other than a hand-in: Müller, Jörg",
    "Flagged: Lee, Sam (103), in “lab1”: ran 1 check",
    "Left out of the marks for Canvas: A Visitor",
  ])
    expect(stderr).toContain(line);
  expect(table("g.csv").map((row) => `${row[0]}: ${row[2]}`)).toEqual(
    expect.arrayContaining(["Müller, Jörg: Wrong file", "Roe, Di: Nothing handed in"]),
  );
});

test("two hand-ins that share only a typed name are pointed out, and a repeated one is not", async () => {
  const { beside } = classFolder();
  const [first, second] = ["e", "f"].map((id) => work(id, "lab1", checked(2)));
  const zip = await zipOf({
    "a.json": handIn("Sam Lee", work("b", "lab1", checked(2))),
    "b.json": handIn("Sam Lee", work("c", "lab1", ...passed)),
    "c.json": handIn("Di Roe", first),
    "d.json": handIn("Di Roe", first, second),
  });
  writeFileSync(beside("class.zip"), zip);
  const { stderr } = await socratic("export", beside("class.zip"), "--gradebook", beside("g.csv"));
  expect(stderr).toMatch(/may be from two students: Sam Lee$/m);
});

test("marks from a plain list say that Canvas must go by names", async () => {
  const { beside, run } = await canvasClass();
  writeFileSync(beside("roster.csv"), "Ana Li\n");
  expect((await run("export", "--canvas", beside("c.csv"))).stderr).toContain("no Canvas IDs");
});

test("with no rule, verified work gets Canvas's full marks, and the command says so", async () => {
  const { beside, run, table } = await canvasClass();
  const { stderr } = await run("export", "--canvas", beside("c.csv"));
  expect(table("c.csv").map((row) => row[5])).toEqual([
    "Lab1 (77)",
    "10",
    "10",
    "0",
    "0",
    "",
    "7.00",
  ]);
  expect(stderr).toContain("No course file gives points");
});

test("marks are refused without a roster, over the roster, and by a faulty rule", async () => {
  const { beside, run } = await canvasClass();
  const runs = [
    await socratic("export", beside("class.zip"), "--canvas", beside("c.csv")),
    await run("export", "--canvas", beside("roster.csv")),
  ];
  writeFileSync(beside("socratic.course.yaml"), course.replace("handIn: 1", "handIn: -1"));
  runs.push(await run("export", "--canvas", beside("c.csv")));
  expect(runs.map(({ exitCode, stderr }) => [exitCode, stderr])).toEqual([
    [2, expect.stringContaining("needs --roster")],
    [2, expect.stringContaining("written over")],
    [2, expect.stringContaining("could change the marks")],
  ]);
  expect([existsSync(beside("c.csv")), readFileSync(beside("roster.csv"), "utf8")]).toEqual([
    false,
    canvasRoster,
  ]);
});

async function rosterIn(content) {
  const { beside } = classFolder();
  writeFileSync(beside("roster.csv"), content);
  return (await readRoster(beside("roster.csv"))).students.map(({ name }) => name);
}

test.each([
  ["a plain list", "Ana Li\r\n\r\n Zoë Roe \r\nAna Li\r\n", ["Ana Li", "Zoë Roe", "Ana Li"]],
  ["a table with a total", "Name,ID\nAna,1\nAna,1\n---,\nTotal,1", ["Ana"]],
  ["family names first", 'Li, Ana\n"Roe, Zoë"', ["Li, Ana", "Roe, Zoë"]],
  ["a list with addresses", "Ana Li,ali@school.example", ["Ana Li"]],
  ["semicolons under a title", "Students;\n\nFirst name;Surname\nAna;Li", ["Ana Li"]],
  ["UTF-16 with tabs", Buffer.from("\uFEFFName\tEmail\nZoë\tz@x", "utf16le"), ["Zoë"]],
  ["Classroom's roster", "identifier,github_username,github_id,name\nA. Li,ali,7,", ["A. Li"]],
])("a roster may be %s", async (_case, content, names) => {
  expect(await rosterIn(content)).toEqual(names);
});

test.each([
  ["", /names no student/],
  [Buffer.from("Ana\nZoë", "latin1"), /line 2.*CSV UTF-8/],
  ['Name,ID\n"Ana,1', /not valid CSV/],
])("a roster that cannot be read says why (%#)", async (content, message) => {
  await expect(rosterIn(content)).rejects.toThrow(message);
});
