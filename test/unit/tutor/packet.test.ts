import { expect, test } from "vitest";
import { question } from "../../support/decisions";
import { path, sessionRig } from "../../support/sessionRig";
import * as vowels from "../../support/vowels";

const longFile = (line2000) =>
  vowels.starter +
  Array.from({ length: 3000 }, (_, index) =>
    index === 1994 ? line2000 : `value_${index} = ${index}`,
  ).join("\n");

test("a large file is windowed around the edit", async () => {
  const rig = sessionRig({ text: longFile("before = 1") });
  await rig.edit(longFile("after = 2"), 10);
  const { files, diff } = rig.calls[0].packet;
  expect(files[0].code).toContain("\n2000|after = 2\n");
  expect(files[0].code).not.toContain("value_10 ");
  expect(diff).toBe("# vowels.py\n@@ -2000,1 +2000,1 @@\n-before = 1\n+after = 2");
});

test("every part is bounded", async () => {
  const bound = 40_000;
  // Any one part, sent whole, would break the bound.
  const huge = (word) => "".padEnd(bound, `${word} `);
  const rig = sessionRig({
    text: "a",
    opening: { task: { text: huge("task"), source: "selection" } },
  });
  for (let file = 0; file < 5; file++)
    rig.session.files.join(
      { uri: `file:///${file}`, path: `${file}.py`, language: "python" },
      huge("x\n"),
    );
  const diagnostics = Array.from({ length: 500 }, () => ({
    line: 1,
    severity: "error",
    message: huge("e"),
  }));
  rig.session.files.setDiagnostics(path, diagnostics);
  for (let turn = 0; turn < 12; turn++) {
    await rig.edit(huge(`w${turn}\n`), 5);
    await rig.run(1, huge(`out${turn}`));
    await rig.act("reply", { text: "why ".repeat(500) });
  }
  expect(rig.calls.length).toBeGreaterThanOrEqual(12);
  expect(Math.max(...rig.calls.map(({ input }) => input.length))).toBeLessThan(bound);
});

test("a file past the limit is not read, and the status says so until it shrinks", async () => {
  const rig = sessionRig();
  await rig.edit("x".repeat(5_000_000), 60);
  expect(await rig.act("nudge")).toContain("1,000,000");
  expect([rig.view().status.label, rig.calls]).toEqual(["File too large", []]);
  await rig.edit(vowels.begun, 10);
  expect(rig.view().status.label).toBe("Quiet");
});

test("a login exercise is sent as written, and a changed credential shows as a change", async () => {
  const code = (word, key) =>
    `# @socratic-task Let the right word in.\nif input() == "x" or password == "${word}":\n    server.login(user, "${key}")\n`;
  const rig = sessionRig({ text: code("Open", "first made up") });
  await rig.act("nudge");
  await rig.edit(code("open", "other made up"));
  await rig.act("nudge");
  const { diff } = JSON.parse(rig.calls.at(-1).input);
  expect(diff).toMatch(/"Open"[^]*"open"/);
  expect(new Set(diff.match(/\[secret-\d+\]/g)).size).toBe(2);
  expect(rig.calls.map(({ input }) => input).join()).not.toContain("made up");
});

test("secrets are masked in every part, and paths are relative", async () => {
  const secret = (name) => `password = "${name}-made-up"`;
  const rig = sessionRig({
    text: `# @socratic-task Log in with ${secret("task")}\n${secret("old")}\n`,
  });
  rig.session.files.setDiagnostics(path, [{ line: 1, severity: "error", message: secret("lint") }]);
  await rig.edit(`# @socratic-task Log in with ${secret("task")}\n${secret("new")}\nx = 1\n`);
  rig.session.ran({
    source: "terminal",
    exitCode: 1,
    output: `/srv/course/${path}: ${secret("run")}`,
    root: "/srv/course",
  });
  await rig.wait(5);
  await rig.act("reply", { text: `is ${secret("reply")} ok` });
  expect(rig.calls).toHaveLength(2);
  expect(rig.calls.map(({ input }) => input).join()).not.toMatch(/made-up|\/srv|file:/);
});

test("CRLF and a BOM give the same packets and anchors as LF", async () => {
  const play = async (spell) => {
    const rig = sessionRig({
      text: spell(vowels.starter),
      script: () => question(vowels.goodQuestion, 9, { point: "count" }),
    });
    await rig.edit(spell(vowels.buggy), 10);
    await rig.edit(spell(`x = 1\n${vowels.buggy}`));
    return [rig.calls[0].input, rig.view().question.cue];
  };
  expect(await play((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(
    await play((text) => text),
  );
});

test("a removed file is not sent again, not even as an earlier change", async () => {
  const rig = sessionRig();
  rig.session.files.join(
    { uri: "file:///notes.py", path: "notes.py", language: "python" },
    "a = 1",
  );
  rig.session.edit("notes.py", "diary = 1");
  await rig.wait(10);
  await rig.act("remove-file", { path: "notes.py" });
  await rig.act("nudge");
  expect(rig.calls.map(({ input }) => input.includes("diary"))).toEqual([true, false]);
});

test("the trace holds exactly what was sent", async () => {
  const rig = sessionRig();
  await rig.edit(vowels.buggy, 10);
  expect(rig.session.record.trace).toMatchObject([
    { sent: rig.calls[0].input, trigger: "revision", latencyMs: 1000 },
  ]);
});

test("a file whose end is left out says so", async () => {
  const rig = sessionRig({ text: longFile("x = 1") });
  await rig.act("nudge");
  expect(rig.calls[0].packet.files[0].code).toMatch(/^1\|[^]*\n…$/);
});
