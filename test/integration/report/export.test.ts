import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { writeSimulatedClass } from "../../support/simulatedClass";
import {
  care,
  checked,
  completed,
  journal,
  reply,
  revision,
  said,
  task,
} from "../../unit/classroom/events";
import { classFolder, lines, socratic } from "./classFolder";

const table = (...path: string[]) =>
  parse<Record<string, string>>(readFileSync(join(...path)), { columns: true, bom: true });

// From version 1.0 of the ProgSnap2 specification, and from nothing in src/.
const always = ["EventType", "EventID", "SubjectID", "ToolInstances", "CodeStateID"];
const requiredBy = {
  "Session.Start": ["SessionID"],
  "Session.End": ["SessionID"],
  "File.Open": ["CodeStateSection"],
  "File.Edit": ["CodeStateSection", "EditType"],
  "File.Rename": ["CodeStateSection", "DestinationCodeStateSection"],
  Compile: ["CodeStateSection", "CompileResult"],
  "Compile.Error": ["ParentEventID", "CodeStateSection", "CompileMessageType"],
  "Run.Program": ["ExecutionResult"],
  "Debug.Program": ["ExecutionResult"],
  "Run.Test": ["ExecutionID", "TestID", "ExecutionResult"],
  Intervention: [
    "EventInitiator",
    "InterventionCategory",
    "InterventionType",
    "InterventionMessage",
  ],
};
const optional = [
  "Order",
  "ClientTimestamp",
  "ProblemID",
  "Score",
  "CompileMessageData",
  "SourceLocation",
];
const shapes = {
  CompileResult: /^(Success|Warning|Error)$/,
  SourceLocation: /^Text:\d+(:\d+)?$/,
  Order: /^\d+$/,
  Score: /^(1|0(\.\d+)?)$/,
  ClientTimestamp: /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?([+-]\d\d:?\d\d)?$/,
  EditType: /^(Insert|Delete|Replace|Move|Paste|Undo|Redo|Refactor|Reset|GenericEdit)$/,
  ExecutionResult: /^(Success|Timeout|Error|TestFailed)$/,
  EventInitiator:
    /^((User|Instructor|TeamMember)(Direct|Indirect)Action|Tool(Reaction|TimedEvent))$/,
  InterventionCategory: /^(Feedback|Hint|CodeHighlight|CodeChange|EarnedGrade|X-.+)$/,
};

function violations(out: string) {
  const rows = table(out, "MainTable.csv");
  const readme = readFileSync(join(out, "README.md"), "utf8");
  const standard = [...always, ...optional, ...Object.values(requiredBy).flat()];
  const documented = (name: string) => name.startsWith("X-") && readme.includes(`\`${name}\``);
  const found = Object.keys(rows[0]).filter((it) => !standard.includes(it) && !documented(it));
  if (new Set(rows.map((row) => row.EventID)).size < rows.length) found.push("repeated EventID");
  const subjects = table(out, "LinkTables", "Subject.csv").map((row) => row.SubjectID);
  const orders = new Map<string, number>();
  for (const row of rows) {
    const must = (holds: unknown, what: string) => holds || found.push(`${row.EventID}: ${what}`);
    must(row.EventType in requiredBy || documented(row.EventType), "EventType");
    for (const column of [...always, ...(requiredBy[row.EventType] ?? [])])
      must(row[column], column);
    for (const [column, shape] of Object.entries(shapes))
      must(!row[column] || shape.test(row[column]), column);
    const section = row.DestinationCodeStateSection || row.CodeStateSection;
    must(existsSync(join(out, "CodeStates", row.CodeStateID, section)), "no such code");
    must(subjects.includes(row.SubjectID), "no such subject");
    must(Number(row.Order) > (orders.get(row.SessionID) ?? 0), "Order");
    orders.set(row.SessionID, Number(row.Order));
  }
  return found;
}

