import { expect, test } from "vitest";
import { question, reply } from "../support/decisions";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

const longTask = `"""@socratic-task
## Vowels

Write \`count_vowels(text)\`, which returns **how many** vowels the text has.

- An empty text has none.
- Capital letters count too.
- The letter y is not a vowel.
- Digits and spaces are skipped.

Hand it in when it works for a whole sentence.
"""
print("banana"[9])
`;

// The tests of this file are the steps of one learner's sessions, in order.
const tutor = useTutoredEditor({
  files: { "first.py": longTask, "vowels.py": vowels.buggy },
  settings: {
    "socratic.provider": "builtin",
    "socratic.attention": "reply-only",
    "socratic.readRuns": "on",
    "editor.minimap.enabled": true,
  },
});
const { editor } = tutor;
const find = async (selector: string) => (await tutor.view()).locator(selector);

/** Whether the top of the last match is within the thread's frame. */
async function inSight(selector: string) {
  return (await find(selector)).last().evaluate((element) => {
    const frame = document.querySelector("#thread").getBoundingClientRect();
    const { top } = element.getBoundingClientRect();
    return top >= frame.top && top < frame.bottom;
  });
}

async function checkEveryLook(name: string) {
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await eventually(async () => (await find("body")).getAttribute("class")).toContain(
      `vscode-${theme.replace(" ", "-")}`,
    );
    await eventually(() => editor().axe("#tutor")).toEqual([]);
    await editor().screenshot(`${name} ${theme}`);
  }
  await editor().resizeSideBar(180);
  const overflow = () =>
    [...document.querySelectorAll("html, .above, #thread, .below")].map(
      (part) => part.scrollWidth - part.clientWidth,
    );
  expect(await (await tutor.view()).evaluate(overflow)).toEqual([0, 0, 0, 0]);
  await editor().screenshot(`${name} narrow`);
  await editor().resizeSideBar(340);
}

test("a long task is drawn as Markdown, and folds", async () => {
  await editor().setTheme("dark");
  await editor().openFile("first.py");
  await editor().command("Socratic: Start Socratic session");
  await eventually(async () => (await find(".task li")).count()).toBe(4);
  expect(await (await find(".task strong")).allInnerTexts()).toEqual(["Vowels", "how many"]);
  const height = async () => (await (await find(".task")).boundingBox()).height;
  await eventually(tutor.viewText).toContain("Show the whole task");
  const folded = await height();
  await editor().screenshot("blank page");
  await tutor.press("Show the whole task");
  await eventually(height).toBeGreaterThan(folded);
  await tutor.press("Show less");
});

test("the learner makes a plan with the keyboard, ticks a step and removes one", async () => {
  const { keyboard } = editor().page;
  const steps = async () => (await find("#plan label")).allInnerTexts();
  const current = async () => (await find("#plan [aria-current] label")).innerText();
  await tutor.press("Make a plan");
  await (await find("#plan input:focus")).waitFor();
  for (const step of ["Look at each letter", "Keep a <b>tally</b>", "Have lunch"]) {
    await keyboard.type(step);
    await keyboard.press("Enter");
    await eventually(steps).toContain(step);
    await eventually(async () => (await find("#plan [type=text]")).inputValue()).toBe("");
  }
  await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  await eventually(steps).toEqual(["Look at each letter", "Keep a <b>tally</b>"]);
  expect(await current()).toBe("Look at each letter");
  await (await find("#plan [type=checkbox]")).first().press("Space");
  await eventually(current).toBe("Keep a <b>tally</b>");
  expect(await tutor.viewText()).toContain("1 of 2 done");
});

test("the built-in tutor answers from the handbook, and the page opens at its top", async () => {
  await (await find("#reply")).fill("what is a dictionary?");
  await tutor.press("Send");
  await eventually(async () => (await find(".page h2")).allInnerTexts()).toEqual([
    expect.stringMatching(/dictionar/i),
  ]);
  await eventually(() => inSight(".page h2")).toBe(true);
  expect(await (await find(".page")).innerText()).toContain("It prints");
  const colours = await (
    await find(".page pre, .page .hljs-string")
  ).evaluateAll((parts) => parts.map((part) => getComputedStyle(part).color));
  expect(new Set(colours).size).toBe(2);
  await checkEveryLook("page");
});

test("an error in a run offers its page, once", async () => {
  await editor().terminal.open();
  await editor().terminal.run("python3 first.py");
  const link = (await tutor.view()).getByRole("button", { name: /^Read about “IndexError/ });
  await link.waitFor();
  await editor().screenshot("error link");
  await link.click();
  await eventually(async () => (await find(".page h2")).last().innerText()).toContain("IndexError");
  await eventually(() => inSight(".page h2")).toBe(true);
  expect(await link.count()).toBe(0);
  await editor().page.locator(".part.panel .codicon-panel-close").click();
});

