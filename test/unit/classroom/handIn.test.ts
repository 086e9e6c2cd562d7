import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatHandIn, handInSchema, parseHandIn } from "../../../src/classroom/handIn";
import { maskOutput, maskPrivate, withoutCode } from "../../../src/classroom/sharing/masks";
import { previewOf } from "../../../src/classroom/sharing/preview";
import { shareable } from "../../../src/classroom/sharing/shareable";
import { historyOf } from "../../../src/learning/sessionHistory";
import { call, care, checked, checkpoint, completed, failedRun, journal } from "./events";
import { reply, revision, said, task } from "./events";

const handInOf = (events, withCode = true) => ({
  format: "socratic-hand-in" as const,
  version: 1 as const,
  created: 0,
  learner: { name: "Zoë", pseudonym: false },
  withCode,
  sessions: [{ events: shareable(events, { withCode }) }],
});
const saved = (events, withCode = true) => formatHandIn(handInOf(events, withCode));

const recorded = (changed) => ({
  type: "recorded",
  input: { call: "zebra(1)" },
  outcome: "finished",
  table: { start: "n = 1", rows: [{ line: 2, changed, printed: "zebra out" }], ending: "Done." },
});

const everywhere = journal(
  "a",
  task("Finish `zebra()` so that it counts."),
  revision("def zebra(n):\n    return zebra_total - n"),
  failedRun("NameError: zebra"),
  checked(1, {
    output: "zebra",
    failures: [{ id: "zebra", input: "zebra(1)", inputKind: "call" }],
  }),
  recorded("zebra_total = 1"),
  call({ sent: "zebra packet", diff: "+zebra packet", remarks: ["zebra packet"] }),
  said("What is `zebra` here?", { anchor: { path: "main.py", start: 1, end: 1, point: "zebra" } }),
  reply("I wrote return zebra_total - n and called zebra(3)\n```\nzebra\n```\nzebra = 2"),
  care("frustrated"),
  completed(),
  ...checkpoint("contradicted", "the `zebra` stops late"),
);

describe("a hand-in", () => {
  test("without code holds none, and keeps the words around it", () => {
    const text = saved(everywhere, false);
    expect(text).not.toContain("zebra");
    expect(text).toContain("What is [code] here?");
    expect(text).toContain("I wrote [code] and called [code]");
  });

  test("with code keeps the code, and never the packets", () => {
    expect(saved(everywhere)).toContain("def zebra(n)");
    expect(saved(everywhere)).not.toContain("packet");
  });

  test.each([true, false])("opens again, whole, with code %s", (withCode) => {
    const text = saved(everywhere, withCode);
    expect(parseHandIn(text)).toEqual({ handIn: handInOf(everywhere, withCode), lost: 0 });
    expect(handInSchema.safeParse(JSON.parse(text)).error).toBeUndefined();
  });

  test("names no user, machine or secret, and keeps two files of one name apart", () => {
    const uri = "vscode-remote://ssh-remote+lab7/school/j%C3%BCrgen/hw/main.py";
    const file = { uri, path: "jürgen/main.py", language: "python" };
    const events = journal(
      "a",
      { type: "file-joined", file },
      revision('password = "hunter2222"'),
      revision('open("/home/jürgen/data.txt")', file.path),
      failedRun("/school/jürgen/hw/main.py: bad", "jurgen@lab7:~$ C:\\Users\\Jo rgen\\hw\\main.py"),
    );
    expect(saved(events)).not.toMatch(/rgen|lab7|school|hunter|file:/);
    expect(historyOf(shareable(events, { withCode: true })).code.size).toBe(2);
  });

  test("holds the steps of the last few failing checks, unless the code holds a secret", () => {
    const runs = [1, 2, 3, 4].map((number) => recorded(`copy = ${number}`));
    expect(saved(journal("a", revision("x = 1"), ...runs)).match(/copy = \d/g)).toEqual([
      "copy = 2",
      "copy = 3",
      "copy = 4",
    ]);
    const copied = journal("a", revision('password = "hunter2222"'), recorded("p = 'hunter2222'"));
    expect(saved(copied)).not.toContain("hunter");
  });

  test("without code keeps the names of failing tests, and not what they ran", () => {
    const failures = [
      { id: "test_boundary", input: "zebra(1)", inputKind: "call", actual: "zebra" },
      { id: "zebra(2)", input: "zebra(2)", inputKind: "call" },
    ];
    const text = saved(journal("a", checked(1, { source: "command", failures })), false);
    expect([text.includes("test_boundary"), text.includes("zebra")]).toEqual([true, false]);
  });

  test("of an open task does not say what its obstacles are about", () => {
    const events = journal("a", said("Why?", { concept: "loop-bounds" }));
    const shared = (open) => JSON.stringify(shareable(events, { withCode: true, open }));
    expect(shared(true)).not.toContain("loop-bounds");
    expect(shared(false)).toContain("loop-bounds");
  });

  test("leaves no trace of a safety concern, and keeps the other messages", () => {
    const [began] = checkpoint("missing", "");
    const text = saved(
      journal(
        "a",
        reply("ordinary before"),
        said("Why?"),
        reply("private one"),
        reply("private two"),
        call({ sent: "private one" }),
        care("safety"),
        { type: "alert", state: "queued" },
        said("", { author: "care", reply: "That sounds serious" }),
        reply("ordinary after"),
        said("Why?"),
        began,
        { type: "checkpoint-answer", stage: "explain", text: "private three" },
        care("safety"),
        { type: "checkpoint-answer-withdrawn" },
      ),
    );
    expect(text).not.toMatch(/private|safety|serious|alert|withdrawn/);
    expect(text).toMatch(/ordinary before[^]*ordinary after/);
  });

  const readLate = journal(
    "a",
    said("Why?"),
    reply("ordinary before"),
    { type: "decided", call: 1, action: "silent", state: "progressing" },
    said("Why?", { author: "builtin" }),
    reply("private, in an outage"),
    { type: "decided", call: 2, action: "question" },
    said("Why?", { author: "builtin" }),
    reply("private, once it is over"),
    care("safety"),
  );

  test.each([
    ["the call that read them", readLate],
    ["its rewrite", readLate.toSpliced(-1, 0, readLate[3])],
  ])("withholds every message that had waited for a model, when %s tags one", (_call, events) => {
    for (const text of [saved(events), JSON.stringify(historyOf(events).exchanges)]) {
      expect(text).not.toContain("private");
      expect(text).toContain("ordinary before");
    }
  });

  test("warns that a message which no model read has no tag", () => {
    expect(previewOf(handInOf(readLate.slice(0, -1)))).toMatch(/only a model can tag[^]*outage/);
  });
});

