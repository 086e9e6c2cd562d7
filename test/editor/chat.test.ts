import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { question } from "../support/decisions";
import { modelExtension } from "../support/editor";
import { agentExtension, Chat } from "../support/editor/chat";
import { needs } from "../support/needs";
import { SoundCard } from "../support/sound";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

const card = new SoundCard();
afterAll(() => card.remove());

const prices =
  "def total(prices):\r\n    amount = 0\r\n    for price in prices:\r\n        amount += price\r\n    return amount\r\n";
const main = "from prices import total\n\nbasket = [3, 4]\nprint(total(basket))\n";

// The tests of this file are the steps of one learner's afternoon, in order.
const tutor = useTutoredEditor({
  files: {
    "both.code-workspace": JSON.stringify({ folders: [{ path: "shop" }, { path: "lib" }] }),
    "outside.txt": "not in any folder\n",
    "shop/main.py": main,
    "shop/vowels.py": vowels.buggy,
    "shop/.env": "PASSWORD=hunter2hunter2\n",
    "lib/prices.py": prices,
  },
  settings: { "socratic.attention": "reply-only" },
  extensions: [modelExtension, agentExtension],
  // The chat's own model has no server, so any use of it would fail.
  env: { ...card.env, SOCRATIC_TEST_LM_URL: undefined },
});
const { editor } = tutor;
let chat: Chat;

beforeAll(async () => {
  await editor().openWorkspace("both.code-workspace");
  chat = new Chat(editor());
  await chat.open();
});

const call = (tool: string, input: object) => JSON.stringify({ tool: `socratic_${tool}`, input });
const edit = (path: string, oldText: string, newText: string) =>
  call("proposeEdit", { path, edits: [{ oldText, newText }] });

/** The lines that have the focus bar, and how many expressions are outlined. */
function highlight() {
  return editor().page.evaluate(() => {
    const marks = [
      ...document.querySelectorAll(".editor-instance .cdr[class*=TextEditorDecorationType]"),
    ];
    const withBorder = (width: string) =>
      marks.filter((mark) => getComputedStyle(mark).borderLeftWidth === width);
    const lines = withBorder("2px").map((mark) => {
      const rows = [...mark.closest(".monaco-editor")!.querySelectorAll<HTMLElement>(".view-line")];
      const row = rows.find(({ style }) => style.top === mark.parentElement!.style.top);
      return row?.textContent.replaceAll("\u00a0", " ").trim();
    });
    return { lines, points: withBorder("1px").length };
  });
}

test("with no session, the participant offers one and sends nothing", async () => {
  expect(await chat.ask("@socratic hello")).toMatch(/no tutoring session.*Start Socratic session/);
  expect(tutor.server().requests).toEqual([]);
});

test("a walk reads a file, then focuses and points without taking focus", async () => {
  tutor.answer((packet: any) =>
    packet.opened.length === 0
      ? { open: [{ path: "shop/main.py" }, { path: "shop/.env" }] }
      : {
          file: "shop/main.py",
          startLine: 3,
          endLine: 4,
          point: "total(basket)",
          explanation: "The program starts here. It makes a `basket` and hands it to `total`.",
          question: "Which line says where `total` comes from?",
        },
  );
  expect(await chat.ask("@socratic /walk how a bill is added up")).toMatch(
    /main\.py:3-4 The program starts here\..* Which line says where total comes from\?$/,
  );
  await eventually(highlight).toEqual({
    lines: ["basket = [3, 4]", "print(total(basket))"],
    points: 1,
  });
  expect(await chat.hasFocus()).toBe(true);
  expect(await editor().code.caret()).toEqual({ line: 1, column: 1 });
  expect(tutor.packets()[0].paths).toEqual(["shop/main.py", "shop/vowels.py", "lib/prices.py"]);
  expect(JSON.stringify(tutor.packets())).not.toContain("hunter2");
});

test("an answer carries the walk into another folder, and it can be ended", async () => {
  tutor.answer({
    file: "lib/prices.py",
    startLine: 3,
    endLine: 4,
    point: "amount += price",
    explanation: "Yes, the first line. Here `amount` grows by one price on each pass.",
    question: "What is `amount` after the first pass for `[3, 4]`?",
  });
  expect(await chat.ask("@socratic the first line")).toMatch(/prices\.py:3-4 Yes, the first line/);
  expect(tutor.packets().at(-1)).toMatchObject({
    goal: "how a bill is added up",
    dialogue: [{ role: "tutor" }, { role: "learner", text: "the first line" }],
  });
  await eventually(highlight).toEqual({
    lines: ["for price in prices:", "amount += price"],
    points: 1,
  });
  expect(await chat.hasFocus()).toBe(true);
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await editor().screenshot(`walk ${theme}`);
  }
  await chat.root.getByText("End the walk").click();
  await eventually(() => chat.answer()).toBe("The walk has ended.");
  await eventually(highlight).toEqual({ lines: [], points: 0 });
  await editor().command("View: Close All Editor Groups");
});

