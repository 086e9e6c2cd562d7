import { describe, expect, test } from "vitest";
import { namesFromPaths } from "../../../src/classroom/learnerNames";
import { parseBound, within } from "../../../src/classroom/period";
import { Roster } from "../../../src/classroom/roster";
import { completed, journal, start, task } from "./events";

test.each([
  [
    ["Ana/journals/a.jsonl", "Ben/socratic-journals (1)/b.jsonl"],
    ["Ana", "Ben"],
  ],
  [
    ["9B/week 1/Ana/a.jsonl", "9B/week 2/Ana/b.jsonl", "9B/Ben/hw3/c.jsonl"],
    ["Ana", "Ana", "Ben"],
  ],
  [["Loops/Ana Li_412_assignsubmission_file_/x/a.jsonl"], ["Ana Li"]],
  [
    ["liana_5521_90817_a.jsonl", "Lab_bkim_attempt_2026-03-09-10-00-00_b.jsonl"],
    ["liana", "bkim"],
  ],
  [
    ["red/Alex/a.jsonl", "blue/Alex/b.jsonl"],
    ["red / Alex", "blue / Alex"],
  ],
  [["Zoe\u0308/.local/share/socratic-tutor/journals/a.jsonl"], ["Zoë"]],
  [["journals/a.jsonl"], ["Root"]],
])("%j belong to %j", (paths, names) => {
  const parts = paths.map((path) => path.split("/"));
  expect(namesFromPaths(parts, "Root")).toEqual(names);
});

describe("the roster", () => {
  function rosterOf(...copies) {
    const roster = new Roster<string>();
    for (const { path, ...copy } of copies) {
      const usual = { id: "s", withCode: true, startedAt: 0, lastAt: 1, events: 1 };
      roster.add({ ...usual, ...copy, path: path.split("/") }, () => path);
    }
    return roster.learners("class");
  }

  test("keeps the fuller copy, in either order", () => {
    const early = { path: "early.json", learner: "Ana" };
    const late = { path: "late.json", learner: "Ana", lastAt: 2 };
    const kept = { learners: [{ name: "Ana", sessions: ["late.json"] }], notes: [] };
    expect(rosterOf(early, late)).toEqual(kept);
    expect(rosterOf(late, early)).toEqual(kept);
  });

  test("joins a folder of journals to the hand-in that shares a session with it", () => {
    const { learners } = rosterOf(
      { path: "ali42/a.jsonl" },
      { path: "ali42/b.jsonl", id: "other" },
      { path: "a.json", learner: "Ana", withCode: false },
    );
    expect(learners).toEqual([{ name: "Ana", sessions: ["ali42/a.jsonl", "ali42/b.jsonl"] }]);
  });

  const moodle = (student: string, week = "week 1") =>
    `${week}/${student}_assignsubmission_file_/a`;

  test.each([
    [
      "two students with one name",
      [[moodle("Sam Lee_101")], [moodle("Sam Lee_202"), "Sam Lee"]],
      ["Sam Lee (101)", "Sam Lee"],
    ],
    [
      "two students who typed one name",
      [
        [moodle("Alex Kim_3"), "Alex"],
        [moodle("Alex Roe_4"), "alex"],
      ],
      ["Alex Kim", "Alex Roe"],
    ],
    [
      "one student who typed two",
      [
        [moodle("Ana Li_1"), "Ana"],
        [moodle("Ana Li_2", "week 2"), "A. Li"],
      ],
      ["Ana Li"],
    ],
    [
      "one student's hand-in and later journal",
      [[moodle("Ana Li_1"), "Ana"], [moodle("Ana Li_2", "week 2")]],
      ["Ana"],
    ],
    [
      "two assignments in one folder",
      [[moodle("Ana_1")], [moodle("Ben_2")], [moodle("Ana_3")], [moodle("Ben_4")]],
      ["Ana", "Ben"],
    ],
    [
      "a folder that only looks like an upload",
      [
        ["all_2026_0309_x/a", "Ana"],
        ["all_2026_0309_x/b", "Ben"],
      ],
      ["Ana", "Ben"],
    ],
  ])("goes by a learning platform for %s", (_case, files, names) => {
    const copies = files.map(([path, learner]) => ({ id: path, path, learner }));
    expect(rosterOf(...copies).learners.map(({ name }) => name)).toEqual(names.toSorted());
  });

  test("says so when one session comes in under two names", () => {
    const { learners, notes } = rosterOf(
      { path: "a.json", learner: "Ana" },
      { path: "b.json", learner: "Ben" },
    );
    expect(learners.map(({ name }) => name)).toEqual(["Ana"]);
    expect(notes).toEqual([{ file: "b.json", note: expect.stringContaining("from Ana") }]);
  });
});

describe("a period", () => {
  const now = new Date(2026, 2, 1, 3).getTime();

  test.each([
    ["2026-03-09", "since", new Date(2026, 2, 9).getTime()],
    ["2026-03-09", "until", new Date(2026, 2, 10).getTime() - 1],
    ["2026-03-09 14:30", "until", new Date(2026, 2, 9, 14, 30).getTime()],
    ["2026-03-09T14:30+01:00", "since", Date.UTC(2026, 2, 9, 13, 30)],
    ["yesterday", "since", new Date(2026, 1, 28).getTime()],
    ["2026-02-30", "since", undefined],
    ["2026-13-01", "since", undefined],
    ["2026-03-09T14:75", "since", undefined],
    ["09/03/2026", "since", undefined],
  ] as const)("reads %s as %s", (text, end, time) => expect(parseBound(text, end, now)).toBe(time));

  test("keeps a session that was active in it, as it stood at its end", () => {
    const events = journal("a", task("T"), completed());
    expect(within(events, { since: start + 5_000, until: start + 10_000 })).toEqual(
      events.slice(0, 2),
    );
    expect(within(events, { since: start + 20_001 })).toEqual([]);
  });
});
