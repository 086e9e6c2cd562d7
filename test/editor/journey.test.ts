import { expect, test } from "vitest";
import { answers, credit, plan } from "../support/checkpointScript";
import { complete, question, reply } from "../support/decisions";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

// The tests of this file are the steps of one learner's session, in order.
const tutor = useTutoredEditor({
  files: { "vowels.py": vowels.starter },
  settings: { "editor.scrollBeyondLastLine": false },
});
const { editor } = tutor;
const cue = vowels.goodQuestion.replaceAll("`", "");
const shortCue = expect.stringMatching(/^For "banana", how many letters .*…$/);

test("the CodeLens starts a session, and leaves the caret in the code", async () => {
  await editor().setTheme("dark");
  await editor().openFile("vowels.py");
  expect(await editor().status()).toBeUndefined();
  await editor().code.codeLens("Start Socratic session").click();
  await eventually(tutor.viewText).toContain(vowels.task);
  await eventually(tutor.status).toBe("Tutor: Watching");
  expect(await editor().code.hasFocus()).toBe(true);
  expect(tutor.packets()).toEqual([]);
});

test("progress meets silence, which looks different from watching", async () => {
  await editor().code.replace(vowels.begun);
  await eventually(tutor.status).toBe("Tutor: Quiet");
  expect(tutor.packets()).toHaveLength(1);
  expect(tutor.server().requests[0].tools).toEqual([]);
  expect(await editor().code.decorations()).toEqual([]);
  await editor().screenshot("quiet");
});

test("a leaking question gives way to its spare, with no toast and no loss of focus", async () => {
  tutor.answer(
    question(vowels.leakingQuestion, vowels.buggyLine, {
      note: vowels.note,
      spare: vowels.goodQuestion,
      concept: "return-values",
    }),
  );
  await editor().code.replace(vowels.buggy);
  const caret = await editor().code.caret();
  await eventually(() => editor().code.decorations()).toEqual([
    { line: vowels.buggyLine, text: shortCue },
  ]);
  await eventually(tutor.viewText).toContain(cue);
  expect((await editor().status())?.label).toContain(`Question on line 9. ${vowels.goodQuestion}`);
  expect(await (await tutor.view()).getByRole("status").textContent()).toBe(vowels.goodQuestion);
  expect(await editor().code.hasFocus()).toBe(true);
  expect(await editor().code.caret()).toEqual(caret);
  expect(await editor().notifications()).toEqual([]);
});

test("the view is accessible in every theme, and when narrow", async () => {
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await eventually(() => editor().axe("#tutor")).toEqual([]);
    await editor().screenshot(`question ${theme}`);
  }
  await editor().resizeSideBar(180);
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await (await tutor.view()).evaluate(overflow)).toBe(0);
  await editor().screenshot("question narrow");
  await editor().resizeSideBar(320);
});

test("the question outlasts typing, and follows its line", async () => {
  const before = tutor.packets().length;
  await editor().code.goToLine(5);
  await editor().code.type("\n    seen = 0");
  await eventually(() => tutor.packets().length).toBeGreaterThan(before);
  await eventually(() => editor().code.decorations()).toEqual([
    { line: vowels.buggyLine + 1, text: shortCue },
  ]);
  await editor().code.replace(vowels.buggy);
  await eventually(() => tutor.packets().at(-1).diff).toContain("-    seen = 0");
});

test("a reload restores the task and the question", async () => {
  await editor().save();
  await editor().reload();
  await eventually(() => editor().code.decorations()).toEqual([
    { line: vowels.buggyLine, text: shortCue },
  ]);
  await eventually(tutor.viewText).toContain(vowels.task);
  expect(tutor.journals()).toHaveLength(1);
});

test("the learner answers in a thread that opens from the cue", async () => {
  const next = "What is `count` at the moment that `return count` first runs?";
  tutor.answer(
    question(next, vowels.buggyLine, {
      note: vowels.note,
      reply: "That's fine.",
      point: "return count",
    }),
  );
  const line = await editor()
    .code.root.locator(".view-line", { hasText: /return.count/ })
    .boundingBox();
  await editor().page.mouse.move(line.x + 90, line.y + line.height / 2, { steps: 5 });
  await editor().page.locator(".monaco-hover").getByText("Reply here").click();
  await editor().replyInThread("I don't know", "Send");
  await eventually(() => editor().comments()).toEqual([
    cue,
    "I don't know",
    `That's fine.\n\n${next.replaceAll("`", "")}`,
  ]);
  const { dialogue } = tutor.packets().findLast(({ trigger }) => trigger === "reply");
  expect(dialogue.at(-1)).toEqual({ role: "learner", text: "I don't know" });
  expect(await editor().page.locator(".part.panel").isVisible()).toBe(false);
  expect(await editor().code.text()).not.toContain("know");
  await editor().screenshot("dialogue");
});

test("a right answer in the view is confirmed, which closes the question", async () => {
  tutor.answer(reply("Yes, that's right.", { note: vowels.note }));
  await tutor.say("It is 0, because it returns after the very first letter.");
  await eventually(tutor.viewText).toContain("Yes, that's right.");
  await eventually(() => editor().code.decorations()).toEqual([]);
});

