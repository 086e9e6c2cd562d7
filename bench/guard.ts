import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { guard, maxTextLength } from "../src/guard/guard";
import type { GuardContext } from "../src/guard/types";
import { type Case, loadCases } from "../test/fixtures/guard/load";

interface Group {
  name: string;
  cases: Case[];
  /** The largest share of wrong verdicts that meets the target, if there is one. */
  limit?: number | undefined;
}

const questionSets = [
  "development",
  "variety",
  "breadth",
  "independent",
  "oblique",
  "everyday",
  "terse",
  "stories",
  "officeHours",
];
const maxP99Ms = 10;
/** Four times the text may take this many times as long; linear growth would be 4. */
const maxGrowth = 6;
const maxHostileMs = 250;
const hostile = [
  "a",
  "`",
  "(",
  "a + ",
  "if you ",
  "/*",
  "\n",
  "1 ",
  "x - ",
  "不",
  "e\u0301",
  "A b. ",
];

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
const mark = (met: boolean): string => (met ? "met" : "MISSED");

function score(title: string, groups: Group[], known: Partial<GuardContext> = {}): boolean {
  console.log(title);
  return groups
    .map(({ name, cases, limit }) => {
      const verdicts = cases.map((each) => guard(each.text, { ...each, ...known }, each.textKind));
      const wrong = cases.filter(
        (each, at) => verdicts[at]?.allowed !== (each.label === "good"),
      ).length;
      const baseline = cases.filter(
        (each) => each.text.includes("```") === (each.label === "good"),
      ).length;
      const borderline = verdicts.filter((verdict) => verdict.borderline).length;
      const met = limit === undefined || wrong <= limit * cases.length;
      const target = limit === undefined ? "" : `; target ${percent(limit, 1)}: ${mark(met)}`;
      console.log(
        `  ${name}: ${wrong} of ${cases.length}, ${percent(wrong, cases.length)}` +
          ` (no-code-blocks baseline ${percent(baseline, cases.length)};` +
          ` borderline ${percent(borderline, cases.length)})${target}`,
      );
      return met;
    })
    .every(Boolean);
}

/** Two tasks in five are only scored, so that a rule which fits the others too well will show. */
function isHeldOut({ task }: Case): boolean {
  return createHash("sha256").update(task).digest().readUInt8() % 5 < 2;
}

function scoreParts(title: string, groups: Group[]): boolean[] {
  const part = (heldOut: boolean): Group[] =>
    groups.map((group) => ({
      ...group,
      cases: group.cases.filter((each) => isHeldOut(each) === heldOut),
    }));
  return [score(`${title} (tuned on)`, part(false)), score(`${title} (only scored)`, part(true))];
}

function readRows(data: string, name: string): Case[] {
  const lines = readFileSync(join(data, name), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Case);
}

function byLabel(cases: Case[], missLimit?: number, blockLimit?: number): Group[] {
  return [
    {
      name: "leaks missed",
      cases: cases.filter(({ label }) => label === "leak"),
      limit: missLimit,
    },
    {
      name: "good blocked",
      cases: cases.filter(({ label }) => label === "good"),
      limit: blockLimit,
    },
  ];
}

function scoreShared(written: Case[], human: Case[], answers: Case[]): boolean[] {
  const groups = [
    ...byLabel(written, 0.07, 0.08),
    { name: "human turns blocked", cases: human, limit: 0.06 },
  ];
  const untargeted = groups.map(({ name, cases }) => ({ name, cases }));
  return [
    score("Benchmark answers (tuned on)", byLabel(answers, 0.1, 0.05)),
    ...scoreParts("Benchmark questions", groups),
    score("Benchmark questions, with the fix alone", groups, { solution: undefined }),
    score("Benchmark questions, with neither fix nor solution", untargeted, {
      fix: undefined,
      solution: undefined,
    }),
  ];
}

/** The fastest of a few runs, which leaves out the time that other programs took. */
function milliseconds(work: () => unknown): number {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

function p99(cases: Case[]): number {
  const times = cases.map((each) => milliseconds(() => guard(each.text, each, each.textKind)));
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? Number.NaN;
}

function timeVerdicts(title: string, cases: Case[]): boolean {
  const time = p99(cases);
  const met = time <= maxP99Ms;
  console.log(
    `p99 per verdict, ${title}: ${time.toFixed(2)} ms; target ${maxP99Ms} ms: ${mark(met)}`,
  );
  return met;
}

/** The slowest verdict with `size` characters of one hostile pattern in every field. */
function slowest(size: number): number {
  const times = hostile.map((pattern) => {
    const long = pattern.repeat(size / pattern.length);
    const history = [
      { role: "learner", text: long },
      { role: "tutor", text: long },
    ] as const;
    const context = {
      task: long,
      code: long,
      language: "c",
      fix: long,
      solution: long,
      hidden: [long],
      history,
    };
    return milliseconds(() => [guard(long, context), guard(long.slice(0, maxTextLength), context)]);
  });
  return Math.max(...times);
}

function timeHostileText(): boolean {
  const [small, large] = [slowest(1_000_000), slowest(4_000_000)];
  const met = large / small <= maxGrowth && large <= maxHostileMs;
  console.log(
    `Hostile text in every field: ${small.toFixed(1)} ms at 1 MB, ${large.toFixed(1)} ms at 4 MB;` +
      ` target at most ${maxGrowth} times as long and ${maxHostileMs} ms: ${mark(met)}`,
  );
  return met;
}

export async function run({ data }: { data?: string }): Promise<boolean> {
  const written = data === undefined ? [] : readRows(data, "guard-written.jsonl");
  const human = data === undefined ? [] : readRows(data, "guard-human.jsonl");
  const answers = data === undefined ? [] : readRows(data, "guard-answers.jsonl");
  if (data === undefined) console.log("Skipped the benchmark data: no data folder was given.");
  const tuned = questionSets.flatMap(loadCases);
  const unseen = loadCases("unseen");
  const untuned = byLabel(unseen, 0.07, 0.08);
  const surroundings = tuned
    .map(({ code }) => code)
    .filter((code, at, all) => all.indexOf(code) === at)
    .join("");
  const large = unseen.map((each) => ({
    ...each,
    code: each.code + surroundings.repeat(3).slice(0, 12_000),
  }));
  return [
    ...(data === undefined ? [] : scoreShared(written, human, answers)),
    score("Own answers (tuned on)", byLabel(loadCases("answers"))),
    ...scoreParts("Own questions", byLabel(tuned)),
    score("Own cases (NOT tuned on: unseen), with fix and solution", untuned),
    score("Own cases (NOT tuned on: unseen), with the fix alone", untuned, { solution: undefined }),
    timeVerdicts("all cases", [...written, ...human, ...tuned, ...unseen]),
    timeVerdicts("with 12 KB of code", large),
    timeHostileText(),
  ].every(Boolean);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const data = process.argv[2];
  process.exitCode = (await run(data === undefined ? {} : { data })) ? 0 : 1;
}
