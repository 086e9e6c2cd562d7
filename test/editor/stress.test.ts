import { expect, test } from "vitest";
import { question } from "../support/decisions";
import { descendantsOf, isAlive } from "../support/processes";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";
import * as vowels from "../support/vowels";

const tutor = useTutoredEditor({ files: { "vowels.py": vowels.buggy }, trust: false });
const { editor } = tutor;
const ours = (pattern = /dist\/server\.cjs|app-server/) =>
  descendantsOf(editor().pid).filter(({ command }) => pattern.test(command));

/** Ends any earlier test's session, so that each test stands alone. */
async function startAfresh() {
  if (![undefined, "Tutor: Ended"].includes(await tutor.status())) {
    await editor().command("Socratic: End Socratic session");
    await eventually(tutor.status).toBe("Tutor: Ended");
  }
  await tutor.startOn("vowels.py");
}

/** Leaves a call hanging, with the learner's words already journalled. */
async function hangOn(words: string) {
  await startAfresh();
  const calls = tutor.packets().length;
  tutor.server().script = () => ({ hang: true });
  await tutor.say(words);
  await eventually(() => tutor.packets().length).toBeGreaterThan(calls);
  await eventually(tutor.status).toBe("Tutor: Thinking");
  return ours();
}

test("no process runs before a session, which works in Restricted Mode with checks explained as off", async () => {
  await editor().openFile("vowels.py");
  await editor().code.codeLens("Start Socratic session").waitFor();
  expect(ours()).toEqual([]);
  await tutor.startOn("vowels.py");
  await editor().command("Socratic: Set up checks");
  await eventually(() => editor().notifications()).toEqual([
    expect.stringContaining("Restricted Mode"),
  ]);
});

test("when Codex is killed in mid-call, the status says so and the learner is still answered", async () => {
  await hangOn("it gives 0");
  for (const { pid } of ours(/app-server/)) process.kill(pid, "SIGKILL");
  await eventually(tutor.viewText).toMatch(/Built-in tutor asks[^]*Service fault/);
});

test("when the engine is killed in mid-call, it comes back, answers, and leaves no orphan", async () => {
  const before = await hangOn("it stops early");
  const journals = tutor.journals().length;
  tutor.answer(question(vowels.goodQuestion, 9));
  process.kill(ours(/server\.cjs/)[0].pid, "SIGKILL");
  await eventually(tutor.viewText).toContain("banana");
  await eventually(() => before.filter(({ pid }) => isAlive(pid))).toEqual([]);
  expect(tutor.journals()).toHaveLength(journals);
  expect(tutor.journals().at(-1)).toContain("it stops early");
});

test("when the window's process is killed in mid-call, nothing is orphaned or lost", async () => {
  const before = await hangOn("only one letter");
  expect(before).toHaveLength(2);
  tutor.answer(question("Which line runs after line 8?", 8));
  process.kill(ours(/--type=extensionHost/)[0].pid, "SIGKILL");
  await eventually(() => before.filter(({ pid }) => isAlive(pid))).toEqual([]);
  await editor().page.reload();
  await eventually(tutor.viewText).toMatch(/only one letter[^]*after line 8/);
});

test("a 5 MB paste stops the watching, truthfully, until it is undone", async () => {
  await startAfresh();
  tutor.answer(question("Which line runs after line 8?", 8));
  await tutor.press("Request a nudge");
  await eventually(tutor.status).toContain("after line 8");
  const calls = tutor.packets().length;
  await editor().code.replace(
    "# filler line of some length, to be pasted many times\n".repeat(95_000),
  );
  await eventually(tutor.status).toBe("Tutor: File too large");
  await editor().page.keyboard.press("ControlOrMeta+Z");
  await eventually(tutor.status).toContain("after line 8");
  expect(tutor.packets()).toHaveLength(calls);
});

test("deleting everything ends the session and empties the data folder", async () => {
  await hangOn("it is still wrong");
  expect(ours(/app-server/)).not.toEqual([]);
  expect(tutor.journals()).not.toEqual([]);
  await editor().command("Socratic: Manage my data");
  await editor().quickInput.pick("Delete everything");
  await editor().answerDialog("Delete");
  await eventually(tutor.journals).toEqual([]);
  await eventually(tutor.status).toBeUndefined();
  await eventually(() => ours(/app-server/)).toEqual([]);
});