test("Learn is given the pointing tools alone, and they keep to the workspace", async () => {
  await chat.chooseAgent("Learn");
  expect(await chat.ask("list")).toBe("Tools: socratic_clear socratic_focus socratic_point");
  await chat.ask(call("focus", { path: "prices.py", startLine: 1, endLine: 2 }));
  await chat.ask(call("point", { path: "lib/prices.py", line: 2, text: "amount" }));
  await eventually(highlight).toEqual({ lines: ["def total(prices):", "amount = 0"], points: 1 });
  expect(await chat.hasFocus()).toBe(true);

  symlinkSync("../outside.txt", join(editor().workspace, "shop", "link.txt"));
  for (const [input, error] of [
    [{ path: "shop/../outside.txt", startLine: 1 }, "outside the workspace"],
    [{ path: "shop/link.txt", startLine: 1 }, "leads out of its workspace folder"],
    [
      { path: "shop/main.py", startLine: 90 },
      "startLine must be a line of shop/main.py, from 1 to 5",
    ],
  ] as const) {
    expect(await chat.ask(call("focus", input))).toContain(error);
  }
  expect(await chat.ask(call("point", { path: "main.py", line: 1, text: "basket" }))).toContain(
    "not on line 1",
  );
  await chat.ask(call("clear", {}));
  await eventually(highlight).toEqual({ lines: [], points: 0 });
});

test("Assist shows a diff, and a declined change leaves the file alone", async () => {
  await chat.chooseAgent("Assist");
  expect(await chat.ask("list")).toBe(
    "Tools: socratic_clear socratic_focus socratic_point socratic_proposeEdit",
  );
  await chat.send(edit("lib/prices.py", "(prices):\n", '(prices):\n    """The sum."""\n'));
  expect(await editor().quickInput.labels()).toEqual(["Decline", "Apply"]);
  await eventually(() => editor().code.text()).toContain('+    """The sum."""');
  await editor().screenshot("assist approval");
  await editor().quickInput.input.press("Enter");
  expect(await chat.answer()).toContain("The user declined");
  expect(editor().readFile("lib/prices.py")).toBe(prices);
});

test("an approved change keeps CRLF, and the next needs its own approval", async () => {
  await chat.send(edit("lib/prices.py", "(prices):\n", '(prices):\n    """The sum."""\n'));
  await editor().quickInput.pick("Apply");
  expect(await chat.answer()).toContain("changed and saved");
  expect(editor().readFile("lib/prices.py")).toBe(
    prices.replace("\r\n", '\r\n    """The sum."""\r\n'),
  );

  await chat.send(edit("lib/docs/é notes.md", "", "Notes\n"));
  await editor().quickInput.labels();
  expect(existsSync(join(editor().workspace, "lib/docs"))).toBe(false);
  await editor().quickInput.pick("Apply");
  expect(await chat.answer()).toContain("is created");
  expect(editor().readFile("lib/docs/é notes.md")).toBe("Notes\n");
});

test("stale text is refused, before the diff and after the approval", async () => {
  expect(await chat.ask(edit("shop/main.py", "trolley", "cart"))).toContain("is stale");
  await chat.send(edit("shop/main.py", "[3, 4]", "[3, 5]"));
  await editor().quickInput.labels();
  editor().writeFile("shop/main.py", `${main}print("bye")\n`);
  await editor().quickInput.pick("Apply");
  expect(await chat.answer()).toContain("changed during the review");
  expect(editor().readFile("shop/main.py")).toBe(`${main}print("bye")\n`);
  expect(await chat.ask(edit("shop/.vscode/tasks.json", "", "{}"))).toContain(
    "only the user may edit it",
  );
});

test("a task that starts during the review overrules the approval", async () => {
  await chat.send(edit("shop/vowels.py", "        return count", "    return count"));
  await editor().quickInput.labels();
  // The command palette would dismiss the question, so the session is started with the mouse.
  const { page } = editor();
  await page.getByRole("treeitem", { name: "vowels.py" }).click();
  await page.locator(".tab.active", { hasText: "vowels.py" }).waitFor();
  await page.locator(".activitybar").getByRole("tab", { name: "Tutor" }).click();
  await tutor.press("Start Socratic session");
  await eventually(tutor.status).toBe("Tutor: Replies only");
  await editor().quickInput.pick("Apply");
  expect(await chat.answer()).toContain("not available during a tutoring session");
  expect(editor().readFile("shop/vowels.py")).toBe(vowels.buggy);
});

