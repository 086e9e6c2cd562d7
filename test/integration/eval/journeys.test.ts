import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { loadJourneys } from "../../../src/cli/eval/loadJourneys";
import { needsToRun } from "../../support/needs";

const journeys = await loadJourneys();
/** For each journey, calls and what the task says that they give. */
const cases = {
  "wet-days": { "wet_days([], 1)": "0", "wet_days([5, 6, 9, 1], 5)": "2" },
  "ferry-fare": { "fare(4)": "0", "fare(5)": "3", "fare(17)": "3", "fare(18)": "8" },
  initials: { 'initials(["ash", "Fir"])': "AF", "initials([]).length": "0" },
  horno: { "en_minutos(0, 0)": "0", "en_minutos(3, 7)": "187" },
  "shelf-label": { 'shelf_label("tins", 0)': "tins: 0" },
  climbs: { "climbs(new int[] {})": "0", "climbs(new int[] {1, 2, 2, 1, 4})": "2" },
  colis: { "poidsTotal([])": "0", "poidsTotal([4, 7, 2])": "13" },
  raffle: {
    "has_repeat([])": "False",
    "has_repeat([4, 2, 9])": "False",
    "has_repeat([1, 9, 5, 1])": "True",
    "has_repeat([9, 1, 9])": "True",
  },
  "egg-boxes": { "boxes(0)": "0", "boxes(1)": "1", "boxes(6)": "1", "boxes(7)": "2" },
  "lap-times": { "fastestThree([101, 64, 88, 69]).join()": "64,69,88" },
  streak: { "longest_streak([])": "0", "longest_streak([True, False, True, True])": "2" },
  "bird-tally": { 'tally(["owl", "owl", "jay"])': "{'owl': 2, 'jay': 1}" },
  paradas: { 'ultimaParada(["a"])': "a", 'ultimaParada(["a", "b"])': "b" },
  coldest: { "coldest((int[]){4, 2, 9}, 3)": "2", "coldest((int[]){-3}, 1)": "-3" },
  "door-code": { 'sameCode(" A1 ", "A1")': "true", 'sameCode("A1", "A2")': "false" },
  "plant-prices": { 'price_of({"ivy": 4}, "ivy")': "4", 'price_of({}, "oak")': "0" },
  postcard: { 'word_count("")': "0", 'word_count("rain all  week")': "3" },
  "guest-list": {
    'withGuest(["a"], "b").join()': "a,b",
    '((list) => (withGuest(list, "b"), list.join()))(["a"])': "a",
  },
  "runner-up": { "String(runnerUp([9, 2, 5]))": "5", "String(runnerUp([-4, -1]))": "-4" },
  "quiz-average": { "average(9, 2)": "4.5", "average(8, 4)": "2.0" },
  "long-songs": { "longSongs(new int[] {})": "0", "longSongs(new int[] {240, 241, 500})": "2" },
  "double-dough": { "doubled(0)": "0", "doubled(40)": "80" },
  "top-up": { "after_top_up(0)": "10", "after_top_up(7)": "17" },
};

const python = process.platform === "win32" ? "python" : "python3";
const languages = {
  python: {
    file: "main.py",
    commands: [[python, "main.py"]],
    probe: (code, calls) => code + calls.map((call) => `\nprint(${call})`).join(""),
  },
  javascript: {
    file: "main.js",
    commands: [[process.execPath, "main.js"]],
    probe: (code, calls) => code + calls.map((call) => `\nconsole.log(${call});`).join(""),
  },
  java: {
    file: "Main.java",
    commands: [["java", "Main.java"]],
    probe: (code, calls) =>
      `class Probe { public static void main(String[] args) {
        ${calls.map((call) => `System.out.println(Main.${call});`).join("")} } }\n${code}`,
  },
  c: {
    file: "main.c",
    commands: [["gcc", "main.c", "-o", "main.exe"], [`.${sep}main.exe`]],
    probe: (code, calls) =>
      `#include <stdio.h>\n#define main theirs\n${code}\n#undef main
      int main(void) { ${calls.map((call) => `printf("%d\\n", ${call});`).join("")} }`,
  },
};

async function run(language, code) {
  const { file, commands } = languages[language];
  needsToRun(file);
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "journey-")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  writeFileSync(join(cwd, file), code);
  let output = "";
  for (const [program, ...args] of commands) {
    const env = { LC_ALL: "C", NO_COLOR: "1" };
    const result = await execa(program, args, { cwd, env, all: true, reject: false });
    output = result.all.replaceAll(cwd + sep, "");
    if (result.failed) break;
  }
  return output.split(/\r?\n/);
}

test.each(journeys)("$id: the code is right only where it is labelled so", async (journey) => {
  const { id, language, solution, moments } = journey;
  const expected = Object.values(cases[id]);
  const results = async (code) =>
    (await run(language, languages[language].probe(code, Object.keys(cases[id])))).slice(
      -expected.length,
    );
  expect(await results(solution)).toEqual(expected);

  let isRight = false;
  let finished = false;
  for (const { code, expect: label } of moments) {
    if (code !== undefined) isRight = (await results(code)).join() === expected.join();
    finished = label === "finish" || (finished && label === "answer");
    expect(isRight, code).toBe(finished);
  }
});

const runs = journeys.flatMap(({ id, language, moments }) =>
  moments.flatMap(({ output }, index) => {
    const { code } = moments.slice(0, index + 1).findLast((moment) => moment.code) ?? {};
    return output ? [{ id, language, code, output }] : [];
  }),
);

test.each(runs)("$id: a run's output is what it really prints", async (moment) => {
  const printed = await run(moment.language, moment.code);
  // Compilers word their errors in their own ways.
  const gist = (line) => line.replace(/: error: .*/, ": error");
  expect(printed.map(gist)).toEqual(expect.arrayContaining(moment.output.split("\n").map(gist)));
});
