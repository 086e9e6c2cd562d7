import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { journeys } from "../../../src/cli/eval/journeys";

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
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "journey-")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  writeFileSync(join(cwd, file), code);
  let output = "";
  for (const [program, ...args] of commands) {
    const env = { LC_ALL: "C", NO_COLOR: "1" };
    const result = await execa(program, args, { cwd, env, all: true, reject: false });
    if (result.code === "ENOENT") throw new Error(`Install ${program} to run this test.`);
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

  let code = "";
  for (const moment of moments) {
    code = moment.code ?? code;
    const isRight = (await results(code)).join() === expected.join();
    expect(isRight, code).toBe(moment.expect === "finish");
  }
});

const runs = journeys.flatMap(({ id, language, moments }) =>
  moments.flatMap(({ code, output }) => (output ? [{ id, language, code, output }] : [])),
);

test.each(runs)("$id: a run's output is what it really prints", async (moment) => {
  const printed = await run(moment.language, moment.code);
  // Compilers word their errors in their own ways.
  const gist = (line) => line.replace(/: error: .*/, ": error");
  expect(printed.map(gist)).toEqual(expect.arrayContaining(moment.output.split("\n").map(gist)));
});
