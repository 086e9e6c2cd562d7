import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shareable } from "../../../../src/classroom/sharing/shareable";
import { formatLine, parseJournal } from "../../../../src/journal/format";
import { linesToDigest } from "../../../../src/journal/linesToDigest";
import { digest } from "../../../../src/learning/model/digest";
import { estimateMastery, prior } from "../../../../src/learning/model/mastery";
import { buggyCode, fixedCode } from "./fixtures";

const path = "total.py";
const revision = (code: string) => ({ type: "revision", path, code });
const asks = (more = {}) => ({
  type: "said",
  id: 1,
  call: 1,
  author: "model",
  question: "What is `result` on the second pass?",
  concept: "loops",
  obstacle: 1,
  ...more,
});
const checked = (outcome: string) => ({
  type: "checked",
  report: { source: "cases", outcome, failures: [], output: "", conclusive: true },
});
const crash = { kind: "unknown-name", path, line: 3, message: "NameError", signature: "NameError" };
const ran = (error?: object) => ({
  type: "run",
  source: "terminal",
  exitCode: error ? 1 : 0,
  output: "",
  error,
});
const completed = (basis: string) => ({ type: "completed", basis });
const predicts = (result: string) => [
  asks({ prediction: true }),
  { type: "predicted", id: 1, result },
];
const failedTries = (count: number) =>
  Array.from({ length: count }, (_, at) => [
    revision(`${buggyCode}# ${at}`),
    checked("failed"),
  ]).flat();

const journal = (...events: object[]): any[] =>
  [
    { type: "started", session: "s", file: { uri: path, path, language: "python" }, mode: "task" },
    revision(buggyCode),
    ...events,
  ].map((event, time) => ({ ...event, time }));
const loops = (events: any[]) => estimateMastery([digest(events)]).get("loops");
const known = (...events: object[]) => loops(journal(...events))?.known ?? prior;

const fix = revision(fixedCode);

test("asking, however often, moves nothing", () => {
  const asking = [1, 2, 3].flatMap((obstacle) => [
    { type: "asked", kind: "nudge" },
    asks({ obstacle }),
    ...predicts("shown"),
  ]);
  expect(loops(journal(...asking, completed("gave-up")))).toMatchObject({
    known: prior,
    counted: 0,
  });
});

describe("a fix of their own counts once it is borne out", () => {
  test.each([
    ["by passing checks", [asks(), fix, checked("passed")]],
    ["by a run without the error", [ran(crash), asks(), fix, ran()]],
    ["by the model", [asks(), fix, { type: "obstacle-cleared", obstacle: 1 }]],
    ["by the task's completion", [asks(), fix, completed("judged")]],
    [
      "after a long struggle",
      [...failedTries(30), asks(), ...failedTries(3), fix, checked("passed")],
    ],
    [
      "after predictions that missed",
      [...[1, 2, 3, 4].flatMap(() => predicts("wrong")), fix, checked("passed")],
    ],
  ])("%s", (_name, events) => {
    expect(known(...events)).toBeGreaterThan(prior);
    const handedIn = shareable(journal(...events), { withCode: false });
    expect(loops(handedIn)?.known).toBe(known(...events));
  });

  test.each([
    ["no change", [asks(), completed("judged")]],
    ["a change that was undone", [asks(), fix, revision(buggyCode), completed("judged")]],
    ["their own say", [asks(), fix, completed("self-declared")]],
    ["a run that never crashed", [ran(), asks(), fix, ran()]],
    ["a completion taken back", [asks(), fix, completed("judged"), { type: "reopened" }]],
    ["a copy of the reference", [asks(), { type: "debriefed" }, fix, checked("passed")]],
    ["trying things until one passes", [asks(), ...failedTries(12), fix, checked("passed")]],
  ])("but not %s", (_name, events) => {
    expect(known(...events)).toBe(prior);
  });
});

test("an error that they got rid of before the tutor spoke counts too, and only once", () => {
  const alone = digest(journal(ran(crash), ran(crash), fix, ran(), ran()));
  expect(alone.unaidedFixes).toMatchObject([{ change: { after: fixedCode.trim() } }]);
  expect(estimateMastery([alone]).get("variables")?.known).toBeGreaterThan(prior);
  expect(digest(journal(ran(crash), ran())).unaidedFixes).toEqual([]);
  expect(digest(journal(ran(crash), asks(), ran(crash), fix, ran())).unaidedFixes).toEqual([]);
});

test("the code before and after is kept, also when the question pointed to no line", () => {
  const [obstacle] = digest(journal(asks(), fix, checked("passed"))).obstacles;
  expect(obstacle?.fix?.change).toEqual({ before: buggyCode.trim(), after: fixedCode.trim() });
});

test("a right prediction counts for, a wrong one against, and one task gives three at most", () => {
  const rightTimes = (count: number) =>
    known(...Array.from({ length: count }, () => predicts("right")).flat());
  expect(rightTimes(1)).toBeGreaterThan(prior);
  expect(known(...predicts("wrong"))).toBeLessThan(prior);
  expect(loops(journal(...[1, 2, 3, 4, 5].flatMap(() => predicts("right"))))?.counted).toBe(3);
});

test("asking what a word means leaves a pass their own", () => {
  const definition = asks({ question: undefined, concept: undefined, general: true });
  expect(digest(journal(definition, completed("verified"))).completion?.helped).toBe(false);
});

test("the lines that are skipped for speed change no digest", () => {
  const other = { ...revision("x = 1"), path: "other.py" };
  const drafts = ["a", "b", "c"].map((name) => revision(`${buggyCode}${name} = 1`));
  const steps = [
    ...drafts,
    other,
    fix,
    ran(),
    ran(crash),
    asks(),
    checked("passed"),
    checked("failed"),
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...steps), { maxLength: 14, size: "max" }), (events) => {
      const text = journal(...events)
        .map(formatLine)
        .join("");
      const read = (lines: string) => digest(parseJournal(lines).events);
      expect(read(linesToDigest(Buffer.from(text)).toString())).toEqual(read(text));
    }),
    { seed: 18, numRuns: 300 },
  );
});

test("with no model, a bug is listed once a checkpoint has seen the old code end differently", () => {
  const done = [asks(), fix, completed("self-declared")];
  const bugAfter = (version: string) =>
    digest(journal(...done, { type: "checkpoint-cases", cases: [{ version }] })).obstacles[0]?.bug;
  expect([bugAfter("now"), bugAfter("before")?.after]).toEqual([undefined, fixedCode.trim()]);
});