test("a model's words and the learner's stay text, with their shape", async () => {
  editor().updateSettings({ "socratic.provider": "codex" });
  await eventually(tutor.viewText).toContain("code goes to");
  await editor().openFile("vowels.py");
  await editor().command("Socratic: Start Socratic session");
  // The first file's task has the same words, so only the name shows that the session has changed.
  await eventually(tutor.viewText).toMatch(/Task\s+vowels\.py/);

  tutor.answer(reply("A loop **repeats** some lines."));
  const typed = "what is a loop, like\nfor x in y:\n    **z** <i>";
  await tutor.say(typed);
  await eventually(tutor.viewText).toContain("A loop repeats some lines.");
  expect(await (await find(".learner bdi")).innerText()).toBe(typed);
  expect(await (await find("#thread .prose strong")).innerText()).toBe("repeats");
});

test("giving up says what it does, and offers a page and a smaller step first", async () => {
  await (await find("#ways-out summary")).click();
  await tutor.press("Give up and see a solution…");
  const warning = await find("#ways-out .card");
  expect(await warning.innerText()).toMatch(
    /whole solution and ends the task[^]*smaller step[^]*page[^]*Show the solution/,
  );
  await checkEveryLook("giving up");
  tutor.answer(question(vowels.goodQuestion, vowels.buggyLine, { note: vowels.note }));
  await tutor.press("Try a smaller step");
  await eventually(() => inSight("#question")).toBe(true);
  expect(await warning.count()).toBe(0);
});

test("the cue beside the line stops short of the minimap", async () => {
  const { root } = editor().code;
  await eventually(() => editor().code.decorations()).toHaveLength(1);
  const line = await root.locator(".view-line > span", { hasText: /return.count/ }).boundingBox();
  expect(line.x + line.width).toBeLessThan((await root.locator(".minimap").boundingBox()).x);
});

test("Reply here takes the keyboard, and its thread carries a page", async () => {
  tutor.answer(reply("This page may help.", { page: "dictionaries" }));
  await editor().command("Socratic: Reply on the question's line");
  await editor().replyInThread("what is a dictionary?", "Send");
  await eventually(async () => (await editor().comments()).at(-1)).toMatch(
    /This page may help\.\s+Dictionaries[^]*It prints/,
  );
  await editor().screenshot("page in the thread");
});

test("the reference opens read-only beside the code, and the talk goes on in order", async () => {
  const odd =
    "So 2 * 3 * 4, __init__ and <stdio.h> stay, like [this](command:socratic.end) and ![that](x.png).";
  tutor.answer((packet) =>
    packet.dialogue && "mayShowSolutions" in packet
      ? { reply: `${odd}\n\n\`\`\`python\nreturn sum(flags)\n\`\`\`` }
      : vowels.reference,
  );
  await (await find("#ways-out summary")).click();
  await tutor.press("Give up and see a solution…");
  await tutor.press("Show the solution");
  await eventually(() => editor().textBeside()).toBe(vowels.reference.code);
  expect(await editor().code.text()).toContain("count += 1");
  await eventually(() => inSight("article")).toBe(true);

  await tutor.say("why does that work?");
  await eventually(tutor.viewText).toContain(odd);
  expect(await (await find("#thread")).innerText()).toMatch(
    /banana[^]*Recorded as assisted[^]*Where does your[^]*why does that work[^]*sum\(flags\)/,
  );
  expect(await (await find("#thread :is(a, img)")).count()).toBe(0);
  expect(await (await find("#thread .hljs-keyword")).last().innerText()).toBe("return");
  await checkEveryLook("after the task");

  await editor()
    .page.getByRole("tab", { name: /Reference/ })
    .click();
  await editor().page.locator('[id="status.editor.mode"]', { hasText: "Python" }).waitFor();
  await editor().code.type("x");
  await editor().page.getByText("Cannot edit in read-only editor").first().waitFor();
  await editor().command("View: Close Editor");
  await eventually(() => editor().textBeside()).toBeUndefined();
  await tutor.press("Open the code");
  await eventually(() => editor().textBeside()).toBe(vowels.reference.code);
});

test("the thread shows that an answer is coming, and leaves a reader where they are", async () => {
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  tutor.answer(() => held.then(() => ({ reply: "True counts as one." })));
  await tutor.say("and what is true worth?");
  await eventually(() => inSight(".answering")).toBe(true);
  const thread = await find("#thread");
  await thread.press("Home");
  await eventually(() => thread.evaluate((it) => it.scrollTop)).toBe(0);
  release();
  await eventually(tutor.viewText).toContain("True counts as one.");
  expect(await thread.evaluate((it) => it.scrollTop)).toBe(0);
  await tutor.press("New message ↓");
  await eventually(() => inSight("#thread .prose")).toBe(true);
});

test("going back to the task puts away the reference and the free answers", async () => {
  await tutor.press("I'm not done");
  await eventually(() => editor().textBeside()).toBeUndefined();
  await eventually(tutor.viewText).toContain("Request a nudge");
  expect(await tutor.viewText()).not.toMatch(/sum\(|Another approach/);
});