describe("the preview", () => {
  const texts = (value): string[] =>
    typeof value === "string"
      ? value.split("\n")
      : Object.entries(value ?? {}).flatMap(([key, inner]) => (key === "type" ? [] : texts(inner)));

  test("shows every text in the file", () => {
    const long = revision(`x = "${"ab ".repeat(200)}end"`);
    const handIn = handInOf([...everywhere, ...journal("b", long, revision("y = 1")).slice(1)]);
    const preview = previewOf(handIn).replace(/\\(.)/g, "$1");
    const all = texts(handIn.sessions);
    expect(all.length).toBeGreaterThan(30);
    expect(all.filter((text) => !preview.includes(text))).toEqual([]);
  });

  test("says which care tags go, and that provocations are noted", () => {
    const preview = previewOf(handInOf(journal("a", care("stuck"), care("provoking", true))));
    expect(preview).toContain("**Care tags:** stuck, provoking.");
    expect(preview).toContain("Noted for your teacher");
  });

  test("keeps markup as text", () => {
    const preview = previewOf(handInOf(journal("a", reply("![x](y) <img>"))));
    expect(preview).toContain("!\\[x\\](y) \\<img\\>");
  });
});

describe("the masks", () => {
  test.each([
    'print("x:\\n\\tdone\\n")',
    "half = a /b/ c",
    "@property",
    "https://example.org/home/",
  ])("leave %s alone", (code) => expect(maskOutput(code)).toBe(code));

  test.each([
    "/Users/Ana Li/hw/a.py",
    "c:\\Users\\Ana\\a.py",
    "\\\\files\\Ana\\a.py",
    "file:///x/Ana/a.py",
  ])("keep only the file's name of %s", (path) =>
    expect(maskPrivate(`in ${path}, line 2`)).toBe("in …/a.py, line 2"),
  );

  test("find an expression inside a sentence", () => {
    expect(withoutCode("I tried total += x * 2. Is i <= n?")).toBe("I tried [code]. Is [code]?");
  });

  test("leave prose alone", () => {
    const prose = "Return the sum (or zero) of the item(s). For each one, add it.";
    expect(withoutCode(prose)).toBe(prose);
  });
});

describe("the released format", () => {
  const sample = readFileSync(
    new URL("../../fixtures/formats/hand-in.v1.json", import.meta.url),
    "utf8",
  );

  test("still opens", () => {
    const { handIn, lost } = parseHandIn(sample) as any;
    expect(lost).toBe(0);
    expect(handIn).toEqual(JSON.parse(sample));
    expect(historyOf(handIn.sessions[0].events).completion).toBe("verified");
  });

  test.each([
    [sample.slice(0, 400), /cut off/],
    [sample.replace(/"version": 1/, '"version": 2'), /newer release/],
    [sample.replace(/"name": "[^"]*"/, '"name": " "'), /learner\.name/],
    ["null", /not a hand-in/],
  ])("says what is wrong with a bad file (%#)", (text, problem) => {
    expect(parseHandIn(text)).toEqual({ problem: expect.stringMatching(problem) });
  });

  test("loses only the event that it does not know", () => {
    expect(parseHandIn(sample.replace('"ended"', '"invented-later"'))).toMatchObject({ lost: 1 });
  });
});
