import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../support/needs";
import * as vowels from "../../support/vowels";
import { answer, claim, eventually, terminal, workbench } from "./workbench";

test("a whole journey in tmux, with the real Codex CLI", async () => {
  const bench = await workbench();
  const pane = terminal(bench);
  pane.enter("socratic watch vowels.py --attention attentive; echo status $?");
  await pane.shows(`Task: ${vowels.task}`);
  await pane.shows("[Watching]");
  pane.keep("start");

  pane.type("only the first 字 one");
  pane.press("Left", "Left", "Left");
  renameSync(bench.write("vowels.py~", vowels.buggy), bench.file);
  await pane.shows(vowels.goodQuestion);
  expect(pane.screen()).toContain(">  9 |         return count");
  expect(pane.screen("-e")).toContain("\x1b[36m");
  pane.keep("question-80");
  pane.tmux("resize-window", "-x", "30", "-y", "30");
  await eventually(pane.screen).toMatch(/^Task: Write$/m);
  await pane.shows(vowels.goodQuestion);
  pane.keep("question-30");
  pane.tmux("resize-window", "-x", "80", "-y", "24");
  pane.enter("or ");
  await pane.shows(`You: only the first 字 or one Tutor: ${answer}`);

  pane.press("C-p");
  await pane.shows("[Paused]");
  pane.press("C-p");
  await pane.shows("^P pause");
  bench.write("vowels.py", vowels.fixed);
  await pane.shows("Checkpoint: show that you understand it");
  pane.keep("complete");
  pane.enter("/reference");
  await pane.shows(vowels.reference.approach);
  pane.keep("reference");

  pane.enter("2");
  await pane.shows(claim);
  pane.keep("explain");
  pane.enter(
    "That is wrong because a return leaves the function straight away, so later items are never visited.",
  );
  await pane.shows("Transfer (2 of 2)");
  pane.enter(
    "I would see whether it gives its result while still inside the loop, since that stops the search early.",
  );
  await pane.shows("Type yes to step up");
  pane.enter("yes");
  await pane.shows("Closed book (3 of 3)");
  pane.press("Up", "PageUp");
  pane.enter("/summary");
  await pane.shows("The book is closed.");
  pane.keep("closed-book");
  const everything = pane.screen("-S", "-") + pane.screen("-a", "-S", "-");
  for (const earlier of [
    "banana",
    answer,
    "A loop always",
    "straight away",
    "sum(",
    "count_vowels",
  ])
    expect(everything).not.toContain(earlier);
  pane.enter(
    "Handing back a value ends the call at once, so I only do it when every item has had its turn.",
  );
  await pane.shows("Checkpoint: Met (Keep it)");
  await pane.shows("Closed book: demonstrated");
  pane.keep("inspection");
  pane.enter("/record");
  await pane.shows("Saved");
  const record = readFileSync(join(bench.folder, "vowels-record.md"), "utf8");
  expect(record).toContain("every item has had its turn");
  expect(record).not.toContain("cannot clear");

  pane.press("C-x");
  await pane.shows("status 0");
  expect(pane.screen("-S", "-")).not.toContain("banana");
  expect(bench.journal().at(-1).type).toBe("ended");
  expect(readFileSync(bench.file, "utf8")).toBe(vowels.fixed);
  await eventually(() => bench.processes().join("\n")).not.toMatch(/codex|socratic\.cjs/);
});

test("the model changes in mid-task, and pasted lines make one reply", async () => {
  const bench = await workbench(vowels.buggy);
  const pane = terminal(bench, { NO_COLOR: "1" });
  pane.enter("socratic watch vowels.py --provider builtin --attention reply-only");
  await pane.shows("[Replies only]");

  pane.press("C-o");
  await pane.shows("Choose a model (now: Built-in tutor)");
  pane.keep("models");
  pane.enter("1");
  await pane.shows("Now using");
  expect(bench.server.requests).toHaveLength(1);
  expect(bench.sent()).not.toContain("vowels");
  pane.press("C-n");
  await pane.shows(vowels.goodQuestion);
  expect(pane.screen("-e")).not.toContain("\x1b");

  pane.tmux("set-buffer", "two lines\nin one reply");
  pane.tmux("paste-buffer", "-p");
  await pane.shows("reply> two lines in one reply");
  pane.press("C-u");
  pane.enter("/help");
  await pane.shows("/nudge");
  pane.keep("help");
  pane.press("PageDown");
  pane.press("PageDown");
  await pane.shows("Show this list");
});