const awkward = journal(
  "awkward",
  task('=1+1, with "quotes"'),
  revision('@cached\ndef f():\n    return "é,"\n'),
  revision("helper = 1", "../../con.py"),
  {
    type: "file-moved",
    from: "main.py",
    file: { uri: "u", path: "lib/new.py", language: "python" },
  },
  { type: "run", source: "terminal", output: "" },
  {
    ...checked(0, { outcome: "build-failed" }),
    error: { kind: "syntax", message: "SyntaxError: invalid syntax", line: 2, signature: "s" },
  },
  reply("+ordinary\nwords"),
  said("-Why?"),
  reply("private words"),
  care("safety"),
  care("frustrated"),
  completed(),
);

test("ProgSnap2 follows the specification, and gives back the code", async () => {
  const { folder, beside } = classFolder({ "Zoë/a.jsonl": lines(awkward) });
  writeSimulatedClass(folder, 4, 4);
  const out = beside("snap");
  expect((await socratic("export", folder, "--progsnap2", out)).exitCode).toBe(0);
  expect(violations(out)).toEqual([]);
  expect(
    Object.fromEntries(table(out, "DatasetMetadata.csv").map((it) => [it.Property, it.Value])),
  ).toEqual({
    Version: "1.0",
    IsEventOrderingConsistent: "true",
    EventOrderScope: "Restricted",
    EventOrderScopeColumns: "SubjectID;SessionID",
    CodeStateRepresentation: "Directory",
  });

  const rows = table(out, "MainTable.csv");
  const types = ["File.Edit", "File.Rename", "Run.Program", "Run.Test", "Intervention"];
  expect(rows.map((row) => row.EventType)).toEqual(expect.arrayContaining(types));
  const refused = rows.findIndex((row) => row.EventType === "Compile");
  expect(rows.slice(refused, refused + 2)).toMatchObject([
    { CompileResult: "Error" },
    {
      ParentEventID: rows[refused].EventID,
      CompileMessageType: "syntax",
      SourceLocation: "Text:2",
    },
  ]);
  const state = join(out, "CodeStates", rows.at(-1)!.CodeStateID);
  expect(readdirSync(state).toSorted()).toEqual(["_con.py", "new.py"]);
  expect(readFileSync(join(state, "new.py"), "utf8")).toBe('@cached\ndef f():\n    return "é,"\n');
  const cells = rows.flatMap((row) => Object.values(row));
  expect(cells).toContain("'+ordinary\nwords");
  expect(cells.filter((cell) => /^[=+@-]|private|safety|frustrated/.test(cell))).toEqual([]);
});

test("an export replaces an earlier one, and no other folder", async () => {
  const { folder, beside } = classFolder({ "Zoë/a.jsonl": lines(awkward) });
  await socratic("export", folder, "--progsnap2", beside("snap"));
  const again = await socratic(
    "export",
    folder,
    "--progsnap2",
    beside("snap"),
    "--until",
    "2020-01-01",
  );
  expect(again.exitCode).toBe(0);
  expect(readdirSync(beside("snap", "CodeStates"))).toEqual([]);
  expect((await socratic("export", folder, "--progsnap2", folder)).exitCode).toBe(2);
  expect(readdirSync(folder)).toEqual(["Zoë"]);
  expect(readdirSync(beside()).toSorted()).toEqual(["snap", "submissions"]);
});

test("a gradebook inside the export's folder is refused on the first run, not the next", async () => {
  const { folder, beside } = classFolder({ "Zoë/a.jsonl": lines(awkward) });
  const targets = ["--progsnap2", beside("snap"), "--gradebook", beside("snap", "g.csv")];
  const { exitCode, stderr } = await socratic("export", folder, ...targets);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("gradebook outside it")]);
  expect(existsSync(beside("snap"))).toBe(false);
});

test("the gradebook keeps accents for Excel, and makes no formula", async () => {
  const { folder, beside } = classFolder({ "@Zoë/a.jsonl": lines(awkward) });
  await socratic("export", folder, "--gradebook", beside("g.csv"));
  expect([...readFileSync(beside("g.csv")).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(table(beside("g.csv"))).toMatchObject([
    { Learner: "'@Zoë", Exercise: `'=1+1, with "quotes"`, Outcome: "Verified by checks" },
  ]);
});
