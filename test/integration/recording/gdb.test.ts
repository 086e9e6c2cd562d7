import { chmodSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import which from "which";
import { record } from "../../../src/recording/record";
import { recordingLimits } from "../../../src/tutor/steps/format";
import { needs } from "../../support/needs";
import { folder, project, signal } from "../checks/project";
import { linesOf, namesOnStack, recorded, refOf, shown } from "./recorded";

afterEach(() => vi.unstubAllEnvs());

const at = (recording, line: number) => recording.steps.find((step) => step.line === line);
const problemWith = (files, input = {}) => record(project(files), input, { signal });

describe("C", () => {
  needs("gcc", "gdb");

  test("steps through calls, callbacks and each pass of a loop on one line", async () => {
    const source = `#include <stdio.h>
#include <stdlib.h>
#include "más.h"
int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
void greet(void) {
  printf("é");
}
int main(void) {
  int n, sum = 0, pair[] = {2, 1};
  scanf("%d", &n);
  for (int i = 0; i < n; i++) sum += twice(i);
  greet();
  qsort(pair, 2, sizeof(int), order);
  write(1, "first ", 6);
  return sum;
}`;
    const run = await recorded(
      {
        "my sum.c": source.replaceAll("\n", "\r\n"),
        "más.h": "int twice(int);",
        "más.c": "int twice(int n) {\n  return 2 * n;\n}",
        ".gdbinit": "quit 7",
      },
      { stdin: "3" },
    );
    // The buffer is emptied last, as in a plain run.
    expect(run).toMatchObject({ outcome: "finished", output: "first é" });
    expect(linesOf(run)).toEqual([9, 10, 11, 11, 11, 11, 12, 6, 13, 4, 14, 15]);
    expect(run.steps.slice(3, 6).map((step) => shown(step).sum)).toEqual(["0", "2", "6"]);
    expect(at(run, 6).printed).toBe(0);
    expect(at(run, 13).printed).toBeGreaterThan(0);
    expect(at(run, 13).returned).toEqual([{ frame: 2 }]);
    expect(namesOnStack(at(run, 4))).toEqual(["", "main", "order"]);
    expect(at(run, 14).returned).toEqual([{ frame: 3, value: { text: "1" } }]);
    expect(run.end?.returned).toEqual([{ frame: 1, value: { text: "6" } }]);
  });

  test("shows arrays, strings, structs and pointers, and no garbage", async () => {
    const run = await recorded({
      "shapes.c": `#include <stdlib.h>
struct node { float weight; struct node *next; };
long total = 7;
void clear(int *place) {
  *place = 0;
}
int main(void) {
  int never, zero, marks[3];
  char word[20] = "a\\tb";
  clear(&zero);
  marks[1] = 0;
  int *start = marks, *second = marks + 1, *wild = (int *)8;
  struct node *ring = malloc(sizeof *ring);
  ring->next = ring;
  int *block = calloc(2, sizeof(int));
  ring->weight = 0.1f;
  free(block);
  int late = 1;
}`,
    });
    expect(shown(at(run, 5))).toEqual({ place: "int(zero in main=?)" });
    expect(shown(at(run, 15)).ring).toBe("struct node(weight=?, next=…)");
    expect(shown(at(run, 17)).block).toBe("[0, 0]");
    const last = at(run, 18);
    expect(shown(last, 0)).toEqual({ total: "7" });
    expect(shown(last)).toEqual({
      zero: "0",
      marks: "[?, 0, ?]",
      word: '"a\\tb"',
      start: "[?, 0, ?]",
      second: "&marks[1]",
      wild: "0x8 (invalid)",
      ring: "struct node(weight=0.1, next=…)",
      block: expect.stringMatching(/\(freed\)$/),
    });
    expect(refOf(last, "start")).toBe(refOf(last, "marks"));
    expect(shown(run.end).late).toBe("1");
  });

  const oldStyle = `half(n) { return 6 / n; }
void main() {
  int n; scanf("%d", &n);
  printf("%.1f", sqrt(n + 9));
  if (n == 1) puts((char *)8);
  if (n == 2) abort();
  half(n);
}`;
  test.each([
    ["1", /^SIGSEGV/, 5],
    ["2", /^SIGABRT/, 6],
    ...(process.arch === "x64" ? [["0", /^SIGFPE/, 1] as const] : []),
  ])("builds old-style C, and keeps what led to the crash on %s", async (stdin, error, line) => {
    const run = await recorded({ "old.c": oldStyle }, { stdin });
    expect(run).toMatchObject({ outcome: "raised", errorLine: line });
    expect(run.error).toMatch(error);
    expect(run.output).toMatch(/^3\.\d$/);
    expect(run.steps.at(-1)).toMatchObject({ line, printed: 3 });
    expect(shown(run.end)).toEqual({ n: stdin });
  });

  test("gives the compiler's first error, not its warnings", async () => {
    const run = await recorded({ "bad.c": "main() {\n  return missing;\n}" });
    expect(run).toMatchObject({ outcome: "build-failed", errorLine: 2, steps: [] });
    expect(run.error).toContain("missing");
    expect(run.error).not.toContain("warning");
  });

  test("makes a call with arrays and strings, and refuses one that cannot be built", async () => {
    const files = {
      "mark.c": `char *mark(char text[], int places[]) {
  text[places[1]] = '!';
  return text;
}
int main(void) { return 1; }`,
    };
    const run = await recorded(files, { call: 'mark("abc", (int[]){0, 2})' });
    expect(run).toMatchObject({ outcome: "finished", value: '"ab!"' });
    expect(linesOf(run)).toEqual([2, 3]);
    expect(shown(run.steps[0])).toEqual({ text: '"abc"', places: "[0, 2]" });
    expect(await problemWith(files, { call: "mark(1)" })).toEqual({
      problem: expect.stringContaining("too few arguments"),
      wrongUse: true,
    });
  });

  const lengthy = {
    "long.c": `long count(long n) {
  long sum = 0;
  while (n > 0) sum += n--;
  return sum;
}
int fall(int n) {
  return 1 + fall(n + 1);
}`,
  };

  test("runs on past the last step to its result", async () => {
    const long = await recorded(lengthy, { call: "count(100000000)" });
    expect(long).toMatchObject({ outcome: "finished", value: "5000000050000000", stepsCut: true });
    expect(long.steps).toHaveLength(recordingLimits.steps);
  });

  test("bounds a recursion with no end", async () => {
    const deep = await recorded(lengthy, { call: "fall(0)" });
    expect(deep).toMatchObject({ outcome: "raised", errorLine: 7, stepsCut: true });
    expect(deep.error).toMatch(/^SIGSEGV: Stack overflow/);
    expect(deep.steps[99]).toMatchObject({ hiddenFrames: 100 - (recordingLimits.frames - 1) });
  });

  test("ends an endless loop, with its first steps and what it printed", async () => {
    const source = 'int main(void) {\n  printf("hi");\n  for (;;);\n}';
    const run = await recorded({ "spin.c": source }, {}, { caseMs: 300 });
    expect(run).toMatchObject({ outcome: "limit", output: "hi" });
    expect(run.error).toMatch(/^TimeLimit/);
    expect(linesOf(run).slice(0, 3)).toEqual([2, 3, 3]);
  });
});

describe("C++", () => {
  needs("g++", "gdb");
  const files = {
    "tally.cpp": `#include <iostream>
#include <map>
#include <string>
#include <vector>
struct Pet { std::string name; int legs = 0; };
std::vector<int> twice(int &n) {
  n++;
  return {n, n};
}
int main() {
  std::ios::sync_with_stdio(false);
  int n = 1;
  std::vector<int> both = twice(n);
  std::map<std::string, int> counts{{"b", 2}, {"a", 1}};
  Pet pet;
  pet.name = "A name too long for the small buffer";
  auto say = [&](int more) {
    std::cout << n + more;
  };
  say(1);
  return both.at(2);
}`,
  };

  test("shows the library's containers, and names an uncaught exception", async () => {
    const run = await recorded(files);
    expect(run).toMatchObject({ outcome: "raised", errorLine: 21, output: "3" });
    expect(run.error).toMatch(/^std::out_of_range: /);
    expect(linesOf(run)).toEqual([11, 12, 13, 7, 8, 14, 15, 16, 20, 18, 21]);
    expect(namesOnStack(at(run, 18))).toEqual(["", "main", "lambda"]);
    expect(at(run, 21).printed).toBe(1);
    expect(shown(run.end)).toMatchObject({
      n: "2",
      both: "[2, 2]",
      counts: '{"a": 1, "b": 2}',
      pet: 'Pet(name="A name too long for the small buffer", legs=0)',
    });
  });

  test("makes a call, in a file that has no main", async () => {
    const source = `#include <vector>
std::vector<double> halves(std::vector<int> all) {
  std::vector<double> result;
  for (const int &one : all)
    result.push_back(one / 2.0);
  return result;
}`;
    const run = await recorded({ "halves.cpp": source }, { call: "halves({1, 4})" });
    expect(run).toMatchObject({ outcome: "finished", value: "{0.5, 2.0}" });
    const passes = run.steps.filter(({ line }) => line === 5);
    expect(passes.map((step) => shown(step).one)).toEqual(["1", "4"]);
  });
});

describe.skipIf(process.platform === "win32")("a gdb that cannot record", () => {
  needs("gcc");
  const files = { "empty.c": "int main(void) {}" };

  test("is named when it is missing", async () => {
    const bin = folder();
    symlinkSync(which.sync("gcc"), join(bin, "gcc"));
    vi.stubEnv("PATH", bin);
    expect(await problemWith(files)).toEqual({
      problem: expect.stringMatching(/^gdb .*not found/),
    });
  });

  test.each([
    ["Python scripting is not supported in this copy of GDB.", /without Python/],
    ["warning: ptrace: Operation not permitted", /ptrace is forbidden/],
  ])("is explained when it says: %s", async (complaint, advice) => {
    const bin = join(folder({ "bin/gdb": `#!/bin/sh\necho '${complaint}' >&2; exit 1` }), "bin");
    chmodSync(join(bin, "gdb"), 0o755);
    vi.stubEnv("PATH", [bin, process.env.PATH].join(delimiter));
    expect(await problemWith(files)).toEqual({ problem: expect.stringMatching(advice) });
  });
});
