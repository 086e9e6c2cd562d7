import { readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { question } from "../../support/decisions";
import * as vowels from "../../support/vowels";
import { startWebhook } from "../course/webhook";
import {
  answer,
  eventually,
  program,
  proposal,
  tutor,
  workbench,
  type Workbench,
} from "./workbench";

function watch(bench: Workbench, options = bench.direct, stdin: "pipe" | "ignore" = "pipe") {
  const child = execa(process.execPath, [program, "watch", "vowels.py", ...options], {
    cwd: bench.folder,
    env: bench.env,
    stdin,
    reject: false,
  });
  onTestFinished(async () => {
    child.kill();
    await child;
  });
  let output = "";
  let read = 0;
  child.stdout.setEncoding("utf8").on("data", (chunk) => (output += chunk));
  return {
    ended: child,
    output: () => output,
    send: (...lines: string[]) => child.stdin?.write(`${lines.join("\r\n")}\r\n`),
    /** Waits for words that come after the last ones waited for. */
    async prints(text: string) {
      await eventually(() => output.slice(read)).toContain(text);
      read = output.indexOf(text, read) + text.length;
    },
  };
}

test("with no input it follows every kind of save, until a signal", async () => {
  const bench = await workbench();
  const run = watch(bench, bench.direct, "ignore");
  await run.prints("[Watching]");
  rmSync(bench.file);
  await run.prints("there is no such file");
  await run.prints("[Not watching]");
  bench.write(
    "vowels.py",
    Buffer.from(`\uFEFF${vowels.buggy.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await run.prints("The file is back.");
  await run.prints(vowels.goodQuestion);
  await run.prints(">  9 |         return count\n");

  symlinkSync(bench.write("../elsewhere.py", vowels.fixed), join(bench.folder, ".link"));
  renameSync(join(bench.folder, ".link"), bench.file);
  await run.prints("Judged complete");
  run.ended.kill("SIGINT");
  expect((await run.ended).exitCode).toBe(0);
  expect(run.output().split(vowels.goodQuestion)).toHaveLength(2);
  expect(bench.journal()).toContainEqual(expect.objectContaining({ type: "other-surface" }));
  expect(bench.journal().at(-1).type).toBe("ended");
});

test("lines are replies and controls, and outside text cannot steer the terminal", async () => {
  const bench = await workbench(
    vowels.buggy.replace("return count", "return count # \x1b[2J\x9b1m\x07"),
  );
  const run = watch(bench);
  run.send("hint");
  await run.prints(vowels.goodQuestion);
  run.send("// is that a comment?");
  await run.prints(`Tutor: ${answer}`);
  expect(bench.sent()).toContain("// is that a comment?");
  run.send("pause");
  await run.prints("[Paused]");
  run.send("/nonsense", "x".repeat(2001), "/summary", "/summary");
  await run.prints("There is no command /nonsense.");
  await run.prints("at most 2000 characters");
  await run.prints("vowels-summary-2.md");
  expect(readFileSync(join(bench.folder, "vowels-summary.md"), "utf8")).toContain("banana");
  run.send("/task Count \x1b]0;title\x07the \u202evowels.");
  await run.prints("Task: Count the vowels.");
  run.send("end session");
  expect((await run.ended).exitCode).toBe(0);
  expect(run.output()).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

test("a leak is held back, and an outage looks different from silence", async () => {
  const bench = await workbench();
  bench.server.script = () => ({
    json: question(vowels.leakingQuestion, vowels.buggyLine, { note: vowels.note }),
  });
  const run = watch(bench);
  await run.prints("[Watching]");
  bench.write("vowels.py", vowels.buggy);
  await run.prints("[Held back]");
  await bench.server.close();
  run.send("/nudge");
  await run.prints("Offline.");
  await eventually(run.output).toMatch(/^Built-in tutor(:| asks)/m);
  expect(run.output()).not.toContain("dedent");
});

test("with no task comment, the task is proposed, typed, or taken from a later comment", async () => {
  const bench = await workbench("def count_vowels(text):\n    pass\n");
  const proposed = watch(bench);
  await proposed.prints(`Is this your task?\n${proposal}`);
  proposed.send("hint", "yes");
  await proposed.prints("Say what the task is first");
  await proposed.prints(`Task: ${proposal}`);

  const [typed, commented] = [1, 2].map(() => watch(bench, ["--provider", "builtin"]));
  await typed.prints("What should your code do?");
  typed.send("Add up the vowels.");
  await typed.prints("Task: Add up the vowels.");
  await commented.prints("What should your code do?");
  bench.write("vowels.py", vowels.starter);
  await commented.prints(`Task: ${vowels.task}`);
});

test("the task's other files are followed, and no others", async () => {
  const bench = await workbench(`${vowels.starter}import letters\n`);
  bench.write("letters.py", "first = 1\n");
  bench.write("unrelated.py", "untouched = 1\n");
  const run = watch(bench);
  await run.prints("Also read: letters.py");
  bench.write("diary.txt", "private words\n");
  bench.write("extra.py", "neighbour = 1\n");
  renameSync(bench.write(".letters.py", "second = 2\n"), join(bench.folder, "letters.py"));
  await run.prints("Also read: letters.py, extra.py\n");
  await eventually(bench.sent).toContain("second = 2");
  expect(bench.sent()).not.toMatch(/untouched|private words/);
});

test("done, not done and the reference", async () => {
  const bench = await workbench(vowels.fixed);
  const run = watch(bench, [...bench.direct, "--no-journal", "--attention", "reply-only"]);
  run.send("I'm done");
  await run.prints("Judged complete");
  run.send("/notdone", "is it fast enough?");
  await run.prints(answer);
  run.send("/reference", "sure", "yes");
  await run.prints("Type yes or no.\nType yes or no.");
  await run.prints(vowels.reference.approach);
  expect(bench.journal()).toEqual([]);
});

test("a model that fails its test is not switched to", async () => {
  const bench = await workbench();
  bench.server.script = () => ({ json: { nonsense: true } });
  const run = watch(bench, ["--provider", "builtin"]);
  run.send("/model", "1");
  await run.prints("The model was not changed.");
  bench.server.script = tutor;
  run.send("/nudge");
  await run.prints("Built-in tutor");
  expect(bench.sent()).not.toContain("vowels");
});

test("a course's rules are shown and obeyed, and alerts need a yes and a name", async () => {
  const bench = await workbench();
  const course = `version: 1\nname: Intro\nproviders: [codex]\nhelp: { reference: false }\nwebhook: ${bench.server.url}/alerts\n`;
  bench.write("../socratic.course.yaml", course);
  const run = watch(bench);
  await run.prints("Course: Intro\n- ");
  await run.prints("Allow alerts to");
  run.send("why not", "yes", "Student 12");
  await run.prints("Type yes or no.\nType the name");
  await run.prints("Alerts are on.");
  run.send("/reference", "hint");
  await run.prints("does not allow a reference");
  await run.prints("Built-in tutor");
  run.send("/alerts", "no");
  await run.prints("No alert will be sent.");
  expect(bench.server.requests).toEqual([]);
});

test("an alert that does not get through is told of during the checkpoint", async () => {
  const bench = await workbench(vowels.fixed);
  const webhook = await startWebhook(500);
  onTestFinished(webhook.close);
  bench.write("socratic.course.yaml", `version: 1\nname: Intro\nwebhook: ${webhook.url}\n`);
  const run = watch(bench);
  await run.prints("Allow alerts to");
  run.send("yes", "Student 12", "/done");
  await run.prints("Checkpoint: show");
  run.send("1");
  await run.prints("Explain (1 of 1)");
  bench.server.script = () => ({
    json: { soundAnswer: "", evidence: [], nextStage: "explain", safetyConcern: true },
  });
  run.send("I am scared to go home");
  await run.prints("an adult you trust");
  await run.prints("nobody has been alerted");
});

test.each([
  ["missing.py", undefined, "no such file"],
  [".", undefined, "is a folder"],
  ["photo.py", "\0\0\x01\0\0", "binary"],
  ["huge.py", "x".repeat(1_000_001), "more than the tutor reads"],
  [".env", "KEY=1", "secrets"],
])("%s is refused with status 2", async (name, content, cause) => {
  const bench = await workbench();
  if (content) bench.write(name, content);
  const options = { cwd: bench.folder, env: bench.env, reject: false };
  const result = await execa(process.execPath, [program, "watch", name, ...bench.direct], options);
  expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