test("checks run only after a yes to their exact command", async () => {
  needs("python3");
  const bench = await workbench(vowels.buggy);
  bench.write("check.py", 'from vowels import *\nassert count_vowels("banana") == 3\n');
  const pane = terminal(bench);
  pane.enter("socratic watch vowels.py --provider builtin");
  await pane.shows("[Watching]");
  pane.press("C-r");
  await pane.shows("A test command of your own");
  pane.keep("checks");
  pane.enter("/checks python3 check.py");
  await pane.shows("Let the tutor run this? python3 check.py");
  pane.keep("approval");
  pane.enter("no");
  await pane.shows("Not approved.");
  expect(bench.journal().map(({ type }) => type)).not.toContain("checked");
  pane.enter("/checks python3 check.py");
  await pane.shows("Let the tutor run this?");
  pane.enter("yes");
  await pane.shows("Checks: not passing yet.");
  expect(bench.journal().map(({ type }) => type)).toContain("checked");
  bench.write("vowels.py", vowels.fixed);
  await pane.shows("Verified by checks");
  expect(existsSync(join(bench.folder, "__pycache__"))).toBe(false);
});

test.each(["Ctrl-C", "Ctrl-D", "Ctrl-Z", "SIGTERM"])("%s gives the terminal back", async (how) => {
  const bench = await workbench();
  const pane = terminal(bench);
  const watch = "sh -c 'echo $$ >pid; exec socratic watch vowels.py --provider builtin'";
  pane.enter(`${watch}; stty -a | grep -o '.icanon'`);
  await pane.shows("[Watching]");
  if (how === "SIGTERM") process.kill(Number(readFileSync(join(bench.folder, "pid"), "utf8")));
  else pane.press(`C-${how.at(-1)?.toLowerCase()}`);
  await eventually(pane.screen).toMatch(/^ icanon$/m);
  expect(pane.tmux("display", "-p", "#{alternate_on} #{wrap_flag} #{cursor_flag}")).toBe("0 1 1");
  if (how === "Ctrl-Z") {
    pane.enter("fg");
    await pane.shows("[Watching]");
    pane.press("C-x");
  }
  await eventually(() => bench.journal().at(-1).type).toBe("ended");
});

test("closing the terminal in the middle of a call leaves no process", async () => {
  const bench = await workbench();
  bench.server.script = () => ({ hang: true });
  const pane = terminal(bench);
  pane.enter("socratic watch vowels.py");
  await pane.shows("[Watching]");
  pane.press("C-n");
  await eventually(() => bench.server.requests.length).toBe(1);
  pane.tmux("new-window");
  pane.tmux("kill-window", "-t", ":0");
  await bench.server.requests[0].closed;
  await eventually(() => bench.processes().join("\n")).not.toMatch(/codex|socratic\.cjs/);
  expect(bench.journal().at(-1).type).toBe("ended");
});

test("on the full screen, /run takes typing, and Ctrl-C stops the program alone", async () => {
  needs("python3");
  const bench = await workbench(
    `${vowels.starter}while True:\n    print(10 // int(input("Share by? ")))\n`,
  );
  const pane = terminal(bench);
  pane.enter("socratic watch vowels.py --provider builtin");
  await pane.shows("[Watching]");
  pane.enter("/run");
  await pane.shows("Share by?");
  pane.enter("5");
  await pane.shows("Share by? 5 2 Share by?");
  pane.keep("running");
  pane.press("C-c");
  await pane.shows("You stopped the program.");
  pane.enter("/run");
  await pane.shows("stops your program");
  pane.enter("0");
  await pane.shows("status 1. The tutor has read this run.");
  pane.press("C-n");
  await pane.shows("Built-in tutor asks");
  pane.keep("after-run");
  expect(bench.journal().findLast(({ type }) => type === "run").error.kind).toBe("division");
});
