import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { completed, journal, reply, task } from "../../unit/classroom/events";
import { classFolder, lines, socratic } from "./classFolder";

const work = (id) => journal(id, task("Count the cafés."), reply("¿qué?"), completed());
const handIn = (name, events, version = 1) =>
  JSON.stringify({
    format: "socratic-hand-in",
    version,
    created: 0,
    learner: { name, pseudonym: false },
    withCode: false,
    sessions: [{ events: shareable(events, { withCode: false }) }],
  });

test("reports on what it can read, counts duplicates once, and names the rest", async () => {
  const { folder, beside } = classFolder({
    "Ana_11_assignsubmission_file_/journals/a.jsonl": lines(work("a")),
    "Ana_11_assignsubmission_file_/ana.socratic.json": handIn("Ana Li", work("a")),
    "Ben/torn.jsonl": `${lines(work("b"))}{"v":1,"ti`,
    "Ben/package.json": "{}",
    "Ben/recall.jsonl": lines([
      { type: "recalled", time: 1, session: "b", obstacle: 1, answer: "x", rating: "good" },
    ]),
    "Cy/newer.jsonl": lines(work("c")).replaceAll('"v":1', '"v":2'),
    "Di/newer.json": handIn("Di", work("d"), 2),
    "Ed/binary.jsonl": Uint8Array.from([0, 159, 146, 150, 1]),
    "Ed/work.zip": "PK",
    "__MACOSX/Ben/._torn.jsonl": "x",
  });
  const { exitCode, stdout, stderr } = await socratic(
    "report",
    folder,
    "--out",
    beside("new", "r.html"),
  );
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("2 learners, 2 sessions")]);
  const notes = stderr.split("\n").filter((line) => !line.startsWith("Reading"));
  expect(notes.toSorted()).toEqual([
    "Ben/torn.jsonl: Line 5 could not be read. The rest was used.",
    expect.stringMatching(/^Cy\/newer.jsonl: A newer release/),
    expect.stringMatching(/^Di\/newer.json: A newer release/),
    expect.stringMatching(/^Ed\/binary.jsonl: No line/),
    expect.stringMatching(/^Ed\/work.zip: It is an archive/),
  ]);
  const page = readFileSync(beside("new", "r.html"), "utf8");
  for (const text of ["Ana Li", "Ed/work.zip", "1 duplicate"]) expect(page).toContain(text);
  expect(readdirSync(beside("new"))).toEqual(["r.html"]);
});

test("reads renamed files, names empty ones and previews, and overwrites none", async () => {
  const renamed = handIn("Cy", work("c"));
  const { folder, beside } = classFolder({
    "Cy/Cy.socratic.txt": renamed,
    "Di/Di.socratic.json (1)": handIn("Di", work("d")),
    "Ed/Ed.json": "",
    "Fay/work.md": "# Your hand-in\n\nNothing has been saved or sent.",
    "Gus/journal.json": lines(work("g")),
    "Gus/notes.txt": "Hand in on Friday.",
    "Hal/upload": Buffer.from(`\uFEFF${handIn("Hal", work("h"))}`, "utf16le"),
  });
  const { stdout, stderr } = await socratic("report", folder, "--out", beside("r.html"));
  expect(stdout).toContain("4 learners");
  expect(stderr.split("\n").filter((line) => !line.startsWith("Reading"))).toEqual([
    "Ed/Ed.json: It is empty.",
    expect.stringMatching(/^Fay\/work.md: It is the preview/),
  ]);
  const input = beside("submissions", "Cy", "Cy.socratic.txt");
  expect((await socratic("report", folder, "--out", input)).exitCode).toBe(2);
  expect((await socratic("export", folder, "--gradebook", input)).exitCode).toBe(2);
  expect(readFileSync(input, "utf8")).toBe(renamed);
});

test("reads files as editors and mail programs save them", async () => {
  const saves = [
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => Buffer.from(text, "latin1"),
  ];
  const files = saves.flatMap((save, index) => [
    [`J${index}/a.JSONL`, save(lines(work(`j${index}`)))],
    [`h${index}.json`, save(handIn(`H${index}`, work(`h${index}`)))],
  ]);
  const { folder, beside } = classFolder(Object.fromEntries(files));
  const { stderr } = await socratic("export", folder, "--gradebook", beside("g.csv"));
  expect(stderr.match(/\S+\.jsonl?(?=: Some letters)/gi)).toEqual(["J2/a.JSONL", "h2.json"]);
  expect(stderr.match(/\.json/gi)).toHaveLength(2);
  const gradebook = readFileSync(beside("g.csv"), "utf8");
  expect(gradebook.match(/Count the cafés\.,Verified/g)).toHaveLength(4);
  expect(gradebook.match(/Count the caf\uFFFDs\.,Verified/g)).toHaveLength(2);
});

test("filters by date, and replaces the page when nobody worked", async () => {
  const nextWeek = work("b").map((event) => ({ ...event, time: event.time + 7 * 86_400_000 }));
  const { folder, beside } = classFolder({
    "Ana/a.jsonl": lines(work("a")),
    "Ben/b.jsonl": lines(nextWeek),
  });
  const page = async (...period) => {
    expect((await socratic("report", folder, "--out", beside("r.html"), ...period)).exitCode).toBe(
      0,
    );
    return readFileSync(beside("r.html"), "utf8")
      .match(/Ana|Ben|Nobody worked/g)
      ?.at(-1);
  };
  expect(await page("--until", "2026-03-12")).toBe("Ana");
  expect(await page("--since", "2026-04-01T00:00Z")).toBe("Nobody worked");
});

test("names a replayed learner by their trajectory", async () => {
  const { folder, beside } = classFolder();
  const steps = [{ time: 1, event: "run", code: "print(1)", passed: true }];
  const rows = ["first-id", "second-id"].map((id) =>
    JSON.stringify({ id, language: "python", task: "Print one.", steps }),
  );
  writeFileSync(beside("rows.jsonl"), rows.join("\n"));
  await socratic("replay", beside("rows.jsonl"), "--record", folder);
  await socratic("export", folder, "--gradebook", beside("g.csv"));
  expect(readFileSync(beside("g.csv"), "utf8")).toMatch(
    /first-id,Print one\.,Verified[^]*second-id/,
  );
});

test.each([
  ["an empty folder", "", [], /holds no journal or hand-in/],
  ["a missing folder", "-missing", [], /no such file or folder/],
  ["a bad date", "", ["--since", "9/3/26"], /Write a date/],
  ["a period that runs backwards", "", ["--since", "today", "--until", "yesterday"], /Swap/],
])("refuses %s, and writes nothing", async (_name, suffix, options, message) => {
  const { folder, beside } = classFolder();
  const run = await socratic("report", folder + suffix, "--out", beside("r.html"), ...options);
  expect([run.exitCode, run.stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(beside("r.html"))).toBe(false);
});

test("a page that cannot be written leaves no draft behind", async () => {
  const { folder, beside } = classFolder({ "Ana/a.jsonl": lines(work("a")) });
  const run = await socratic("report", folder, "--out", folder);
  expect([run.exitCode, run.stderr]).toEqual([1, expect.stringContaining("Cannot write")]);
  expect(readdirSync(beside())).toEqual(["submissions"]);
});
