import { readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { question, silent } from "../../support/decisions";
import { needs } from "../../support/needs";
import * as vowels from "../../support/vowels";
import { startGateway } from "../course/gateway";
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

test("a restart comes back to the conversation, unless it was ended", async () => {
  const bench = await workbench(vowels.buggy);
  const first = watch(bench);
  first.send("it gives 0");
  await first.prints(answer);
  first.ended.kill("SIGINT");
  expect((await first.ended).stderr).toContain("Run the same command to carry on");

  const second = watch(bench);
  await second.prints("You: it gives 0");
  await second.prints(answer);
  second.send("and now it gives 1");
  await eventually(() => bench.server.requests.at(-1).input).toMatch(/it gives 0.*it gives 1/);
  second.send("/end");
  expect((await second.ended).stderr).not.toContain("carry on");
  expect(second.output()).not.toContain("You: and now");

  const third = watch(bench);
  await third.prints("[Watching]");
  expect(third.output()).not.toContain(answer);
});

test("/run talks to the program, and the tutor reads how it went", async () => {
  needs("python3");
  const bench = await workbench(`${vowels.starter}print(10 / int(input("How many? ")))\n`);
  const run = watch(bench, ["--provider", "builtin"]);
  const runs = () => bench.journal().filter(({ type }) => type === "run");
  run.send("/run");
  await run.prints("How many? ");
  run.send("0");
  await run.prints("ZeroDivisionError");
  await run.prints("status 1. The tutor has read this run.");
  await eventually(runs).toMatchObject([{ exitCode: 1, error: { kind: "division" } }]);

  run.send("/pause", '/run python3 -c "input(6 * 7)"');
  await run.prints("42");
  run.send("/stop");
  await run.prints("You stopped the program. The tutor is not watching");
  expect(runs()).toHaveLength(1);
  expect(bench.journal().filter(({ type }) => type === "asked")).toEqual([]);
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

test("a successor is offered, and a low allowance looks different from silence", async () => {
  const bench = await workbench();
  bench.server.script = () => ({
    json: silent(),
    headers: { "x-codex-primary-used-percent": "96" },
  });
  const run = watch(bench, []);
  await run.prints("gpt-5.6-luna has a successor, gpt-6-luna. /model switches to it.");
  bench.write("vowels.py", vowels.buggy);
  await eventually(run.output).toContain("[Allowance low]");
  expect(run.output()).toContain("looks only when you run your code or ask");
  expect(run.output()).not.toContain("[Quiet]");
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

test("a task is offered from the README, and another is a number away", async () => {
  const bench = await workbench('def count_vowels(text):\n    """Count a, e, i, o and u."""\n');
  bench.write("README.md", "Write `count_vowels`, for any text.\n");
  const [first, second] = [1, 2].map(() => watch(bench, ["--provider", "builtin"]));
  await first.prints("Is this your task? It is from README.md.");
  await first.prints("sends it nowhere");
  first.send("yes");
  await first.prints("Task: Write `count_vowels`, for any text.");
  await second.prints("Type 2 to see the docstring of count_vowels.");
  second.send("7", "2", "yes");
  await second.prints("No task has that number");
  await second.prints("Task: `count_vowels`: Count a, e, i, o and u.");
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
  await run.prints("This shows a whole solution and ends the task");
  await run.prints("/smaller");
  await run.prints("/page");
  await run.prints("Type yes or no.\nType yes or no.");
  await run.prints(vowels.reference.approach);
  run.send("why does that work?");
  await run.prints("Tutor: It adds them:\n\n    sum(flags)\n");
  expect(bench.journal()).toEqual([]);
});

test("with no model there are pages, smaller steps and a plan", async () => {
  const run = watch(await workbench(), ["--provider", "builtin"]);
  run.send("what is a dictionary?");
  await run.prints("\nHandbook: ");
  await run.prints("It prints:\n    ");
  run.send("/page");
  await run.prints("\nHandbook: ");
  run.send("/smaller");
  await run.prints("Built-in tutor asks");
  run.send("/plan add look at each letter", "/plan add add them up", "/plan tick 1");
  await run.prints("  1. [x] look at each letter\n> 2. [ ] add them up\n");
  run.send("/plan tick 3", "/plan remove 1", "/plan");
  await run.prints("The plan was not changed.");
  await run.prints("Your plan\n> 1. [ ] add them up\n");
  expect(run.output()).not.toContain("```");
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

test("with no model, the checkpoint marks predictions by running the code", async () => {
  const bench = await workbench(`${vowels.fixed}\n\nprint(count_vowels("banana"))\n`);
  const run = watch(bench, ["--provider", "builtin"]);
  await run.prints("[Watching]");
  run.send("/done");
  await run.prints("4. Predict it.");
  run.send("4");
  await run.prints('With `count_vowels("banana")`, what does the call give back?');
  run.send("3");
  await run.prints("Yes, that is what happens.");
  run.send("next");
  await run.prints("Predict (2 of");
  run.send("99");
  await run.prints("Not quite");
  await run.prints("What changed");
  run.send("/skip");
  await run.prints("Checkpoint: 1 of 2 predicted");
});

test("a course's model is joined with one command, and its key is asked for once", async () => {
  const bench = await workbench();
  const gateway = await startGateway(bench.server, "sk-ana");
  onTestFinished(gateway.close);
  bench.write(
    "socratic.course.yaml",
    `version: 1\nname: Intro\nmodel: { server: "${gateway.url}" }`,
  );
  const run = watch(bench, []);
  await run.prints("Join Intro?");
  expect(gateway.keys).toEqual([]);
  run.send("/join");
  await run.prints("needs your own key");
  run.send("/join sk-ana");
  await run.prints("[Watching]");
  run.send("/end");
  await run.ended;

  const next = watch(bench, []);
  await next.prints(`Your code goes to a server on this machine (${gateway.host})`);
  next.send("/nudge");
  await eventually(() => bench.server.requests).not.toEqual([]);
  expect(next.output()).not.toMatch(/Join Intro|your key/);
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

test("leaving does not answer an open prediction", async () => {
  needs("python3");
  const bench = await workbench(
    "# @socratic-task Add up.\nt = 0\nfor n in [4, 7, 9]:\n    t += n\nprint(t * 1001)\n",
  );
  const run = watch(bench, ["--provider", "builtin"]);
  run.send("/watch");
  await run.prints("What changed");
  await eventually(run.output).toContain("Type your prediction");
  run.send("/quit");
  await run.ended;
  expect(run.output()).not.toContain("20020");
});

test("/watch lists the steps up to a prediction, and /show the rest", async () => {
  needs("python3");
  const bench = await workbench(`# @socratic-task Print the average of the marks before -1.
marks = []
mark = 0
while mark != -1:
    mark = int(input())
    marks.append(mark)
print(sum(marks) / len(marks))
`);
  const run = watch(bench, ["--provider", "builtin"]);
  run.send("/show");
  await run.prints("No prediction is open.");
  run.send(String.raw`/watch 6\n8\n-1`);
  await run.prints("Steps of vowels.py, with the input “6 ⏎ 8 ⏎ -1”");
  await run.prints("What changed");
  await run.prints("Built-in tutor asks");
  await run.prints("Type your prediction, or /show");
  expect(run.output()).not.toMatch(/4\.333|limit|finished/);

  run.send("/show");
  await run.prints("marks = [6, 8, -1]");
  await run.prints("4.333");
  await run.prints("Built-in tutor: Here is what happens.");
  bench.write("vowels.py", "# @socratic-task Print the average of the marks before -1.\n");
  await run.prints("Your code has changed since that run.");
});