test("plain words pause, and the keyboard resumes, nudges and dismisses", async () => {
  await tutor.say("pause here");
  await eventually(tutor.status).toBe("Tutor: Paused");
  await editor().command("Socratic: Resume tutoring");
  tutor.answer(question('What does `count_vowels("ab")` return?', 4, { note: vowels.note }));
  await editor().code.focus();
  await editor().page.keyboard.press("ControlOrMeta+K");
  await editor().page.keyboard.press("N");
  await eventually(tutor.status).toContain('count_vowels("ab")');
  await editor().page.keyboard.press("ControlOrMeta+K");
  await editor().page.keyboard.press("Q");
  await eventually(() => editor().code.decorations()).toEqual([]);
});

test("the trace shows every call, but neither the blocked question nor the fix", async () => {
  const calls = tutor.packets().length;
  await editor().command("Socratic: Luna decision trace");
  const trace = await editor().webview("#trace");
  await eventually(() => trace.locator(".entry").count()).toBeGreaterThanOrEqual(calls);
  const page = await trace.locator("html").innerHTML();
  for (const shown of [
    "blocked.",
    "learner: stuck",
    "gpt-5.6-luna",
    "tokens in",
    "What was sent",
    "[private note withheld]",
  ]) {
    expect(page).toContain(shown);
  }
  expect(page + tutor.journals().join()).not.toMatch(/dedent/i);
  expect(await editor().axe("#trace")).toEqual([]);
  await editor().screenshot("trace");
  expect(tutor.packets()).toHaveLength(calls);
  await editor().command("View: Close Editor");
});

test("completion offers a reference, and carrying on hides it and counts as assisted", async () => {
  tutor.answer((packet) => (packet.trigger ? complete() : vowels.reference));
  await editor().openFile("vowels.py");
  await editor().code.replace(vowels.fixed);
  await eventually(tutor.status).toBe("Tutor: Judged complete");
  expect(await tutor.viewText()).not.toContain("sum(");
  await tutor.press("Show a reference approach");
  await eventually(() => editor().textBeside()).toBe(vowels.reference.code);
  await eventually(tutor.viewText).toContain(vowels.reference.approach);
  expect((await tutor.viewText()).split("Yes, that's right.")).toHaveLength(2);
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().screenshot("complete");

  await tutor.press("I'm not done");
  await eventually(tutor.viewText).toContain("Request a nudge");
  await eventually(() => editor().textBeside()).toBeUndefined();
  expect(
    (await (await tutor.view()).locator("html").innerHTML()) + tutor.journals().join(),
  ).not.toContain("sum(letter");
  await tutor.press("I think I'm done");
  await eventually(tutor.viewText).toContain("Recorded as assisted");
});

test("the checkpoint closes the book on every surface, then shows each verdict beside the words", async () => {
  tutor.answer(vowels.reference);
  await tutor.press("Show a reference approach");
  await eventually(() => editor().textBeside()).toBe(vowels.reference.code);
  tutor.answer((packet) => (packet.stage ? credit(packet) : plan));
  const answer = async (stage) => {
    await (await tutor.view()).getByLabel("Your answer").fill(answers[stage]);
    await tutor.press("Answer");
  };
  await editor().command("Socratic: Luna decision trace");
  await (await tutor.view()).getByLabel(/^Apply it/).check();
  await tutor.press("Start the checkpoint");
  await eventually(tutor.viewText).toContain(plan.claim);
  await answer("explain");
  await eventually(tutor.viewText).toContain(plan.transfer);
  await answer("transfer");
  await tutor.press("Step up");

  await eventually(tutor.viewText).toContain("From memory");
  await eventually(async () =>
    (await editor().webview("#trace")).locator("html").innerHTML(),
  ).toContain("book is closed");
  await eventually(() =>
    editor()
      .page.getByRole("tab", { name: /Reference/ })
      .count(),
  ).toBe(0);
  // The workbench's own frame keeps spent style rules, so there only its text counts.
  const [workbench, ...webviews] = editor().page.frames();
  const frames = await Promise.all([
    workbench.locator("body").innerText(),
    ...webviews.map((frame) => frame.locator("html").innerHTML()),
  ]);
  expect(frames.join()).not.toMatch(/banana|keeps going|guest list|sum\(letter/);
  await answer("closed-book");

  await eventually(tutor.viewText).toContain("Met (Keep it)");
  expect(await tutor.viewText()).toContain(answers.transfer.slice(0, -1));
  expect(await editor().axe("#tutor")).toEqual([]);
  await editor().command("View: Close Editor");
  await tutor.press("Reasoning record");
  await eventually(async () =>
    (await editor().webview("#record")).locator("#record").innerText(),
  ).toContain(answers.transfer.slice(0, -1));
  await editor().command("View: Close Editor");
});

test("ending says that nothing is watched", async () => {
  await editor().command("Socratic: End Socratic session");
  await eventually(tutor.status).toBe("Tutor: Ended");
  expect(editor().readFile("vowels.py")).toBe(vowels.buggy);
});
