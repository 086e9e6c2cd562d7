import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parseJournal } from "../../../src/journal/format";
import { folderWith, jsonLines, projectRoot, scriptedCodex, socratic } from "../../support/cli";
import { question, silent } from "../../support/decisions";
import { needs } from "../../support/needs";
import * as vowels from "../../support/vowels";

const edit = (time, code) => ({ time, event: "edit", code });
const learner = (...steps) => ({ id: "one", language: "python", task: vowels.task, steps });
const inFolder = (content, ...args) => socratic(args, { cwd: folderWith({ file: content }) });

describe("socratic task", () => {
  const source = "# @socratic-task Compte les é\nx = 1\n";
  test.each([
    ["UTF-8", source],
    ["a BOM and CRLF", `\uFEFF${source.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${source}`, "utf16le")],
  ])("reads %s", async (_name, content) => {
    expect(await inFolder(content, "task", "file")).toMatchObject({
      exitCode: 0,
      stdout: '{"task":"Compte les é"}',
      stderr: "",
    });
  });

  test("reads Windows-1252 without its accents, and says so", async () => {
    expect(await inFolder(Buffer.from(source, "latin1"), "task", "file")).toMatchObject({
      exitCode: 0,
      stdout: '{"task":"Compte les \uFFFD"}',
      stderr: expect.stringContaining("Save it as UTF-8"),
    });
  });

  test("prints null when there is no task", async () => {
    expect((await inFolder("x = 1", "task", "file")).rows()).toEqual([{ task: null }]);
  });
});

test("socratic guard gives a verdict with reasons for each row", async () => {
  const row = { language: "python", task: vowels.task, code: vowels.buggy, fix: vowels.note };
  const rows = jsonLines(
    { id: "a", ...row, text: vowels.goodQuestion },
    { id: 2, ...row, solution: null, text: vowels.leakingQuestion },
  );
  expect((await inFolder(rows, "guard", "file")).rows()).toEqual([
    { id: "a", allowed: true, reasons: [expect.any(String)] },
    { id: 2, allowed: false, reasons: expect.arrayContaining([expect.any(String)]) },
  ]);
});

describe("socratic replay", () => {
  test("prints a line for each call of a dry run, cancelled ones too", async () => {
    const rows = jsonLines(
      learner(edit(0, vowels.begun), edit(10, vowels.buggy), { time: 13, event: "nudge" }),
    );
    const result = await inFolder(
      rows,
      "replay",
      "file",
      "--dry-run",
      "--latency",
      "6",
      "--attention",
      "attentive",
    );
    const line = { id: "one", cancelled: false, action: "silent", shown: null, error: null };
    expect(result.rows()).toEqual([
      { ...line, step: 0, start: 2, end: 8 },
      { ...line, step: 1, start: 12, end: 13, cancelled: true, action: null },
      { ...line, step: 2, start: 13, end: 19 },
      {
        ...line,
        step: 2,
        start: 19,
        end: 19,
        action: "question",
        shown: expect.stringContaining("?"),
      },
    ]);
  });

  test("records a journal, in which a passing run is a verified completion", async () => {
    const run = (time, code, passed) => ({ time, event: "run", code, passed });
    const cwd = folderWith({
      file: jsonLines(
        learner(
          run(0, vowels.begun, false),
          run(60, vowels.buggy, false),
          run(120, vowels.fixed, true),
        ),
      ),
    });
    const result = await socratic(["replay", "file", "--provider", "builtin", "--record", "out"], {
      cwd,
    });
    expect(result.rows().map(({ action }) => action)).toEqual(["silent", "question"]);
    const [name, ...others] = readdirSync(join(cwd, "out"));
    const { events, unreadable } = parseJournal(readFileSync(join(cwd, "out", name), "utf8"));
    expect([others, unreadable]).toEqual([[], []]);
    expect(events.at(-2)).toMatchObject({ type: "completed", basis: "verified" });
  });

  test("names a timeout of the real Codex CLI, and the built-in tutor answers the nudge", async () => {
    const { server, env } = await scriptedCodex(() => silent());
    server.script = () => ({ hang: true });
    const cwd = folderWith({
      file: jsonLines(learner({ time: 0, event: "nudge", code: vowels.buggy })),
    });
    const result = await socratic(["replay", "file", "--provider", "codex", "--timeout", "3"], {
      cwd,
      env,
    });
    expect(result.rows()).toMatchObject([
      { error: expect.stringMatching(/^timeout/), shown: null },
      { shown: expect.any(String) },
    ]);
  });
});

describe("socratic doctor", () => {
  test("makes one real call, with none of the learner's work", async () => {
    const { server, env } = await scriptedCodex(() => silent());
    expect(await socratic(["doctor"], { env })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("valid decision"),
    });
    expect(server.requests).toHaveLength(1);
  });

  test("fails on a full disk, and leaves nothing there", async () => {
    needs("unshare");
    const home = folderWith();
    const script =
      'mount -t tmpfs -o size=16k tmpfs "$0" && "$@"; echo "status $?"; find "$0" -type f';
    const doctor = [process.execPath, join(projectRoot, "dist", "socratic.cjs"), "doctor"];
    const { stdout } = await execa(
      "unshare",
      ["-rm", "sh", "-c", script, home, ...doctor, "--provider", "builtin"],
      { env: { SOCRATIC_HOME: home } },
    );
    expect(stdout).toMatch(/^FAIL .*the disk is full[^]*status 1$/);
  });

  test.each([
    ["signed out", () => silent(), { signedIn: false }, /Signed out.*codex login/],
    ["a malformed answer", () => question("", 1), {}, /Unreadable answer.*Try again/],
  ])("says what to do about %s", async (_name, decide, homeOptions, advice) => {
    const { env } = await scriptedCodex(decide, homeOptions);
    expect(await socratic(["doctor"], { env })).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(advice),
    });
  });
});

test.each([
  [["task", "missing.py"], "", /missing\.py.*no such file/],
  [["task", "."], "", /is a folder/],
  [["task", "file"], "x".repeat(5_000_000), /too large/],
  [["guard", "file"], '{"id":1,"text":"a"}\n{oops', /line 2 is not JSON/],
  [["guard", "file"], '{"id":1}', /line 1: check "text"/],
  [["replay", "file"], jsonLines(learner(edit(5, "a"), edit(1, "b"))), /order of time/],
  [["replay", "file", "--provider", "nobody"], "", /Allowed choices/],
  [["replay", "file", "--provider", "openai"], "", /needs --endpoint/],
  [["replay", "file", "--dry-run", "--latency", "soon"], "", /number of seconds/],
  [["dance"], "", /unknown command/],
])("%j is refused with status 2 and the cause", async (args, content, cause) => {
  expect(await inFolder(content, ...args)).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});