test("the participant continues the session's dialogue, behind the guard", async () => {
  tutor.answer(
    question(vowels.leakingQuestion, vowels.buggyLine, {
      note: vowels.note,
      spare: vowels.goodQuestion,
    }),
  );
  const asked = vowels.goodQuestion.replaceAll("`", "");
  expect(await chat.ask("@socratic it always gives 0")).toBe(`vowels.py:9 ${asked}`);
  await eventually(tutor.viewText).toContain("it always gives 0");
  await eventually(() => tutor.journals()[0]).toContain('"surface":"the chat"');
  await editor().screenshot("chat dialogue");
  expect(card.hasPlayed).toBe(false);
});

test("plain words get a line, and a pause opens no way round the guard", async () => {
  const calls = tutor.server().requests.length;
  expect(await chat.ask("@socratic run the checks")).toContain("No checks are on");
  expect(await chat.ask("@socratic pause")).toContain("Paused");
  expect(await chat.ask("@socratic /walk vowels.py")).toContain(
    "not available during a tutoring session",
  );
  expect(await chat.ask(edit("shop/main.py", "bye", "ciao"))).toContain(
    "not available during a tutoring session",
  );
  expect(await chat.ask("@socratic resume")).toBe("Tutoring goes on.");
  expect(tutor.server().requests).toHaveLength(calls);
});

test("a chosen voice reads the next question aloud", async () => {
  needs("espeak-ng");
  await editor().command("Socratic: Read aloud");
  await editor().page.getByPlaceholder("Which voice").fill("English (America)");
  await editor().quickInput.pick("English (America)");
  const played = () => eventually(() => card.hasPlayed && card.speakers().length === 0).toBe(true);
  await played();
  card.take();

  tutor.answer(question("Which letter is the loop on when the function ends?", vowels.buggyLine));
  await chat.ask("@socratic I am lost");
  await played();
  const { seconds, loudness } = card.take();
  expect(seconds).toBeGreaterThan(2);
  expect(loudness).toBeGreaterThan(0.02);
  expect(await tutor.viewText()).toContain("Which letter is the loop on");
  expect(await chat.hasFocus()).toBe(true);
});

test("typing stops the voice; so does a reload, after which it is not repeated", async () => {
  needs("espeak-ng");
  card.stall();
  tutor.answer(question("What would you expect for an empty text?", vowels.buggyLine));
  await chat.ask("@socratic another hint");
  await eventually(() => card.speakers()).toEqual([
    expect.stringMatching(/-v gmw\/en-US --punct=<> -b 1 --stdin$/),
  ]);
  await editor().code.type("\n");
  await eventually(() => card.speakers()).toEqual([]);

  await editor().save();
  const last = "How many passes does the loop make for a long word?";
  tutor.answer(question(last, vowels.buggyLine + 1));
  await chat.ask("@socratic zero, I think");
  await eventually(() => card.speakers()).toHaveLength(1);
  await editor().reload();
  await eventually(tutor.viewText).toContain(last);
  await eventually(() => card.speakers()).toEqual([]);
});

test("a closed book keeps the chat and the tools quiet", async () => {
  editor().updateSettings({ "socratic.provider": "builtin", "socratic.voice": "" });
  await eventually(tutor.viewText).toContain("Built-in tutor");
  await chat.open();
  expect(await chat.ask("@socratic I'm done")).toContain("Marked done");
  expect(await chat.ask("@socratic /walk")).toContain("A walk needs a model");
  expect(await chat.ask("@socratic what is a dictionary?")).toMatch(/may help[^]*It prints/);

  const view = await tutor.view();
  await view.getByRole("radio").last().check();
  await tutor.press("Start the checkpoint");
  for (const stage of ["1 of 3", "2 of 3"]) {
    await eventually(tutor.viewText).toContain(stage);
    await view
      .getByLabel("Your answer")
      .fill("The loop sees each letter before the count is handed back.");
    await tutor.press("Answer");
  }
  await eventually(tutor.viewText).toContain("3 of 3");
  expect(await chat.ask("@socratic what did you ask me?")).toBe(
    "The book is closed. Carry on with the checkpoint in the Tutor view.",
  );
  await chat.chooseAgent("Assist");
  expect(await chat.ask(edit("shop/main.py", "bye", "ciao"))).toContain("closed-book checkpoint");
});

test("a remote window says why it cannot speak", async () => {
  // Browsers take any name under .localhost to this machine; the editor sees another host.
  await editor().load(editor().page.url().replace("127.0.0.1", "school.localhost"));
  await editor().command("Socratic: Read aloud");
  await eventually(() => editor().notifications()).toContainEqual(
    expect.stringContaining("needs a local window"),
  );
});
