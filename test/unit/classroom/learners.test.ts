import { describe, expect, test } from "vitest";
import { namesFromPaths } from "../../../src/classroom/learnerNames";
import { parseBound, within } from "../../../src/classroom/period";
import { SessionsByLearner } from "../../../src/classroom/sessionsByLearner";
import { uploadsOf } from "../../../src/classroom/uploads";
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
  [
    ["müllerjörg_101_9001_a.jsonl", "王小明_LATE_102_9002_a.jsonl", "o'neilsam_103_9003_a.jsonl"],
    ["müllerjörg", "王小明", "o'neilsam"],
  ],
  [
    ["anon_Ab3dE_9001_a.jsonl", "LATE_anon_x9Yz1_9002_a.jsonl", "anon_101_9003_a.jsonl"],
    ["anon_Ab3dE", "anon_x9Yz1", "anon_101"],
  ],
  [
    ["1/leesam_101_9001_a.jsonl", "2/leesam_202_9002_a.jsonl"],
    ["leesam (101)", "leesam (202)"],
  ],
  [
    ["j_smith", "k_smith", "j_jones"].map((it) => `Loop_lab_2_${it}_attempt_2026-03-09_a.jsonl`),
    ["j_smith", "k_smith", "j_jones"],
  ],
  [
    ["j_smith", "j_jones"].map((it) => `Lab 1_${it}_attempt_2026-03-09_a.jsonl`),
    ["j_smith", "j_jones"],
  ],
  [
    ["week-3-apatel/a.jsonl", "week-4-apatel/b.jsonl"],
    ["apatel", "apatel"],
  ],
  [
    ["lab1-loops-a-patel", "lab1-loops-bkim", "lab2-lists-a-patel", "lab2-lists-bkim"].map(
      (it) => `${it}/a.jsonl`,
    ),
    ["a-patel", "bkim", "a-patel", "bkim"],
  ],
  [
    ["for-loops-submissions/for-loops-ab-c/a.jsonl", "sets-submissions/sets-ab-c/a.jsonl"],
    ["ab-c", "ab-c"],
  ],
  [
    ["hw1-ali-main/a.jsonl", "hw1-bkim-main/a.jsonl"],
    ["ali", "bkim"],
  ],
  [
    ["anna-smith/a.jsonl", "anna-jones/a.jsonl", "ben-smith/a.jsonl"],
    ["anna-smith", "anna-jones", "ben-smith"],
  ],
  [
    ["week-3-loops/Ana/a.jsonl", "week-3-loops/Ben/a.jsonl", "week-4-loops/Ana/b.jsonl"],
    ["week-3-loops / Ana", "week-3-loops / Ben", "week-4-loops / Ana"],
  ],
])("%j belong to %j", (paths, names) => {
  const parts = paths.map((path) => path.split("/"));
  expect(namesFromPaths(parts, "Root")).toEqual(names);
});

describe("sessions by learner", () => {
  function rosterOf(...given) {
    const sorted = new SessionsByLearner<string>();
    const usual = { id: "s", withCode: true, startedAt: 0, lastAt: 1, events: 1, holdsWork: true };
    const copies = given.map((copy) => ({ ...usual, ...copy, path: copy.path.split("/") }));
    for (const copy of copies) sorted.add(copy, () => copy.path.join("/"));
    const uploads = uploadsOf(copies);
    const uploadOf = (path) => uploads[copies.findIndex((copy) => copy.path === path)];
    return sorted.learners({ rootFolder: "class", uploadOf });
  }

  test("keeps the fuller copy, in either order", () => {
    const early = { path: "early.json", learner: "Ana" };
    const late = { path: "late.json", learner: "Ana", lastAt: 2 };
    const kept = { learners: [{ name: "Ana", sessions: ["late.json"] }], duplicates: 1 };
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
      "one name on two platforms, and under two anonymous numbers",
      [
        ["liana_101_9001_a", "Ana Li"],
        ["1/anon_Ab3dE_9002_a", "Ana Li"],
        ["2/anon_x9Yz1_9003_a", "Ana Li"],
      ],
      ["Ana Li"],
    ],
    [
      "two folders whose owners typed one name",
      [
        ["Alex Kim/a", "Alex"],
        ["Alex Roe/a", "Alex"],
      ],
      ["Alex Kim", "Alex Roe"],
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

  test.each([
    ["under another name", "a.json", "b.json", "Ben", "Ben"],
    [
      "from another Canvas account",
      "liana_200_9001_a.json",
      "adamsben_100_9002_a.json",
      "Ana Li",
      "adamsben",
    ],
    ["from another's folder", "Ana/a.json", "Aaron/a.json", "Ana Li", "Aaron"],
    ["from another's repository", "hw-1-anali/a.json", "hw-1-bk/a.json", "Ana Li", "bk"],
  ])("lists and flags both when a session also comes in %s", (_case, own, copied, typed, name) => {
    const { learners } = rosterOf(
      { path: copied, learner: typed },
      { path: own, learner: "Ana Li" },
    );
    const others = learners.map((it) => [it.name, [...it.sharedWith!.values()].flat()]);
    expect(Object.fromEntries(others)).toEqual({ "Ana Li": [name], [name]: ["Ana Li"] });
  });

  test("gives a copier no credit for what the author did later", () => {
    const { learners } = rosterOf(
      { path: "a.json", learner: "Ana", lastAt: 2 },
      { path: "b.json", learner: "Ben" },
    );
    expect(learners.map(({ sessions }) => sessions)).toEqual([["a.json"], ["b.json"]]);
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
